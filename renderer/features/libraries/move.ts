/** Move to a library, and back. */
import { House, Library } from 'lucide-react';
import { groupBy } from 'remeda';
import { valueAt } from '../../../schemas/format/paths.js';
import { including } from '../../../schemas/libraries/entries.js';
import type { Joined } from '../../../schemas/libraries/joined.js';
import type { Loaded } from '../../../schemas/libraries/load.js';
import { moved, planMove, planSupply, type Move } from '../../../schemas/libraries/move.js';
import { describeShared, SHARED_NOUNS, type Shared } from '../../../schemas/libraries/parts.js';
import { OWN } from '../../../schemas/libraries/source-files.js';
import { emptyProject } from '../../core/document/document.js';
import type { Editor } from '../../core/editor/editor.js';
import { nameOfFile } from '../../core/files/names.js';
import { carryOut, type Planned } from '../../core/losses/consent.js';
import { planRearranging } from '../../core/losses/rearrange.js';
import { pick, tell, type PickerItem } from '../../ui/dialogs.js';
import { bestMatches } from '../../ui/matching.js';
import { notify } from '../../ui/notices.js';
import { askForNewFile, createFile, canHaveLibraries, newFileItem } from './choose.js';
import { confirm, isAgreed, type Confirming } from './confirm.js';
import { readChosen } from './include.js';

interface PlannedMove {
  planned: Planned & { lines: string[] };
  confirming: Confirming;
}

function describeMove(
  editor: Editor,
  thing: Shared,
  { target, taken, includes }: Move,
): Confirming {
  const where = nameOfFile(editor, target);
  const along = taken.filter((each) => describeShared(each.thing) !== describeShared(thing));
  const bySection = groupBy(along, (each) => each.thing[0]);
  return {
    title: `Move the ${describeShared(thing)} to ${where}?`,
    verb: 'Move',
    message:
      along.length > 0
        ? 'What it needs goes along, with its bindings and layout. Scenes, variants and checks stay.'
        : 'Scenes, variants and checks stay.',
    details: [
      ...Object.values(bySection).map((group) => {
        const noun = SHARED_NOUNS[group[0].thing[0]] + (group.length > 1 ? 's' : '');
        return `The ${noun} ${group.map((each) => each.thing[1]).join(', ')}`;
      }),
      ...includes.map(
        ({ file, library }) => `${nameOfFile(editor, file)} will include ${library.name}`,
      ),
    ],
    done: `Moved the ${describeShared(thing)} to ${where}`,
  };
}

/** Says why, and gives nothing, if it cannot be done. `prepare` goes into the same undo step. */
async function plan(
  editor: Editor,
  thing: Shared,
  moveIn: (joined: Joined) => Move,
  { prepare = (joined: Joined): Joined => joined, loaded = undefined as Loaded | undefined } = {},
): Promise<PlannedMove | undefined> {
  let move!: Move;
  const planned = await planRearranging(
    editor,
    (joined) => {
      const ready = prepare(joined);
      return moved(ready, (move = moveIn(ready)));
    },
    loaded,
  );
  // A conflict is addressed within its file, and could no longer be settled.
  const unsettled = move.taken
    .flatMap(({ from }) => from)
    .find(({ project }) => valueAt(project, ['conflicts', 0]) !== undefined);
  const conflicts =
    unsettled && `${nameOfFile(editor, unsettled)} has merge conflicts. Settle them first.`;
  const refusal = move.refusal ?? conflicts ?? planned.after.problems[0]?.message;
  if (refusal === undefined) return { planned, confirming: describeMove(editor, thing, move) };
  await tell(`The ${describeShared(thing)} cannot be moved there`, refusal);
  return undefined;
}

export async function moveTo(editor: Editor, thing: Shared, target: string): Promise<void> {
  const ready = await plan(editor, thing, (joined) => planMove(joined, thing, target));
  if (ready) await confirm(editor, ready.planned, ready.confirming);
}

/** Gives a library a thing that it uses, by moving it there or by including the file that has it. */
export async function supply(editor: Editor, thing: Shared, library: string): Promise<void> {
  const ready = await plan(editor, thing, (joined) => planSupply(joined, [thing], library));
  if (!ready) return;
  const { taken, includes, target } = planSupply(ready.planned.before, [thing], library);
  const [title, done] = [`Let ${target.name} include`, `${target.name} now includes`].map(
    (start) => `${start} ${includes[0]?.library.name}`,
  );
  const asIncluding = {
    title: `${title}?`,
    verb: 'Include',
    message: '',
    details: [],
    done: done!,
  };
  await confirm(editor, ready.planned, taken.length > 0 ? ready.confirming : asIncluding);
}

/** The file is made only once the designer has agreed, so the question is about a stand-in. */
async function moveToNew(editor: Editor, thing: Shared): Promise<void> {
  const entry = await askForNewFile(editor, `lib/${thing[1]}`);
  if (entry === undefined) return;
  const planFor = (path: string, loaded: Loaded): Promise<PlannedMove | undefined> =>
    plan(editor, thing, (joined) => planMove(joined, thing, path), {
      prepare: (joined) => including(joined, OWN, path),
      loaded,
    });
  const standIn = { path: entry, name: entry, project: emptyProject(), targets: {} };
  const joined = editor.document.joined.withFiles([standIn]);
  const trial = await planFor(entry, { joined, opened: new Map(), unopened: new Map() });
  if (!trial || !(await isAgreed(trial.planned.lines, trial.confirming))) return;
  const chosen = (await createFile(editor, entry)) && (await readChosen(editor, entry));
  const ready = chosen && (await planFor(chosen.path, chosen.loaded));
  if (!ready) return;
  const isAsAgreed = ready.planned.lines.every((line) => trial.planned.lines.includes(line));
  if (!isAsAgreed) await confirm(editor, ready.planned, ready.confirming);
  else if (carryOut(editor, ready.planned)) notify(ready.confirming.done);
}

export async function askWhereToMove(editor: Editor, thing: Shared): Promise<void> {
  if (!(await canHaveLibraries(editor))) return;
  const { joined } = editor.document;
  if (joined.problems.length > 0)
    return tell(
      'Mend the libraries first',
      'Nothing can be moved while one is missing or clashes. Problems offers the fixes.',
      joined.problems.map(({ message }) => message),
    );
  const homes = joined.homesOf(thing);
  const places: PickerItem[] = [...joined.libraries, joined.own]
    .filter((file) => homes.length > 1 || homes[0] !== file)
    .map((file) => ({
      ...(file === joined.own
        ? { title: 'This project', detail: 'Out of the library', icon: House }
        : { title: file.name, icon: Library }),
      run: () => void moveTo(editor, thing, file.path),
    }));
  if (places.length === 0) return moveToNew(editor, thing);
  pick({
    title: 'Move to a library',
    placeholder: `Move the ${describeShared(thing)} to…`,
    items: (query) => [...bestMatches(places, query), newFileItem(() => moveToNew(editor, thing))],
  });
}
