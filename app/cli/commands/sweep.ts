import { InvalidArgumentError, Option, type Command } from 'commander';
import { describeAnswer } from '../../../runtime/design-time/batch/answer-wording.js';
import {
  checkMeasure,
  estimate,
  MEASURES,
  showReading,
  type Measure,
} from '../../../runtime/design-time/batch/estimate.js';
import { MOST_RUNS, type Batch, type Pool } from '../../../runtime/design-time/batch/pool.js';
import {
  checkTarget,
  findValue,
  runsOfSearch,
  type Answer,
  type Step,
  type Target,
} from '../../../runtime/design-time/batch/search.js';
import {
  summarize,
  summarizeOutcomes,
  type OutcomeSummary,
  type Summary,
} from '../../../runtime/design-time/batch/summary.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { checkJoined } from '../../../schemas/check/joined.js';
import { sweepSheet } from '../../../schemas/files/run-sheet.js';
import type { Project } from '../../../schemas/format/project.js';
import { numberIn, withNumber, type CellPlace } from '../../../schemas/numbers/cells.js';
import { findNumber } from '../../../schemas/numbers/rows.js';
import {
  columnsInScene,
  giversInScene,
  isWholeNumber,
  MOST_STEPS,
  stepValues,
  sweepRefusal,
} from '../../../schemas/numbers/sweep.js';
import { checkVariant } from '../common/arguments.js';
import { loadProject } from '../common/project-file.js';
import { blamingArguments, CliError, EXIT, table, type Terminal } from '../common/terminal.js';
import {
  countFromOne,
  withPool,
  withRunOptions,
  writeSheet,
  type RunOptions,
} from './batch-threads.js';

interface SweepOptions extends RunOptions {
  number: string;
  from: number;
  to: number;
  steps: number;
  variant?: string;
  in?: string;
  target?: Target;
  team?: string;
}

interface Plan {
  project: Project;
  cell: CellPlace;
  values: number[];
  batch: Batch;
  target: Target | undefined;
  /** The seconds that a run may last. */
  limit: number;
}

interface PlayedStep extends Step {
  summary: Summary[];
  outcome: OutcomeSummary;
}

function decimal(text: string): number {
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError('It must be a number, such as 2.5.');
  return Number(text);
}

function stepCount(text: string): number {
  if (countFromOne(text) > MOST_STEPS)
    throw new InvalidArgumentError(`It may be ${MOST_STEPS} at most.`);
  return Number(text);
}

function targetOf(text: string): Target {
  const [, name, amount, percent] = /^(\w+)=(.+?)(%?)$/.exec(text) ?? [];
  const measure = MEASURES.find((each) => each === name);
  if (!measure || (percent && measure !== 'wins'))
    throw new InvalidArgumentError(`It must be like wins=0.7, with one of ${MEASURES.join(', ')}.`);
  return { measure, wanted: decimal(amount!) / (percent ? 100 : 1) };
}

/** Without a variant, the base's number, unless the scene's NPCs all take it from one variant. */
function cellOf(project: Project, options: SweepOptions, terminal: Terminal): CellPlace {
  const row = findNumber(project, options.number);
  if (options.variant !== undefined) return { row, variant: row.steps && options.variant };
  if (options.in !== undefined) return { row, variant: options.in };
  const givers = giversInScene(project, row, columnsInScene(project, options.scene));
  const variants = givers.filter((each) => each !== undefined);
  if (givers.length <= 1) return { row, variant: givers[0] };
  const own = `${variants.length > 1 ? 'The variants' : 'The variant'} ${variants.join(' and ')}`;
  if (variants.length === givers.length)
    throw new Error(`${own} each have their own ${row.name}. Choose one with --in.`);
  terminal.err(
    `${own} will keep another number than the base's. To sweep that, add --in ${variants[0]}.`,
  );
  return { row, variant: undefined };
}

function planOf(project: Project, options: SweepOptions, terminal: Terminal): Plan {
  const { scene, ticks, seeds, variant, from, to, steps, team } = options;
  const { stage } = new World(project, scene);
  const cell = cellOf(project, options, terminal);
  const values = stepValues(cell.row, [from, to], steps);
  const refusal = sweepRefusal(project, cell, values);
  if (refusal) throw new Error(refusal);
  const [target, limit] = [options.target && { ...options.target, team }, ticks * stage.dt];
  if (team !== undefined) checkMeasure({ measure: 'wins', team }, stage.scene);
  if (target) {
    checkMeasure(target, stage.scene);
    checkTarget(target, limit);
    if (values.length < 2) throw new Error('A target needs two different values or more.');
  }
  const seedCount = seeds[1] - seeds[0] + 1;
  const runs = seedCount * values.length + (target ? runsOfSearch(seedCount).most : 0);
  if (runs > MOST_RUNS)
    throw new Error(
      `That is up to ${runs} runs. A sweep may have ${MOST_RUNS}; take fewer seeds or steps.`,
    );
  return {
    project,
    cell,
    values,
    target,
    limit,
    batch: { scene, ticks, seeds, variants: [variant ?? null] },
  };
}

async function play(
  { project, cell, values, batch, target }: Plan,
  pool: Pool,
): Promise<{ steps: PlayedStep[]; answer?: Answer }> {
  const at = (value: number): Project => withNumber(project, cell.row, value, cell.variant);
  const steps: PlayedStep[] = [];
  for (const value of values) {
    const runs = await pool.measure(at(value), batch);
    const outcomes = runs.map(({ outcome }) => outcome);
    steps.push({ value, outcomes, summary: summarize(runs), outcome: summarizeOutcomes(runs)[0]! });
  }
  const answer =
    target &&
    (await findValue({
      steps,
      target,
      seeds: batch.seeds,
      present: numberIn(project, cell) ?? values[0]!,
      isWhole: isWholeNumber(cell.row),
      play: (value, seeds) => pool.decide(at(value), { ...batch, seeds }),
    }));
  return { steps, answer };
}

function describeSteps(steps: PlayedStep[], limit: number, team: string | undefined): string {
  const { player } = steps[0]!.outcome;
  const teams =
    team === undefined
      ? [...new Set(steps.flatMap(({ outcome }) => Object.keys(outcome.wins)))]
      : [team];
  const columns: [string, Measure][] = [
    ...(player && team === undefined
      ? [['player wins', { measure: 'wins' }] satisfies [string, Measure]]
      : teams.map((each): [string, Measure] => [`${each} wins`, { measure: 'wins', team: each }])),
    ['median length', { measure: 'seconds' }],
  ];
  if (player) columns.push(['median damage to the player', { measure: 'damageTaken' }]);
  const cell = (measure: Measure, { outcomes }: Step): string => {
    const { value, low, high } = estimate(measure, outcomes);
    const [shown, from, to] = [value, low, high].map((each) =>
      showReading(measure.measure, each, limit),
    );
    return from === to ? shown! : `${shown} (${from} to ${to})`;
  };
  return table([
    ['value', ...columns.map(([title]) => title), 'undecided'],
    ...steps.map((step) => [
      String(step.value),
      ...columns.map(([, measure]) => cell(measure, step)),
      String(step.outcome.undecided),
    ]),
  ]);
}

export function addSweep(cli: Command, terminal: Terminal): void {
  withRunOptions(cli.command('sweep'))
    .description('play one number across a range, and find the value that gives an outcome')
    .usage(
      '<file> --scene <name> --ticks <count> --seeds <first-last> --number <name> --from <x> --to <y> --steps <count> [options]',
    )
    .requiredOption('--number <name>', 'a row of "switchpoint numbers"')
    .requiredOption('--from <x>', 'its first value', decimal)
    .requiredOption('--to <y>', 'its last value', decimal)
    .requiredOption('--steps <count>', 'how many values, with both ends', stepCount)
    .option('--variant <name>', 'play with every NPC as this variant, and change its number')
    .addOption(
      new Option(
        '--in <variant>',
        "change this variant's number, with the NPCs as the scene has them",
      ).conflicts('variant'),
    )
    .option(
      '--target <measure=value>',
      'find the value for an outcome, such as wins=0.7 or seconds=30',
      targetOf,
    )
    .option('--team <name>', "count this team's wins, not the player's")
    .action(async (file: string, options: SweepOptions) => {
      const project = await loadProject(file, checkJoined);
      checkVariant(project, options.variant ?? options.in);
      const plan = blamingArguments(() => planOf(project, options, terminal));
      const { cell, target, limit } = plan;
      const [first, last] = options.seeds;
      const { steps, answer } = await withPool(options, last - first + 1, (pool) =>
        play(plan, pool),
      );
      const sentences = answer && describeAnswer(answer, { target: target!, steps, limit });
      await terminal.out(
        options.json
          ? JSON.stringify({
              number: cell.row.name,
              in: cell.variant ?? null,
              steps: steps.map(({ value, summary, outcome }) => ({ value, summary, outcome })),
              answer: answer && {
                verdict: answer.verdict,
                value: answer.value,
                seeds: answer.seeds,
                estimate: answer.estimate,
                text: sentences!.join(' '),
              },
            })
          : [
              `${cell.row.name}${cell.variant === undefined ? '' : ` (${cell.variant})`}, with 95% intervals`,
              describeSteps(steps, limit, options.team),
              ...(sentences ? ['', ...sentences] : []),
            ].join('\n'),
      );
      await writeSheet(options, () => sweepSheet(steps, first));
      if (answer && answer.verdict !== 'found') throw new CliError('', EXIT.badFile);
    });
}
