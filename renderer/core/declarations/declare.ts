/** Asks for a name and adds the thing. */
import type { ValueType } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { KEY_TYPE_TITLES } from '../../../schemas/format/keys.js';
import type { NamedSection } from '../../../schemas/format/names.js';
import { setAt } from '../../../schemas/format/paths.js';
import { VIEW_TITLES } from '../../../schemas/format/scenes.js';
import { askForName, type NameAnswer, type NameRequest } from '../../ui/dialogs.js';
import type { Edit } from '../document/document.js';
import type { Editor } from '../editor/editor.js';
import { namesTaken } from '../edits/named.js';
import { asOneWord, humanize, nameRefusal } from '../edits/names.js';
import { addOption, optionsOf } from '../edits/options.js';
import { newScene } from '../edits/templates.js';
import { editAsking } from '../losses/ask.js';
import { focusTree } from '../navigation/tree-canvas.js';
import { titleRefusal } from '../wording/options.js';
import { SECTIONS } from '../wording/sections.js';

export const KEY_TYPE_CHOICE = { label: 'Type', choices: KEY_TYPE_TITLES };

const VIEW_CHOICE = { label: 'View', choices: VIEW_TITLES };

const NEW_EVENT = {
  title: 'New event',
  help: 'Something that happens, such as a hit. It is true for one tick.',
};

interface Declaring {
  /** Puts the new name to use in the same undo step. The selection then stays. */
  use?: (name: string) => Edit;
  initial?: string;
  /** For a key whose type is settled. */
  keyType?: ValueType;
}

/** A number starts with a range, which charts need and which lets tests on it be checked. */
export function newKey(type: unknown): object {
  return type === 'number' ? { type, min: 0, max: 1 } : { type };
}

export function askForNewName(
  editor: Editor,
  section: NamedSection,
  more: Pick<NameRequest, 'initial' | 'choice'> & Partial<typeof NEW_EVENT>,
): Promise<NameAnswer | undefined> {
  const { noun, help } = SECTIONS[section];
  const isKey = section === 'blackboard';
  return askForName({
    title: `New ${noun}`,
    help,
    refusal: (name) => nameRefusal(name, namesTaken(editor.project, [section]), isKey),
    mended: isKey ? asOneWord : undefined,
    ...more,
  });
}

export async function declare(
  editor: Editor,
  section: NamedSection,
  { use, initial, keyType }: Declaring = {},
): Promise<void> {
  const choice = keyType
    ? undefined
    : own({ blackboard: KEY_TYPE_CHOICE, scenes: VIEW_CHOICE }, section);
  const answer = await askForNewName(editor, section, {
    initial,
    choice,
    ...(keyType === 'event' && NEW_EVENT),
  });
  if (!answer) return;
  const { name } = answer;
  const blank = section === 'scenes' ? newScene(answer.choice) : {};
  editAsking(editor, { verb: 'Change', what: `it to ${name}` }, (draft) => {
    setAt(
      draft,
      [section, name],
      section === 'blackboard' ? newKey(keyType ?? answer.choice) : blank,
    );
    use?.(name)(draft);
  });
  if (use) return;
  editor.view.select({ kind: 'named', section, name });
  if (section === 'trees') focusTree(editor);
}

export async function declareOption(editor: Editor, decision: string): Promise<void> {
  const project = editor.project;
  const taken = optionsOf(project, decision).map(({ id }) => id);
  const answer = await askForName({
    title: 'New option',
    help: 'An option is one thing that the NPC might choose. It starts out running the action of the same name.',
    refusal: (name) => nameRefusal(name, taken) ?? titleRefusal(project, decision, humanize(name)),
    suggestions: Object.keys(project.actions ?? {}).filter((action) => !taken.includes(action)),
  });
  if (!answer) return;
  editor.document.edit((draft) => addOption(draft, decision, answer.name));
  editor.view.select({ kind: 'option', decision, option: answer.name });
}
