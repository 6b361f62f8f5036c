import type { Command } from 'commander';
import { rounded } from '../../../runtime/design-time/analysis/rounding.js';
import { requestsOf, type Batch } from '../../../runtime/design-time/batch/pool.js';
import {
  summarize,
  summarizeOutcomes,
  type OutcomeSummary,
  type Quartiles,
  type Summary,
} from '../../../runtime/design-time/batch/summary.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { checkJoined } from '../../../schemas/check/joined.js';
import { runSheet } from '../../../schemas/files/run-sheet.js';
import { checkVariant, collect } from '../common/arguments.js';
import { loadProject } from '../common/project-file.js';
import { blamingArguments, table, type Terminal } from '../common/terminal.js';
import { withPool, withRunOptions, writeSheet, type RunOptions } from './batch-threads.js';

interface BatchOptions extends RunOptions {
  variant?: string[];
  base?: boolean;
}

const HEADINGS = ['', '', 'least', 'median', 'most'];

function row(title: string, spread: Quartiles | null, times = 1): string[] {
  const show = (value: number): string =>
    value === Infinity ? 'undecided' : String(rounded(value * times, 2));
  return ['', title, ...(spread ? [spread.min, spread.median, spread.max].map(show) : ['never'])];
}

const asVariant = (variant: string | null): string => (variant === null ? '' : ` as ${variant}`);

function describeSummary({
  variant,
  npc,
  runs,
  shares,
  noticed,
  survived,
  ...spreads
}: Summary): string {
  const rows = [
    HEADINGS,
    ...Object.entries(shares).map(([action, spread]) =>
      row(`${action}, % of the time`, spread, 100),
    ),
    row('switches a second', spreads.switchesPerSecond),
    row('seconds to notice', spreads.secondsToNotice),
    row('seconds alive', spreads.secondsAlive),
    row('damage dealt', spreads.damageDealt),
    row('damage taken', spreads.damageTaken),
  ];
  return `${npc}${asVariant(variant)}: ${runs} runs, noticed in ${noticed}, survived ${survived}\n${table(rows)}`;
}

function describeOutcomes({
  variant,
  runs,
  wins,
  undecided,
  seconds,
  player,
}: OutcomeSummary): string {
  const counts = [
    `${runs} runs`,
    ...Object.entries(wins).map(([team, count]) => `${team} won ${count}`),
    `${undecided} undecided`,
  ];
  const rows = [
    HEADINGS,
    row('seconds', seconds),
    ...(player
      ? [
          row('damage by the player', player.damageDealt),
          row('damage to the player', player.damageTaken),
        ]
      : []),
  ];
  return `Outcome${asVariant(variant)}: ${counts.join(', ')}\n${table(rows)}`;
}

export function addBatch(cli: Command, terminal: Terminal): void {
  withRunOptions(cli.command('batch'))
    .description('play a scene over many seeds, and sum up who won and what the NPCs did')
    .usage('<file> --scene <name> --ticks <count> --seeds <first-last> [options]')
    .option('--variant <name>', 'play with every NPC as this variant; may be repeated', collect)
    .option('--base', 'with --variant, also play the NPCs as the scene has them')
    .action(async (file: string, options: BatchOptions) => {
      const { scene, ticks, seeds, variant = [], base, json } = options;
      const project = await loadProject(file, checkJoined);
      for (const name of variant) checkVariant(project, name);
      blamingArguments(() => new World(project, scene));
      const variants = [...(base || variant.length === 0 ? [null] : []), ...new Set(variant)];
      const batch: Batch = { scene, ticks, seeds, variants };
      const { length } = blamingArguments(() => requestsOf(batch));
      const runs = await withPool(options, length, (pool) => pool.measure(project, batch));
      const [summary, outcomes] = [summarize(runs), summarizeOutcomes(runs)];
      await terminal.out(
        json
          ? JSON.stringify({ runs, summary, outcomes })
          : [...summary.map(describeSummary), ...outcomes.map(describeOutcomes)].join('\n\n'),
      );
      await writeSheet(options, () => runSheet(runs));
    });
}
