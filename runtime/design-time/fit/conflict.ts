/** What is in the way of a few examples that cannot pass together. */
import { isDeepEqual, uniqueWith } from 'remeda';
import { own } from '../../brain/format/own.js';
import { defaultValue } from '../../brain/format/values.js';
import { InputAxis } from '../analysis/axis.js';
import { spelled, withNamesSpelled } from '../analysis/stand-ins.js';
import { boundsOf, subjectFor, sweepFor } from '../checks/situations.js';
import { wantedBy, type Example } from './examples.js';
import type { Fighting } from './fighting.js';
import { Line } from './lines.js';
import { cannotPass, contradiction, shutOut } from './proofs.js';
import { EFFORT, type Task } from './task.js';
import type { Conflict, Obstacle } from './terms.js';
import { unreadKeys } from './unread.js';

/** The ranks, and the Must beat, that decide against an example as the numbers are. */
function barsOf(task: Task, example: Example): Obstacle[] {
  const { name: check, compiled, readings, passes } = example;
  const { options, minScore } = compiled;
  const definitions = task.knobs.settingOf(example).options;
  const scores = options.map(
    (option, index) => new Line(definitions[index]!, option, [readings[0]![index]!]).scores[0]!,
  );
  const wanted = wantedBy(example);
  return (passes ? [] : wanted).flatMap((option): Obstacle[] => {
    const index = options.findIndex(({ id }) => id === option);
    if (option === undefined) return [{ is: 'mustBeat', check, minScore }];
    const higher = options.find(
      ({ rank }, rival) => rank > options[index]!.rank && scores[rival]! > minScore,
    );
    if (higher) return [{ is: 'rank', check, option, higher: higher.id }];
    const isLow = minScore > 0 && scores[index]! <= minScore;
    return isLow ? [{ is: 'mustBeat', check, option, minScore }] : [];
  });
}

/** A choice that is wanted on the far side of where a crossover has to stay. */
function wrongSide({ project }: Task, choice: Example, crossover: Example): Obstacle[] {
  const [wish, { check }] = [choice.check, crossover];
  if (wish.type !== 'chooses' || check.type !== 'crossover') return [];
  const { below, above } = check;
  const input = spelled(check.input!);
  if (wish.decision !== check.decision || below === undefined || above === undefined) return [];
  const sweep = sweepFor(subjectFor(project, check, [below, above]), check);
  const { definition } = sweep.key;
  const at = own(withNamesSpelled(wish.values), input) ?? defaultValue(definition);
  if (typeof at !== 'number') return [];
  const [from, to] = check.at === undefined ? boundsOf(check, sweep) : [check.at, check.at];
  const { option } = wish;
  const isPast = option === below ? at >= to : option === above && at <= from;
  if (option === undefined || !isPast) return [];
  const other = option === below ? above : below;
  const axis = new InputAxis(definition);
  const switchAt: [string, string] = axis.isInteger
    ? [String(Math.floor(from)), String(Math.ceil(to))]
    : [axis.format(from), axis.format(to)];
  const names = { check: choice.name, crossover: crossover.name };
  return [{ is: 'side', ...names, option, other, input, at: axis.format(at), switchAt }];
}

function locksOn(task: Task, examples: Example[]): Obstacle[] {
  if (task.locked.length === 0) return [];
  const { changes, unmet } = task.attempt(examples, EFFORT.part, []);
  const locked = new Set(task.locked.map((knob) => task.knobs.all[knob]!.parameter));
  const parameters = changes.map(({ parameter }) => parameter).filter((each) => locked.has(each));
  return unmet.length === 0 && parameters.length > 0 ? [{ is: 'lock', parameters }] : [];
}

export function explain(task: Task, { examples, isSmallest }: Fighting): Conflict {
  const [first, second] = examples as [Example, Example?];
  const clash = examples.length === 2 ? contradiction(task, first, second!) : undefined;
  const isProved = second ? clash !== undefined : cannotPass(task, first);
  const checks = examples.map(({ name }) => name);
  if (clash) {
    const unread = unreadKeys(task, first, second!);
    return { checks, isProved, isSmallest, obstacles: [clash, ...unread] };
  }
  const obstacles = examples.flatMap((example) => {
    const shut = example.passes ? [] : shutOut(task, example);
    return shut.length > 0 ? shut : barsOf(task, example);
  });
  if (examples.length === 2)
    obstacles.push(
      ...unreadKeys(task, first, second!),
      ...wrongSide(task, first, second!),
      ...wrongSide(task, second!, first),
    );
  obstacles.push(...locksOn(task, examples));
  return { checks, isProved, isSmallest, obstacles: uniqueWith(obstacles, isDeepEqual) };
}
