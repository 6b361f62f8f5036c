/** The sweep's settings and results. */
import { isDeepEqual } from 'remeda';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Batch } from '../../../../runtime/design-time/batch/pool.js';
import {
  findValue,
  runsOfSearch,
  type Answer,
  type Step,
  type Target,
} from '../../../../runtime/design-time/batch/search.js';
import { playAlike } from '../../../../runtime/design-time/recording/compare.js';
import type { Project } from '../../../../schemas/format/project.js';
import {
  nameAfter,
  renamedProject,
  renamesFor,
  type Rename,
} from '../../../../schemas/names/rename.js';
import {
  numberIn,
  withNumber,
  writeCells,
  type CellPlace,
} from '../../../../schemas/numbers/cells.js';
import { librariesChanged } from '../../../../schemas/numbers/describe-plan.js';
import type { Column, NumberRow, Range } from '../../../../schemas/numbers/row.js';
import { allNumbers } from '../../../../schemas/numbers/rows.js';
import { isWholeNumber } from '../../../../schemas/numbers/sweep.js';
import type { Editor } from '../../../core/editor/editor.js';
import { editorStore } from '../../../core/editor/state.js';
import { notify } from '../../../ui/notices.js';
import { onWorkers } from '../batch/workers.js';

export interface SweepPlan {
  /** As it was when it was played, under today's names. */
  project: Project;
  batch: Batch;
  /** A row's name, and where its values are written. */
  number: string;
  column: Column;
  values: number[];
}

export interface Swept extends SweepPlan {
  /** As far as they have been played. */
  steps: Step[];
  found?: { target: Target; answer: Answer };
}

/** Without `wanted`, the measure is only charted. */
export type Aim = Omit<Target, 'wanted'> & { wanted?: number };

interface SweepState {
  number?: string;
  /** It counts while no variant is in use. */
  column?: Column;
  range: Range;
  stepCount: number;
  aim: Aim;
  swept?: Swept;
}

export const sweepStore = editorStore<SweepState>(() => ({
  range: [0, 1],
  stepCount: 9,
  aim: { measure: 'wins', wanted: 0.7 },
}));

const knownRows = new WeakMap<Project, NumberRow[]>();

export function rowsOf(project: Project): NumberRow[] {
  if (!knownRows.has(project)) knownRows.set(project, allNumbers(project));
  return knownRows.get(project)!;
}

/** Nothing if the project no longer has the number or the variant. */
export function cellIn(
  project: Project,
  { number, column }: Pick<SweepState, 'number' | 'column'>,
): CellPlace | undefined {
  const row =
    number === undefined ? undefined : rowsOf(project).find(({ name }) => name === number);
  if (!row || row.isFormula || (column !== undefined && !own(project.variants, column)))
    return undefined;
  return { row: column === undefined ? (row.shared ?? row) : row, variant: column };
}

/** A rename keeps the rows in their order. */
function numberAfter(number: string, before: Project, after: Project): string {
  return rowsOf(after)[rowsOf(before).findIndex(({ name }) => name === number)]?.name ?? number;
}

function renamedSweep(swept: Swept, rename: Rename): Swept {
  const renames = renamesFor(swept.project, rename);
  const project = renames.reduce(renamedProject, swept.project);
  const variant = (name: string): string => nameAfter(renames, ['variants'], name);
  const { batch, number, column } = swept;
  return {
    ...swept,
    project,
    number: numberAfter(number, swept.project, project),
    column: column && variant(column),
    batch: {
      ...batch,
      scene: nameAfter(renames, ['scenes'], batch.scene),
      variants: batch.variants.map((name) => name && variant(name)),
    },
  };
}

export function followSweepRenames(editor: Editor): void {
  editor.document.onRename((rename, before) =>
    sweepStore(editor).setState(({ number, column, swept }) => ({
      number: number && numberAfter(number, before, renamedProject(before, rename)),
      column: column && nameAfter([rename], ['variants'], column),
      swept: swept && renamedSweep(swept, rename),
    })),
  );
}

function projectAt(project: Project, plan: SweepPlan, value: number): Project | undefined {
  const cell = cellIn(project, plan);
  return cell && withNumber(project, cell.row, value, cell.variant);
}

/** A change of the swept number itself outdates nothing. */
export function isOutdated(swept: SweepPlan, project: Project): boolean {
  if (swept.project === project) return false;
  const [then, now] = [swept.project, project].map((each) =>
    projectAt(each, swept, swept.values[0]!),
  );
  return !then || !now || !playAlike(then, now, swept.batch.scene, swept.batch.variants);
}

/** Steps that have been played, and still hold, are not played again. */
export function runSweep(
  editor: Editor,
  plan: SweepPlan,
  target: Target | undefined,
): Promise<void> {
  const store = sweepStore(editor);
  const { project, batch, values } = plan;
  const { swept } = store.getState();
  const settingsOf = (each: SweepPlan): unknown => [
    each.batch,
    each.number,
    each.column,
    each.values,
  ];
  const holds =
    swept && isDeepEqual(settingsOf(swept), settingsOf(plan)) && !isOutdated(swept, project);
  const steps = holds ? [...swept.steps] : [];
  store.setState({ swept: { ...plan, steps: [...steps] } });
  // The stored plan follows renames meanwhile.
  const report = (news: Partial<Swept>): void =>
    store.setState((state) => ({ swept: { ...state.swept!, ...news } }));
  const cell = cellIn(project, plan)!;
  const seedCount = batch.seeds[1] - batch.seeds[0] + 1;
  const total =
    (values.length - steps.length) * seedCount + (target ? runsOfSearch(seedCount).usual : 0);
  if (total === 0) return Promise.resolve();
  return onWorkers(editor, total, async (pool) => {
    const play = (value: number, seeds: Batch['seeds']): Promise<Step['outcomes']> =>
      pool.decide(projectAt(project, plan, value)!, { ...batch, seeds });
    for (const value of values.slice(steps.length)) {
      steps.push({ value, outcomes: await play(value, batch.seeds) });
      report({ steps: [...steps] });
    }
    if (!target) return;
    const answer = await findValue({
      steps,
      target,
      play,
      seeds: batch.seeds,
      present: numberIn(project, cell) ?? values[0]!,
      isWhole: isWholeNumber(cell.row),
    });
    report({ found: { target, answer } });
  });
}

/** One undo step, written where the sweep played it. */
export function applyValue(editor: Editor, cell: CellPlace, value: number): void {
  const change = { ...cell, from: undefined, to: value };
  const libraries = librariesChanged(editor.document.joined, { changes: [change] });
  editor.document.edit((draft) => writeCells(draft, [{ ...cell, value }]));
  if (libraries.length > 0) notify(`That changed the library ${libraries.join(' and ')}.`);
}
