/** Two examples that differ in a key which their options do not read, and the curves that would read it. */
import { isDeepEqual } from 'remeda';
import type { ConsiderationDefinition, KeyDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { defaultValue, rangeOf } from '../../brain/format/values.js';
import { namesInOption } from '../analysis/named-keys.js';
import { withNamesSpelled } from '../analysis/stand-ins.js';
import { subjectFor } from '../checks/situations.js';
import { wantedBy, type Example } from './examples.js';
import type { Task } from './task.js';
import type { Obstacle, Offer } from './terms.js';

interface Difference {
  name: string;
  key: KeyDefinition;
  values: unknown[];
}

/** The keys that differ, and that no curve of a wanted option reads. A key that no option reads comes first. */
function differences(task: Task, pair: Example[]): Difference[] {
  const setting = task.knobs.settingOf(pair[0]!);
  if (pair.some((each) => each.windows || task.knobs.settingOf(each) !== setting)) return [];
  const wanted = pair.flatMap(wantedBy);
  if (wanted[0] === wanted[1]) return [];
  // A gate that is open in both tells them apart no better than nothing does.
  const read = setting.options
    .filter(({ id }) => wanted.includes(id))
    .flatMap((option) => namesInOption({ ...option, when: undefined }));
  const given = pair.map(({ check }) => withNamesSpelled(check.values));
  const values = Object.assign({}, ...given) as Record<string, unknown>;
  const { blackboard } = subjectFor(task.project, { ...pair[0]!.check, values }, []);
  const readByAny = new Set(setting.options.flatMap(namesInOption));
  return Object.keys(values)
    .filter((name) => !read.includes(name))
    .map((name) => {
      const key = blackboard[name]!;
      return { name, key, values: given.map((each) => own(each, name) ?? defaultValue(key)) };
    })
    .filter(({ values: [a, b] }) => !isDeepEqual(a, b))
    .sort((a, b) => Number(readByAny.has(a.name)) - Number(readByAny.has(b.name)));
}

export function unreadKeys(task: Task, ...pair: [Example, Example]): Obstacle[] {
  const keys = differences(task, pair).map(({ name }) => name);
  const options = pair.flatMap(wantedBy).flatMap((id) => id ?? []);
  return keys.length > 0 ? [{ is: 'unread', keys, options }] : [];
}

type Input = Pick<ConsiderationDefinition, 'input' | 'range'> & { xs: number[] };

/** What a curve could read to tell the two apart, and where each then lies on it. */
function inputFor({ name, key, values }: Difference): Input | undefined {
  if (key.type === 'string') {
    const text = values.find((each) => each !== '' && !/["\\]/.test(String(each)));
    const xs = values.map((each) => Number(each === text));
    return text === undefined ? undefined : { input: `${name} == "${text as string}"`, xs };
  }
  if (key.type !== 'number' && key.type !== 'boolean') return undefined;
  const [a, b] = values.map(Number) as [number, number];
  const [low, high] = key.type === 'number' ? rangeOf(key) : [0, 1];
  const range: [number, number] = [Math.min(a, b), Math.max(a, b)];
  const isTold = range[0] >= low && range[1] <= high && range[1] - range[0] >= 0.1 * (high - low);
  // A stand-in's range is the chart's, which a game does not have.
  if (isTold && !/[.(]/.test(name)) return { input: name, xs: [a, b] };
  return { input: name, range: isTold ? [low, high] : range, xs: [a, b] };
}

const MOST_KEYS = 3;

/**
 * The likeliest first. A curve can only be added to the base, so for a variant it is level there and
 * changes no score, and the fit then tilts it in the variant.
 */
export function curvesFor(task: Task, pair: Example[]): Omit<Offer, 'isEnough'>[] {
  const { options } = task.knobs.settingOf(pair[0]!);
  const inputs = differences(task, pair).flatMap((each) => {
    const input = inputFor(each);
    return input ? { key: each.name, ...input } : [];
  });
  return inputs.slice(0, MOST_KEYS).flatMap(({ key, xs, ...input }) =>
    pair.flatMap((example, side) => {
      const option = options.find(({ id }) => id === wantedBy(example)[0]);
      if (!option) return [];
      const { id, combine = 'product', compensate, considerations = [] } = option;
      const level = considerations.length > 0 && ['sum', 'max'].includes(combine) ? 0 : 1;
      const isNeutral = considerations.length === 0 || (combine !== 'mean' && !compensate);
      const tilted = xs[side]! > xs[1 - side]! ? { from: 0.5, to: 1 } : { from: 1, to: 0.5 };
      const ends = [
        ...(task.request.variant === undefined ? [tilted] : []),
        ...(isNeutral ? [{ from: level, to: level }] : []),
      ];
      return ends.map((each) => ({
        option: id,
        key,
        consideration: { ...input, curve: { type: 'linear' as const, ...each } },
      }));
    }),
  );
}
