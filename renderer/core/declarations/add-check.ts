import type { Check } from '../../../runtime/design-time/checks/definition.js';
import { copyJson } from '../../../runtime/design-time/json/values.js';
import { setAt } from '../../../schemas/format/paths.js';
import type { Editor } from '../editor/editor.js';
import { freeName } from '../edits/names.js';

export interface NamedCheck {
  name: string;
  check: Check;
}

/** Gives its name, which is made unlike the others. It may take the place of the check `replaced`. */
export function storeCheck(
  editor: Editor,
  { name: wanted, check }: NamedCheck,
  replaced?: string,
): string {
  const taken = Object.keys(editor.project.checks ?? {}).filter((name) => name !== replaced);
  const name = taken.includes(wanted) ? freeName(`${wanted} `, [...taken, `${wanted} `]) : wanted;
  editor.document.edit((draft) => {
    if (replaced !== undefined) setAt(draft, ['checks', replaced], undefined);
    setAt(draft, ['checks', name], copyJson(check));
  });
  return name;
}

export function addCheck(editor: Editor, named: NamedCheck): void {
  editor.view.select({ kind: 'named', section: 'checks', name: storeCheck(editor, named) });
  editor.panels.show('inspector');
}
