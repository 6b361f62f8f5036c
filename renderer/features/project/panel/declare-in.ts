import type { NamedSection } from '../../../../schemas/format/names.js';
import { setAt } from '../../../../schemas/format/paths.js';
import { askForNewName, declare } from '../../../core/declarations/declare.js';
import type { Editor } from '../../../core/editor/editor.js';
import { declareCheck } from '../../checks/index.js';

async function declareCurve(editor: Editor): Promise<void> {
  const { name } = (await askForNewName(editor, 'curves', {})) ?? {};
  if (name === undefined) return;
  editor.document.edit((draft) => setAt(draft, ['curves', name], { type: 'linear' }));
  editor.view.select({ kind: 'named', section: 'curves', name });
}

export function declareIn(editor: Editor, section: NamedSection): Promise<void> {
  if (section === 'curves') return declareCurve(editor);
  return section === 'checks' ? declareCheck(editor) : declare(editor, section);
}
