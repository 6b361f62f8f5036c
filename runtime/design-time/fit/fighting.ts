/** Finds a few examples that cannot pass together. */
import { firstBy } from 'remeda';
import { shortfall } from './demands.js';
import { wantedBy, type Example } from './examples.js';
import { Model } from './model.js';
import { EFFORT, MOST_WORK, type Task } from './task.js';

export interface Fighting {
  examples: Example[];
  isSmallest: boolean;
}

/** So many of the examples that were left unmet are tried alone, and with each other example. */
const MOST_SUSPECTS = 3;

/** A search that succeeds is quick, so it pays to look for one or two first. */
function fewest(
  task: Task,
  examples: Example[],
  suspects: Example[],
  end: number,
): Example[] | undefined {
  const pairs = suspects.flatMap((one) =>
    examples.flatMap((other) => (one === other ? [] : [[one, other]])),
  );
  const fails = (some: Example[]): boolean =>
    task.work < end && !task.canMeet(some, EFFORT.part) && !task.canMeet(some, EFFORT.full / 2);
  return [...suspects.map((one) => [one]), ...pairs].find(fails);
}

/** Takes in the example that the numbers so far fail worst, until there are no such numbers. It may meet them all. */
function grown(
  task: Task,
  examples: Example[],
  first: Example,
  end: number,
): { some: Example[] } | { values: number[] } {
  const all = new Model(task.knobs, examples, task.locked);
  for (const demand of all.demands) demand.level = 0;
  const some = [first];
  for (let values: number[] | undefined; task.work < end;) {
    values = task.valuesFor(some, EFFORT.full / 2, values);
    if (!values) return { some };
    all.setAll(values);
    const options = new Set(some.flatMap(wantedBy));
    const next = firstBy(
      all.unmet.filter(({ example }) => !some.includes(example)),
      ({ example }) => !wantedBy(example).some((id) => options.has(id)),
      [shortfall, 'desc'],
    );
    if (!next) return { values };
    some.push(next.example);
  }
  return { some: examples };
}

/** On the way it may come upon values that meet them all after all. */
export function searchedConflict(
  task: Task,
  examples: Example[],
  unmet: string[],
): Fighting | { values: number[] } {
  const inOrder = (some: Example[]): Example[] => examples.filter((each) => some.includes(each));
  const suspects = examples.filter(({ name }) => unmet.includes(name)).slice(0, MOST_SUSPECTS);
  const few = fewest(task, examples, suspects, task.work + MOST_WORK / 4);
  const end = task.work + MOST_WORK;
  const found = few ? { some: few } : grown(task, examples, suspects[0]!, end);
  if ('values' in found) return found;

  let { some } = found;
  for (const spared of found.some) {
    if (task.work > end) return { examples: inOrder(some), isSmallest: false };
    const rest = some.filter((each) => each !== spared);
    if (!task.canMeet(rest, EFFORT.full / 4)) some = rest;
  }
  // Those searches were shorter, and may have missed an answer.
  const isReal = some === found.some || !task.canMeet(some, EFFORT.full);
  return { examples: inOrder(isReal ? some : found.some), isSmallest: isReal };
}

/** A proved pair is the smallest only if each can pass alone. */
export function smallestOf(task: Task, proved: Example[]): Fighting {
  const isHopeless = (example: Example): boolean =>
    !example.passes && !task.canMeet([example], EFFORT.full / 2);
  const alone = proved.length > 1 ? proved.find(isHopeless) : undefined;
  return { examples: alone ? [alone] : proved, isSmallest: true };
}
