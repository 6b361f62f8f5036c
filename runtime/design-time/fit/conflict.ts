/** Finds a few examples that cannot pass together, and what is in their way. */
import { isDeepEqual, uniqueWith } from 'remeda';
import { wantedBy, type Example } from './examples.js';
import { Line } from './lines.js';
import { cannotPass, contradiction, shutOut } from './proofs.js';
import { EFFORT, type Task } from './task.js';
import type { Conflict, Obstacle } from './terms.js';
import { unreadKeys } from './unread.js';

/** QuickXplain: some of `rest` that fail with `sure`, of which none can be spared. Earlier ones are preferred. */
function needed(
  canMeet: (examples: Example[]) => boolean,
  sure: Example[],
  rest: Example[],
  hasGrown = false,
): Example[] {
  if (hasGrown && !canMeet(sure)) return [];
  if (rest.length <= 1) return rest;
  const [first, second] = [rest.slice(0, rest.length >> 1), rest.slice(rest.length >> 1)];
  const ofSecond = needed(canMeet, [...sure, ...first], second, true);
  return [...needed(canMeet, [...sure, ...ofSecond], first, ofSecond.length > 0), ...ofSecond];
}

/** Each search that fails takes its whole effort, so there are only so many. */
const MOST_FAILURES = 24;

export interface Fighting {
  examples: Example[];
  isSmallest: boolean;
}

/** The examples that the nearest try left unmet are the likeliest, and then those that want the same options. */
export function searchedConflict(task: Task, examples: Example[], unmet: string[]): Fighting {
  const suspects = examples.filter(({ name }) => unmet.includes(name));
  const options = new Set(suspects.flatMap(wantedBy));
  const remoteness = (example: Example): number =>
    suspects.includes(example) ? 0 : wantedBy(example).some((id) => options.has(id)) ? 1 : 2;
  const inOrder = [...examples].sort((a, b) => remoteness(a) - remoteness(b));
  let failures = 0;
  // A short search may fail where a full one would not. Then the set is no conflict, and a longer one has a go.
  for (const effort of [EFFORT.part, EFFORT.full / 2]) {
    const canMeet = (some: Example[]): boolean => {
      if (some.every(({ passes }) => passes) || failures >= MOST_FAILURES) return true;
      const isMet = task.canMeet(some, effort);
      if (!isMet) failures += effort / EFFORT.part;
      return isMet;
    };
    const alone = suspects.find((example) => !canMeet([example]));
    const found = alone ? [alone] : needed(canMeet, [], inOrder);
    if (found.length === examples.length || !task.canMeet(found, EFFORT.full))
      return {
        examples: examples.filter((example) => found.includes(example)),
        isSmallest: failures < MOST_FAILURES,
      };
  }
  return { examples, isSmallest: false };
}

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
  if (examples.length === 2) obstacles.push(...unreadKeys(task, first, second!));
  obstacles.push(...locksOn(task, examples));
  return { checks, isProved, isSmallest, obstacles: uniqueWith(obstacles, isDeepEqual) };
}

/** A proved pair is the smallest only if each can pass alone. */
export function smallestOf(task: Task, proved: Example[]): Fighting {
  const isHopeless = (example: Example): boolean =>
    !example.passes && !task.canMeet([example], EFFORT.full / 2);
  const alone = proved.length > 1 ? proved.find(isHopeless) : undefined;
  return { examples: alone ? [alone] : proved, isSmallest: true };
}
