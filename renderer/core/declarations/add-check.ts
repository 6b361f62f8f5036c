import type { Check } from '../../../runtime/design-time/checks/definition.js';
import { copyJson } from '../../../runtime/design-time/json/values.js';
import { setAt } from '../../../schemas/format/paths.js';
import type { Editor } from '../editor/editor.js';
import { freeName } from '../edits/names.js';

export interface NamedCheck {
  name: string;
  check: Check;
}

export function addCheck(editor: Editor, { name: wanted, check }: NamedCheck): void {
  const taken = Object.keys(editor.project.checks ?? {});
  const name = taken.includes(wanted) ? freeName(`${wanted} `, [...taken, `${wanted} `]) : wanted;
  editor.document.edit((draft) => setAt(draft, ['checks', name], copyJson(check)));
  editor.view.select({ kind: 'named', section: 'checks', name });
  editor.panels.show('inspector');
}
