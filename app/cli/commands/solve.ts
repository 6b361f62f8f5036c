import { InvalidArgumentError, type Command } from 'commander';
import { firstBy } from 'remeda';
import type { OptionDefinition } from '../../../runtime/brain/format/definition.js';
import { unknownName } from '../../../runtime/brain/format/suggest.js';
import { findCrossovers } from '../../../runtime/design-time/analysis/crossovers.js';
import {
  sharedCurveOf,
  withParameter,
  type Parameter,
} from '../../../runtime/design-time/analysis/parameters.js';
import { describeRefusal } from '../../../runtime/design-time/analysis/refusal-wording.js';
import { solve, type Goal, type Solution } from '../../../runtime/design-time/analysis/solver.js';
import { fixedSweepOf, type Study } from '../../../runtime/design-time/analysis/study.js';
import { hasPins, pinsMovedBy } from '../../../runtime/design-time/fit/pins.js';
import type { Change, Target } from '../../../runtime/design-time/fit/terms.js';
import { otherUsersOf } from '../../../runtime/design-time/resolve/named-curves.js';
import { moveCrossover, withChanges } from '../../../schemas/fit/index.js';
import type { Project } from '../../../schemas/format/project.js';
import { aboutDecision, loadStudy, type DecisionOptions } from '../common/decision-arguments.js';
import { FORCE_HELP } from '../common/output.js';
import { describeSharing, nameOfParameter, readParameter } from '../common/parameter-names.js';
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

/** No one number can do it without moving a pin, so several change. */
function movedAroundPins(project: Project, study: Study, target: Target, goal: Goal): Change[] {
  const { input, situation } = study;
  const moved = moveCrossover(project, { ...target, input, situation, ...goal, isThorough: true });
  if (!moved.ok) throw new CliError(moved.reason, EXIT.badFile);
  return moved.changes;
}

/** The goal, with its two options on the sides where a solution has them. */
function asSolved(study: Study, { parameter, value }: Solution, { at }: Goal): Goal {
  const { crossovers } = findCrossovers(fixedSweepOf(withParameter(study, parameter, value)));
  return { ...firstBy(crossovers, (each) => Math.abs(each.at - at))!, at };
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
      const { solutions: found, refusal } = solve(study, goal, only);
      if (refusal) {
        const wording = { option: (id: string | null) => id ?? 'no choice', input: short };
        throw new CliError(describeRefusal(refusal, goal, wording, change), EXIT.badFile);
      }
      const target = { decision, variant };
      const pinsMoved = (each: Solution): string[] =>
        hasPins(project) ? pinsMovedBy(project, withChanges(project, target, [each])) : [];
      const solutions = found.filter((each) => pinsMoved(each).length === 0);
      const nameOf = (wanted: Parameter): string =>
        change ?? nameOfParameter(study.decision.options!, wanted);
      async function write(changes: Change[]): Promise<void> {
        if (out === undefined) return;
        const solved = withChanges(project, target, changes);
        await writeEdited(loaded, solved, { out, force: given.force }, terminal);
      }
      const [best] = solutions;
      if (!best && only)
        throw new CliError(
          `Changing ${change} would move the pinned crossover "${pinsMoved(found[0])[0]}". Leave out --change, and it stays.`,
          EXIT.badFile,
        );
      if (!best) {
        const moved = movedAroundPins(project, study, target, asSolved(study, found[0], goal));
        await write(moved);
        const changes = moved.map(({ parameter, value, shared }) => ({
          change: nameOf(parameter),
          from: parameter.value,
          to: value,
          ...shared,
        }));
        const lines = changes.map(
          (each, index) =>
            `${index > 0 ? 'and ' : ''}${each.change}: ${each.from} → ${each.to}${describeSharing(moved[index]!.shared)}`,
        );
        return terminal.out(
          given.json ? JSON.stringify({ value: changes[0]?.to, changes }) : lines.join('\n'),
        );
      }
      const { value } = best;
      const sharing = solutions.map((each) => {
        const curve = sharedCurveOf(study, each.parameter);
        return curve === undefined
          ? undefined
          : { curve, alsoMoves: otherUsersOf(project, curve, decision) };
      });
      await write([best]);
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
