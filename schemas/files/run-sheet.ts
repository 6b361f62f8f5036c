/** Many runs as rows for a spreadsheet, one for each run. */
import { own } from '../../runtime/brain/format/own.js';
import { rounded } from '../../runtime/design-time/analysis/rounding.js';
import type { BodyMeasures, RunResult } from '../../runtime/design-time/batch/measure.js';
import type { Outcome } from '../../runtime/design-time/batch/referee.js';
import type { Step } from '../../runtime/design-time/batch/search.js';
import type { Cell } from './spreadsheet.js';

type Column<Row> = [heading: string, read: (row: Row) => Cell | boolean | null];

function sheetOf<Row>(columns: Column<Row>[], rows: Row[]): Cell[][] {
  const cellOf = (value: Cell | boolean | null): Cell =>
    typeof value === 'string' || value === undefined || value === null
      ? (value ?? undefined)
      : rounded(Number(value), 9);
  return [
    columns.map(([heading]) => heading),
    ...rows.map((row) => columns.map(([, read]) => cellOf(read(row)))),
  ];
}

/** An undecided run has no length, so that none can be averaged by mistake. */
function outcomeColumns({ player }: Outcome): Column<{ outcome: Outcome }>[] {
  const ofPlayer = (['won', 'damageDealt', 'damageTaken'] as const).map(
    (name): Column<{ outcome: Outcome }> => [
      `outcome.player.${name}`,
      ({ outcome }) => outcome.player?.[name],
    ],
  );
  return [
    ['outcome.decided', ({ outcome }) => outcome.decided],
    ['outcome.winners', ({ outcome }) => outcome.winners.join(' and ') || undefined],
    ['outcome.seconds', ({ outcome }) => (outcome.decided ? outcome.seconds : undefined)],
    ...(player ? ofPlayer : []),
  ];
}

function bodyColumns(who: string, of: (run: RunResult) => BodyMeasures): Column<RunResult>[] {
  return (['survived', 'secondsAlive', 'damageDealt', 'damageTaken'] as const).map((name) => [
    `${who}.${name}`,
    (run) => of(run)[name],
  ]);
}

export function runSheet(runs: RunResult[]): Cell[][] {
  const { player, npcs, outcome } = runs[0]!;
  const npcColumns = (id: string): Column<RunResult>[] => [
    ...bodyColumns(id, (run) => run.npcs[id]!),
    [`${id}.secondsToNotice`, (run) => run.npcs[id]!.secondsToNotice],
    [`${id}.switchesPerSecond`, (run) => run.npcs[id]!.switchesPerSecond],
    ...[...new Set(runs.flatMap((run) => Object.keys(run.npcs[id]!.shares)))].map(
      (action): Column<RunResult> => [
        `${id}.shares.${action}`,
        (run) => own(run.npcs[id]!.shares, action) ?? 0,
      ],
    ),
  ];
  return sheetOf<RunResult>(
    [
      ['seed', ({ seed }) => seed],
      ['variant', ({ variant }) => variant],
      ...outcomeColumns(outcome),
      ...(player ? bodyColumns('player', (run) => run.player!) : []),
      ...Object.keys(npcs).flatMap(npcColumns),
    ],
    runs,
  );
}

export function sweepSheet(steps: Step[], firstSeed: number): Cell[][] {
  const rows = steps.flatMap(({ value, outcomes }) =>
    outcomes.map((outcome, index) => ({ value, seed: firstSeed + index, outcome })),
  );
  return sheetOf<(typeof rows)[number]>(
    [
      ['value', ({ value }) => value],
      ['seed', ({ seed }) => seed],
      ...outcomeColumns(rows[0]!.outcome),
    ],
    rows,
  );
}
