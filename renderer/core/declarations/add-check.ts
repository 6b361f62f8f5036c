import { copyJson } from '../../../runtime/brain/format/json.js';
import type { Check } from '../../../runtime/design-time/checks/definition.js';
import { setAt } from '../../../schemas/format/paths.js';
import { showPanel } from '../../shell/dock.js';
import { currentProject, edit } from '../document/document.js';
import { select } from '../document/view.js';
import { freeName } from '../edits/names.js';

export interface NamedCheck {
  name: string;
  check: Check;
}

export function addCheck({ name: wanted, check }: NamedCheck): void {
  const taken = Object.keys(currentProject().checks ?? {});
  const name = taken.includes(wanted) ? freeName(`${wanted} `, [...taken, `${wanted} `]) : wanted;
  edit((draft) => setAt(draft, ['checks', name], copyJson(check)));
  select({ kind: 'named', section: 'checks', name });
  showPanel('inspector');
}
