import type { NodePlace } from '../../../../schemas/format/node-places.js';
import type { Editor } from '../../../core/editor/editor.js';
import { renameAsking } from '../../../core/losses/rename.js';

/** A state that had no name, or shared one with another, takes no transition along. */
export function nameState(editor: Editor, { node, parent, path }: NodePlace, to: string): void {
  const from = node.case;
  const isShared = parent!.node.children!.some((other) => other !== node && other.case === from);
  if (from === undefined || isShared) editor.document.write([...path, 'case'], to);
  else if (from !== to)
    void renameAsking(editor, [{ scope: ['nodes', parent!.id, 'states'], from, to }]);
}
