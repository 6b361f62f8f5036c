/** Adding, finding and removing a library, and settling what clashes with one. */
import { checkJoined } from '../../../schemas/check/joined.js';
import { valueAt } from '../../../schemas/format/paths.js';
import { entriesLeadingTo, including, withEntries } from '../../../schemas/libraries/entries.js';
import { areCopies } from '../../../schemas/libraries/follow-ids.js';
import type { Joined } from '../../../schemas/libraries/joined.js';
import type { Loaded } from '../../../schemas/libraries/load.js';
import { withoutCopies } from '../../../schemas/libraries/move.js';
import { describeShared, sharedAt, type Shared } from '../../../schemas/libraries/parts.js';
import { OWN, type SourceFile } from '../../../schemas/libraries/source-files.js';
import { derive } from '../../core/document/derived.js';
import type { Editor } from '../../core/editor/editor.js';
import { nameOfFile } from '../../core/files/names.js';
import type { Planned } from '../../core/losses/consent.js';
import { planRearranging } from '../../core/losses/rearrange.js';
import { readProjects } from '../../core/losses/users.js';
import { describePlace } from '../../core/navigation/places.js';
import { tell } from '../../ui/dialogs.js';
import {
  askForNewFile,
  chooseProject,
  createFile,
  canHaveLibraries,
  newFileItem,
} from './choose.js';
import { confirm } from './confirm.js';

/** Reads a project and its own libraries, or says why it cannot. */
export async function readChosen(
  editor: Editor,
  name: string,
): Promise<{ loaded: Loaded; path: string } | undefined> {
  const { targets, ...loaded } = await readProjects(editor, editor.document.joined, [name]);
  const { path, trouble } = targets[0]!;
  if (path !== undefined) return { loaded, path };
  await tell(`${name} cannot be used`, trouble);
  return undefined;
}

/** Work of its own on the canvas, which would go with a copy of a tree. */
function hasCanvasWork({ project }: SourceFile, [section, name]: Shared): boolean {
  const places = [
    ['editor', 'parked', name],
    ['editor', 'canvases', name, 'notes'],
  ];
  return section === 'trees' && places.some((path) => valueAt(project, path) !== undefined);
}

function copiesIn(joined: Joined): Shared[] {
  return joined.problems.flatMap(({ file, path, clashesWith }) => {
    if (file !== OWN || clashesWith === undefined || path[0] === 'bindings') return [];
    const [mine, theirs] = [OWN, clashesWith].map((each) =>
      valueAt(joined.files.get(each)!.project, path),
    );
    const thing = sharedAt(path)!;
    return areCopies(mine, theirs) && !hasCanvasWork(joined.own, thing) ? [thing] : [];
  });
}

/** A file's entry that leads nowhere. */
export interface Missing {
  file: string;
  entry: string;
}

export async function includeFile(editor: Editor, name: string, missing?: Missing): Promise<void> {
  const { loaded, path } = (await readChosen(editor, name)) ?? {};
  if (!loaded || path === undefined) return;
  const { file = OWN, entry } = missing ?? {};
  if (loaded.joined.from(path).reaches(path, file)) {
    const includer = nameOfFile(editor, loaded.joined.files.get(file)!);
    const why =
      path === file
        ? 'A file cannot include itself.'
        : `It includes ${includer}, and two files cannot include each other.`;
    return tell(`${name} cannot be a library of ${includer}`, why);
  }
  if (!missing && entriesLeadingTo(loaded.joined.own, path).length > 0)
    return tell(`${name} is included already`, 'Nothing was changed.');
  const copies = copiesIn(including(loaded.joined, file, path, entry));
  const planned = await planRearranging(
    editor,
    (joined) => withoutCopies(including(joined, file, path, entry), OWN, copies),
    loaded,
  );
  await confirm(editor, planned, {
    title: `${missing ? 'Use' : 'Add'} ${name}?`,
    verb: missing ? 'Use it' : 'Add it',
    message: [
      copies.length > 0 &&
        "Exact copies give way to the library's, and variants keep their numbers.",
      planned.lines.length > 0 && 'What clashes or breaks shows under Problems until it is mended.',
    ]
      .filter(Boolean)
      .join(' '),
    details: copies.map(
      (thing) => `The ${describeShared(thing)} is a copy of the library's, and goes`,
    ),
    done: `${missing ? 'Found' : 'Added'} ${name}`,
  });
}

export async function addLibrary(editor: Editor): Promise<void> {
  if (!(await canHaveLibraries(editor))) return;
  async function addNew(): Promise<void> {
    const entry = await askForNewFile(editor, 'lib/shared');
    if (entry !== undefined && (await createFile(editor, entry))) await includeFile(editor, entry);
  }
  await chooseProject(editor, {
    title: 'Add a library',
    except: editor.document.joined.libraries.map(({ path }) => path),
    more: [newFileItem(addNew)],
    onChosen: (name) => includeFile(editor, name),
  });
}

export async function findMissing(editor: Editor, missing: Missing): Promise<void> {
  if (!(await canHaveLibraries(editor))) return;
  await chooseProject(editor, {
    title: 'Find the file',
    like: missing.entry,
    onChosen: (name) => includeFile(editor, name, missing),
  });
}

/** Takes some entries out of a file's `include`. The library's own file stays. */
export async function removeEntries(
  editor: Editor,
  file: string,
  entries: string[],
): Promise<void> {
  const { joined, changedFiles } = editor.document;
  const planned = await planRearranging(editor, (now) =>
    withEntries(now, file, (all) => all.filter((entry) => !entries.includes(entry))),
  );
  const unsaved = changedFiles.filter(
    ({ path }) => joined.reaches(OWN, path) && !planned.after.reaches(OWN, path),
  );
  const from = file === OWN ? '' : ` from ${joined.files.get(file)!.name}`;
  await confirm(editor, planned, {
    title: `Remove the library ${entries[0]}${from}?`,
    verb: 'Remove',
    message: 'Its file stays where it is.',
    details: unsaved.map(({ name }) => `Your edits to ${name} are still saved with this project`),
    done: `Removed the library ${entries[0]}${from}`,
  });
}

/** A formula that was written for another range is no error, and yet the NPC would go wrong. */
function newWarnings({ before, after }: Planned): string[] {
  const known = new Set(checkJoined(before).map(({ message }) => message));
  const derived = derive(after.project, after);
  return derived.problems.flatMap(({ severity, message, path, file }) =>
    severity === 'warning' && file === undefined && !known.has(message)
      ? `${describePlace(path, derived).title}: ${message}`
      : [],
  );
}

/** Settles a clash by taking the thing out of `file`. */
export async function giveWay(
  editor: Editor,
  thing: Shared,
  file: SourceFile,
  winner: SourceFile,
): Promise<void> {
  const planned = await planRearranging(editor, (joined) =>
    withoutCopies(joined, file.path, [thing]),
  );
  const isCopy = areCopies(valueAt(file.project, thing), valueAt(winner.project, thing));
  const lines = [...planned.lines, ...(isCopy ? [] : newWarnings(planned))];
  await confirm(
    editor,
    { ...planned, lines },
    {
      title: `Use the ${describeShared(thing)} of ${winner.name}?`,
      verb: 'Use it',
      message: `The one in ${nameOfFile(editor, file)} is deleted.`,
      details: [
        ...(isCopy ? [] : ['The two differ, so NPCs may behave differently']),
        ...(hasCanvasWork(file, thing) ? ['Its parked branches and comments go with it'] : []),
      ],
      done: `The ${describeShared(thing)} is now that of ${winner.name}`,
    },
  );
}
