/** Where something that the project declares is used, and deleting it with a warning. */
import { startsWith, valueAt } from '../../../schemas/format/paths.js';
import { isMentionOf, type Mention, type Name } from '../../../schemas/names/mention.js';
import { pick } from '../../ui/dialogs.js';
import { bestMatches } from '../../ui/matching.js';
import type { Derived } from '../document/derived.js';
import type { Editor } from '../editor/editor.js';
import { deleteNamed } from '../edits/named.js';
import { editAsking } from '../losses/ask.js';
import { usersOf } from '../losses/users.js';
import { describePlace, goTo, librariesAt, type ProjectLocation } from '../navigation/places.js';
import { readable } from '../wording/formulas.js';
import { calleeOf } from '../wording/nodes.js';

export interface UsePlace extends ProjectLocation {
  detail: string;
  /** Deleting the thing would leave an error here. */
  breaks: boolean;
}

function describeUse({ path, form, scope }: Mention, { project }: Derived): string {
  if (form === 'formula') return readable(String(valueAt(project, path)));
  const [section] = path;
  if (section === 'main') return 'is the main tree';
  if (section === 'checks') return 'names it';
  if (section === 'export') return 'is chosen for export';
  if (section === 'variants') return path[2] === 'extends' ? 'extends it' : 'changes its numbers';
  if (section === 'situations') return 'gives it a value';
  if (section === 'bindings') return `${form === 'text' ? 'uses' : 'changes'} it in the sandbox`;
  if (path.at(-1) === 'into') return 'puts its choice in it';
  if (section === 'scenes') return form === 'text' ? 'runs it' : 'gives it a value';
  if (form === 'field') return path.at(-2) === 'values' ? 'sets it' : 'gives it a value';
  if (path.at(-1) === 'of') return 'holds a record of it';
  if (path.at(-1) === 'per') return 'claims a place for it';
  if (path.at(-1) === 'event')
    return valueAt(project, [...path.slice(0, -1), 'type']) === 'send'
      ? 'sends it'
      : 'waits for it';
  return scope[0] === 'conditions'
    ? 'asks it'
    : section === 'decisions'
      ? 'scores with it'
      : 'runs it';
}

function placesOf({ scope, name }: Name, all: Mention[], derived: Derived): UsePlace[] {
  const isItsOwn = ({ path, isSetting }: Mention): boolean =>
    startsWith(path, [...scope, name]) ||
    (startsWith(path, [
      'bindings',
      scope[0] === 'blackboard' ? 'keys' : scope[0]!,
      ...scope.slice(1),
      name,
    ]) &&
      path.at(-1) === 'expr') ||
    startsWith(path, ['editor', 'folders']) ||
    (isSetting === true && path.length === 3 && ['bindings', 'editor'].includes(String(path[0])));
  const uses = all.filter((use) => !isItsOwn(use));
  // A formula that names it twice is one place.
  const byPath = new Map(uses.map((use) => [JSON.stringify(use.path), use]));
  return [...byPath.values()].map((use) => ({
    ...describePlace(use.path, derived),
    detail: [describeUse(use, derived), librariesAt(use.path, derived)]
      .filter(Boolean)
      .join(', in '),
    breaks: !use.isSetting,
  }));
}

export function placesUsing(declaration: Name, derived: Derived): UsePlace[] {
  const uses = derived.uses.filter((use) => isMentionOf(use, declaration.scope, declaration.name));
  return placesOf(declaration, uses, derived);
}

/** What is selected, or what the selected node runs. */
export function selectedDeclaration(editor: Editor): Name | undefined {
  const { selection } = editor.view.state;
  if (selection.kind === 'named') return { scope: [selection.section], name: selection.name };
  const node =
    selection.kind === 'node' ? editor.document.derived.nodes.get(selection.id)?.node : undefined;
  const subject = node && calleeOf(node);
  return subject && { scope: [subject.section], name: subject.name };
}

export function showUses(editor: Editor, declaration: Name): void {
  const places = placesUsing(declaration, editor.document.derived);
  pick({
    title: `Uses of ${declaration.name}`,
    placeholder: `${places.length} ${places.length === 1 ? 'use' : 'uses'} of ${declaration.name}`,
    items: (query) =>
      bestMatches(places, query).map(({ title, detail, selection }) => ({
        title,
        detail,
        run: () => goTo(editor, selection),
      })),
  });
}

/** Asks first if anything uses it, or if it holds work of its own, as a tree does. */
export function deleteDeclaration(editor: Editor, declaration: Name, noun: string): void {
  const { scope, name } = declaration;
  const derived = editor.document.derived;
  // `editAsking` already lists what variants and the main tree lose.
  const isTold = ({ path }: Mention): boolean => ['variants', 'main'].includes(String(path[0]));
  const uses = derived.uses.filter((use) => isMentionOf(use, scope, name) && !isTold(use));
  const places = placesOf(declaration, uses, derived);
  const broken = places.filter(({ breaks }) => breaks).length;
  const holdsWork =
    scope.length === 1 && ['trees', 'decisions', 'scenes'].includes(String(scope[0]));
  const file = librariesAt([...scope, name], derived);
  const { joined } = derived;
  const isShared = joined.libraries.length + usersOf(editor, joined, [joined.root]).length > 0;
  const settings = uses.filter(({ isSetting, path }) => isSetting && path[0] !== 'editor');
  editAsking(
    editor,
    {
      verb: 'Delete',
      what: `the ${noun} ${name}${file === undefined ? '' : ` from ${file}`}`,
      removes: [...(holdsWork ? [] : [[...scope, name]]), ...settings.map(({ path }) => path)],
      message:
        broken > 0
          ? `It is in use. ${broken === 1 ? 'One place' : `${broken} places`} ${isShared ? 'here ' : ''}would break, and show as problems or failed checks until mended.`
          : undefined,
      effects: places.map(
        ({ title, detail, breaks }) =>
          `${title}: ${detail}${breaks || broken === 0 ? '' : ' (goes with it)'}`,
      ),
    },
    (draft) => deleteNamed(draft, scope, name),
  );
}
