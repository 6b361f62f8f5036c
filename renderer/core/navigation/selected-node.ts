import type { NodePlace } from '../../../schemas/format/node-places.js';
import { selectedIds } from '../document/selection.js';
import type { Editor } from '../editor/editor.js';

export function shownTree(editor: Editor): string {
  return editor.view.shownName('trees') ?? 'main';
}

export function findNode(editor: Editor, id: string | undefined): NodePlace | undefined {
  return editor.document.derived.nodes.get(id ?? '');
}

/** The one picked last. */
export function selectedNode(editor: Editor): NodePlace | undefined {
  const place = findNode(editor, selectedIds(editor.view.selection).at(-1));
  return place?.tree === shownTree(editor) ? place : undefined;
}
