import { InvalidArgumentError, type Command } from 'commander';
import { produce } from 'immer';
import type { OptionDefinition } from '../../../runtime/brain/format/definition.js';
import { unknownName } from '../../../runtime/brain/format/suggest.js';
import {
  pathInOption,
  sharedCurveOf,
  type Parameter,
} from '../../../runtime/design-time/analysis/parameters.js';
import { describeRefusal } from '../../../runtime/design-time/analysis/refusal-wording.js';
import { solve, type Goal } from '../../../runtime/design-time/analysis/solver.js';
import { otherUsersOf } from '../../../runtime/design-time/resolve/named-curves.js';
import type { Project } from '../../../schemas/format/project.js';
import { setNumber } from '../../../schemas/variants/overrides.js';
import { aboutDecision, loadStudy, type DecisionOptions } from '../common/decision-arguments.js';
import { FORCE_HELP } from '../common/output.js';
import { nameOfParameter, readParameter } from '../common/parameter-names.js';
import { blamingArguments, CliError, EXIT, short, type Terminal } from '../common/terminal.js';
import { writeEdited } from '../common/write-edited.js';

interface SolveOptions extends DecisionOptions {
  input: string;
  between: string;
  at: number;
  change?: string;
  out?: string;
  force?: boolean;
}

function position(text: string): number {
  const value = text.endsWith('%')
    ? Number(text.slice(0, -1) || NaN) / 100
    : Number(text.trim() || NaN);
  if (!Number.isFinite(value))
    throw new InvalidArgumentError('It must be a number, such as 0.5 or 50%.');
  return value;
}

function readGoal(options: OptionDefinition[], { between, at }: SolveOptions): Goal {
  const ids = options.map(({ id }) => id);
  const names = between.split(',').map((name) => name.trim());
  if (names.length !== 2 || names[0] === names[1])
    throw new Error(`--between needs two options, as in A,B, but got "${between}".`);
  const [below = null, above = null] = names.map((name) => {
    if (ids.includes(name)) return name;
    if (name === 'none') return null;
    throw new Error(unknownName('option', name, ids));
  });
  return { below, above, at, isEitherWay: true };
}

function describeSharing(sharing?: { curve: string; alsoMoves: string[] }): string {
  if (!sharing) return '';
  const others =
    sharing.alsoMoves.length > 0 ? `, which also moves ${sharing.alsoMoves.join(', ')}` : '';
  return ` (in the named curve ${sharing.curve}${others})`;
}

export function addSolve(cli: Command, terminal: Terminal): void {
  aboutDecision(cli.command('solve'))
    .description('find the value of one parameter that puts a crossover where you want it')
    .requiredOption('--input <key>', 'the number key that the crossover is on')
    .requiredOption('--between <a,b>', 'the two options; "none" stands for no choice')
    .requiredOption('--at <value>', "where they should switch, in the key's own units", position)
    .option(
      '--change <parameter>',
      'OPTION.N.PARAM, where N is an id or a place from 0; or OPTION.weight (default: the best one)',
    )
    .option('-o, --out <file>', 'write the file with the new value')
    .option('--force', FORCE_HELP)
    .action(async (file: string, given: SolveOptions) => {
      const { loaded, study } = await loadStudy(file, given);
      const { project } = loaded.joined;
      const { decision, variant, change, out } = given;
      const { goal, only } = blamingArguments(() => {
        const { options = [] } = study.decision;
        const wanted = readGoal(options, given);
        return {
          goal: wanted,
          only: change === undefined ? undefined : readParameter(options, wanted, change),
        };
      });
      const { solutions, refusal } = solve(study, goal, only);
      if (refusal) {
        const wording = { option: (id: string | null) => id ?? 'no choice', input: short };
        throw new CliError(describeRefusal(refusal, goal, wording, change), EXIT.badFile);
      }
      const [{ parameter, value }] = solutions;
      const sharing = solutions.map((each) => {
        const curve = sharedCurveOf(study, each.parameter);
        return curve === undefined
          ? undefined
          : { curve, alsoMoves: otherUsersOf(project, curve, decision) };
      });
      if (out !== undefined) {
        const index = project.decisions![decision]!.options!.findIndex(
          ({ id }) => id === parameter.option,
        );
        const path = ['decisions', decision, 'options', index, ...pathInOption(parameter)];
        const solved = produce(project, (draft: Project) => setNumber(draft, variant, path, value));
        await writeEdited(loaded, solved, { out, force: given.force }, terminal);
      }
      const nameOf = (wanted: Parameter): string =>
        change ?? nameOfParameter(study.decision.options!, wanted);
      const choices = solutions.map((each, index) => ({
        change: nameOf(each.parameter),
        value: each.value,
        ...sharing[index],
      }));
      const lines = solutions.map(
        (each, index) =>
          `${index > 0 ? 'or ' : ''}${nameOf(each.parameter)}: ${each.parameter.value} → ${each.value}${describeSharing(sharing[index])}`,
      );
      await terminal.out(
        given.json
          ? JSON.stringify({ value, ...sharing[0], ...(!only && { choices }) })
          : lines.join('\n'),
      );
    });
}
