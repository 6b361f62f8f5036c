import type { Command } from 'commander';
import { programOf } from '../../../runtime/design-time/analysis/study.js';
import { agentIn } from '../../../runtime/design-time/analysis/sweep.js';
import {
  aboutDecision,
  loadSituation,
  type DecisionOptions,
} from '../common/decision-arguments.js';
import { blamingArguments, short, table, type Terminal } from '../common/terminal.js';

export function addScore(cli: Command, terminal: Terminal): void {
  aboutDecision(cli.command('score'))
    .description("show a decision's scores and choice in one situation")
    .action(async (file: string, options: DecisionOptions) => {
      const { loaded, subject, situation } = await loadSituation(file, options);
      const program = programOf(subject, options.decision);
      const agent = blamingArguments(() => agentIn(program, situation));
      const scores = blamingArguments(() => agent.scores(options.decision));
      // The subject lacks the disabled options, which shifts the others' places.
      const placeInFile = (_: string, index: string): string => {
        const { id } = subject.decision.options![Number(index)]!;
        const all = loaded.joined.project.decisions![options.decision]!.options!;
        return `.options[${all.findIndex((each) => each.id === id)}]`;
      };
      agent.trace({
        problem: ({ path, message }) =>
          terminal.err(`warning: ${message} (${path.replace(/\.options\[(\d+)\]/, placeInFile)})`),
      });
      const choice = agent.decide(options.decision);
      const rows = Object.entries(scores).map(([option, score]) => [option, short(score)]);
      await terminal.out(
        options.json
          ? JSON.stringify({ choice, scores })
          : `${table(rows)}\nChoice: ${choice ?? 'none'}`,
      );
    });
}
