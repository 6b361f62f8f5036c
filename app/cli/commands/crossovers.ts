import type { Command } from 'commander';
import {
  findCrossovers,
  findSwitches,
  type Crossover,
} from '../../../runtime/design-time/analysis/crossovers.js';
import { sweepOf } from '../../../runtime/design-time/analysis/study.js';
import { aboutDecision, loadStudy, type DecisionOptions } from '../common/decision-arguments.js';
import { short, table, type Terminal } from '../common/terminal.js';

const NO_WINNER = '(no choice)';

function describeSwitches(heading: string, switches: Crossover[]): string {
  const lines = switches.map(
    ({ at, below, above }) => `  ${below ?? NO_WINNER} / ${above ?? NO_WINNER} at ${short(at)}`,
  );
  return lines.length > 0 ? `${heading}:\n${lines.join('\n')}` : `${heading}: none`;
}

export function addCrossovers(cli: Command, terminal: Terminal): void {
  aboutDecision(cli.command('crossovers'))
    .description('show where a choice switches as one key runs over its range')
    .requiredOption('--input <key>', 'the number key to sweep')
    .action(async (file: string, options: DecisionOptions & { input: string }) => {
      const sweep = sweepOf((await loadStudy(file, options)).study);
      const { regions, crossovers, neverWins } = findCrossovers(sweep);
      const hasInertia = sweep.decision.inertia > 0;
      const rising = hasInertia ? findSwitches(sweep, 'rising') : crossovers;
      const falling = hasInertia ? findSwitches(sweep, 'falling') : crossovers;
      if (options.json)
        return terminal.out(JSON.stringify({ regions, crossovers, rising, falling, neverWins }));

      const rows = regions.map(({ from, to, winner }) => [
        '',
        `${short(from)} to ${short(to)}`,
        winner ?? NO_WINNER,
      ]);
      const parts = [
        `Winners by ${options.input}:`,
        table(rows),
        describeSwitches('Crossovers', crossovers),
      ];
      if (hasInertia) {
        parts.push(
          describeSwitches('With inertia, rising', rising),
          describeSwitches('With inertia, falling', falling),
        );
      }
      if (neverWins.length > 0) parts.push(`Never wins: ${neverWins.join(', ')}`);
      return terminal.out(parts.join('\n'));
    });
}
