/** Asks for a name and adds the thing. */
import { own } from '../../../runtime/brain/format/own.js';
import type { CheckType } from '../../../runtime/design-time/checks/definition.js';
import { CHECKS } from '../../../schemas/format/checks.js';
import type { NamedSection } from '../../../schemas/format/field.js';
import { KEY_TYPE_TITLES } from '../../../schemas/format/keys.js';
import { setAt } from '../../../schemas/format/paths.js';
import { VIEW_TITLES } from '../../../schemas/format/scenes.js';
import { checkFromScreen } from '../../features/checks/from-screen.js';
import { askForName } from '../../ui/dialogs.js';
import { titlesAsChoices } from '../../ui/Select.js';
import { currentProject, edit, type Edit } from '../document/document.js';
import { select } from '../document/view.js';
import { namesTaken } from '../edits/named.js';
import { humanize, nameRefusal } from '../edits/names.js';
import { addOption, optionsOf } from '../edits/options.js';
import { newScene } from '../edits/templates.js';
import { editAsking } from '../losses/ask.js';
import { focusTree } from '../navigation/tree-canvas.js';
import { titleRefusal } from '../wording/options.js';
import { SECTIONS } from '../wording/sections.js';
import { addCheck } from './add-check.js';

export const KEY_TYPE_CHOICE = { label: 'Type', choices: KEY_TYPE_TITLES };

const VIEW_CHOICE = { label: 'View', choices: VIEW_TITLES };

interface Declaring {
  /** Puts the new name to use in the same undo step. The selection then stays. */
  use?: (name: string) => Edit;
  initial?: string;
}

/** A number starts with a range, which charts need and which lets tests on it be checked. */
export function newKey(type: unknown): object {
  return type === 'number' ? { type, min: 0, max: 1 } : { type };
}

/** "thief seen" becomes `thiefSeen`. */
function asOneWord(name: string): string {
  return name.replace(/[^\p{L}\p{M}\p{N}_]+(.?)/gu, (_, next: string) => next.toUpperCase());
}

export async function declare(
  section: NamedSection,
  { use, initial }: Declaring = {},
): Promise<void> {
  const { noun, help } = SECTIONS[section];
  const isKey = section === 'blackboard';
  const answer = await askForName({
    title: `New ${noun}`,
    help,
    initial,
    refusal: (name) => nameRefusal(name, namesTaken(currentProject(), [section]), isKey),
    mended: isKey ? asOneWord : undefined,
    choice: own(
      {
        blackboard: KEY_TYPE_CHOICE,
        scenes: VIEW_CHOICE,
        checks: { label: 'Type', choices: titlesAsChoices(CHECKS) },
      },
      section,
    ),
  });
  if (!answer) return;
  const { name, choice } = answer;
  if (section === 'checks') return addCheck({ ...checkFromScreen(choice as CheckType), name });
  const blank = section === 'scenes' ? newScene(choice) : {};
  editAsking({ verb: 'Change', what: `it to ${name}` }, (draft) => {
    setAt(draft, [section, name], isKey ? newKey(choice) : blank);
    use?.(name)(draft);
  });
  if (use) return;
  select({ kind: 'named', section, name });
  if (section === 'trees') focusTree();
}

export async function declareOption(decision: string): Promise<void> {
  const project = currentProject();
  const taken = optionsOf(project, decision).map(({ id }) => id);
  const answer = await askForName({
    title: 'New option',
    help: 'An option is one thing that the NPC might choose. It starts out running the action of the same name.',
    refusal: (name) => nameRefusal(name, taken) ?? titleRefusal(project, decision, humanize(name)),
    suggestions: Object.keys(project.actions ?? {}).filter((action) => !taken.includes(action)),
  });
  if (!answer) return;
  edit((draft) => addOption(draft, decision, answer.name));
  select({ kind: 'option', decision, option: answer.name });
}
