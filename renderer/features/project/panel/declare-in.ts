import type { NamedSection } from '../../../../schemas/format/names.js';
import { declare } from '../../../core/declarations/declare.js';
import type { Editor } from '../../../core/editor/editor.js';
import { declareCheck } from '../../checks/index.js';

export function declareIn(editor: Editor, section: NamedSection): Promise<void> {
  return section === 'checks' ? declareCheck(editor) : declare(editor, section);
}
