/** What rules out an example, or two together, whatever numbers a fit chooses. */
import { isDeepEqual } from 'remeda';
import type { CurveDefinition } from '../../brain/format/definition.js';
import { TIE } from '../../brain/scoring/ranking.js';
import { numbersOf } from '../analysis/parameters.js';
import { wantedBy, type Example } from './examples.js';
import { reachOfScore } from './reach.js';
import type { Task } from './task.js';
import type { Obstacle } from './terms.js';

function indexOf({ compiled }: Example, id: string | undefined): number {
  return compiled.options.findIndex((option) => option.id === id);
}

/** The wanted options that are shut out wherever the check was read. */
export function shutOut(task: Task, example: Example): Obstacle[] {
  const check = example.name;
  return wantedBy(example).flatMap((option): Obstacle | [] => {
    const index = indexOf(example, option);
    if (option === undefined || example.readings.some((each) => each[index]!.length > 0)) return [];
    const { when = '', each: list = '' } = task.knobs.settingOf(example).options[index]!;
    return example.withoutRecords.includes(option)
      ? { is: 'emptyList', check, option, list }
      : { is: 'gate', check, option, when };
  });
}

export function cannotPass(task: Task, example: Example): boolean {
  const { options, minScore } = example.compiled;
  // A crossover is read at a few places only, and a gate may open between them.
  if (example.windows)
    return (
      minScore >= 0 &&
      shutOut(task, example).some(
        (obstacle) =>
          obstacle.is === 'emptyList' ||
          (obstacle.is === 'gate' && example.steadyGates.includes(obstacle.option)),
      )
    );
  const wanted = indexOf(example, wantedBy(example)[0]);
  const rank = options[wanted]?.rank ?? -Infinity;
  const most = wanted < 0 ? Infinity : reachOfScore(task, example, wanted)[1];
  return (
    most <= minScore ||
    options.some((rival, index) => {
      if (index === wanted || rival.rank < rank) return false;
      const [least] = reachOfScore(task, example, index);
      return rival.rank > rank ? least > minScore : least > most + TIE;
    })
  );
}

const RISING = new Set(['linear', 'easeIn', 'easeOut', 'smoothstep', 'step']);

/** 1 or -1 for a curve that only rises or only falls however it is fitted. */
function directionOf(curve: CurveDefinition = { type: 'linear' }): number {
  const { from, to, steepness } = numbersOf(curve);
  const shape = curve.type === 'logistic' ? Math.sign(steepness!) : Number(RISING.has(curve.type));
  return shape * Math.sign(to! - from!);
}

/** Whether an option scores at least as much in one check as in another. */
function isNoLower(task: Task, index: number, one: Example, other: Example): boolean {
  if (index < 0) return true;
  const { considerations = [] } = task.knobs.settingOf(one).options[index]!;
  const directions = considerations.map(({ curve }) => directionOf(curve));
  return other.readings[0]![index]!.every((lower) =>
    one.readings[0]![index]!.some((higher) =>
      higher.every((x, at) => Object.is(x, lower[at]) || (x - lower[at]!) * directions[at]! > 0),
    ),
  );
}

/** If `a`'s option beats `b`'s in `a`, and things only get better for it in `b`, it beats it there too. */
export function contradiction(task: Task, a: Example, b: Example): Obstacle | undefined {
  if (a.windows || b.windows || task.knobs.settingOf(a) !== task.knobs.settingOf(b)) return;
  const wanted = [...wantedBy(a), ...wantedBy(b)];
  const [first = -1, second = -1] = wanted.map((id) => indexOf(a, id));
  if (first === second || !isNoLower(task, first, b, a) || !isNoLower(task, second, a, b)) return;
  const isSame = [first, second].every((index) =>
    isDeepEqual(a.readings[0]![index], b.readings[0]![index]),
  );
  return { is: isSame ? 'sameSituation' : 'direction', options: wanted.flatMap((id) => id ?? []) };
}

/** One example that cannot pass, or else two that cannot together. */
export function provedConflict(task: Task, examples: Example[]): Example[] | undefined {
  const failing = examples.filter(({ passes }) => !passes);
  const alone = failing.find((example) => cannotPass(task, example));
  if (alone) return [alone];
  for (const one of failing) {
    const other = examples.find((each) => contradiction(task, one, each));
    if (other) return examples.filter((each) => each === one || each === other);
  }
  return undefined;
}
