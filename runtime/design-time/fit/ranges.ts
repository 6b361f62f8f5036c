/** How far a fit may take a number, so that its curve keeps its direction and kind. */
import type { CurveDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import type { Interval } from '../analysis/interval.js';
import { numbersOf, usualRange, type Parameter } from '../analysis/parameters.js';

/** A change of this size is about as noticeable as one of 1 in a curve's end. */
const SCALES: Record<string, number> = {
  exponent: 3,
  steepness: 15,
  width: 0.25,
  frequency: 0.5,
  phase: 0.3,
  midpoint: 0.5,
  center: 0.4,
  threshold: 0.5,
  start: 0.8,
  end: 0.8,
};

export function scaleOf({ name, value }: Parameter): number {
  return name === 'weight' ? Math.max(value, 0.5) : (own(SCALES, name) ?? 1);
}

function keptRange({ name, value }: Parameter): Interval {
  switch (name) {
    // A weight of 0 would meet an example by taking the option away.
    case 'weight':
      return [0.05, Infinity];
    case 'exponent':
      return [value > 1 ? 1.1 : 0.2, value < 1 ? 0.9 : Infinity];
    case 'steepness':
      return value > 0 ? [1, Infinity] : value < 0 ? [-Infinity, -1] : [0, 0];
    case 'width':
      return [0.03, Infinity];
    case 'threshold':
      return [0.01, 0.99];
    // Any more, and a wave's peaks would take the place of its troughs.
    case 'frequency':
      return [
        value - Math.min(0.3, Math.abs(value) / 2),
        value + Math.min(0.3, Math.abs(value) / 2),
      ];
    case 'phase':
      return [value - 0.2, value + 0.2];
    default:
      return [-Infinity, Infinity];
  }
}

/** A number that is outside its usual range may stay there, or come nearer. */
export function fitRange(parameter: Parameter): Interval {
  const [usual, kept] = [usualRange(parameter), keptRange(parameter)];
  return [
    Math.min(parameter.value, Math.max(usual[0], kept[0])),
    Math.max(parameter.value, Math.min(usual[1], kept[1])),
  ];
}

export type CurveNumber = Pick<Parameter, 'name' | 'point' | 'value'>;

/** `high` stays at least `gap` above `low`. */
export interface Order<T> {
  low: T;
  high: T;
  gap: number;
}

function inOrder(a: CurveNumber, b: CurveNumber, gap: number): Order<CurveNumber> {
  const [low, high] = a.value <= b.value ? [a, b] : [b, a];
  return { low, high, gap: Math.min(gap, high.value - low.value) };
}

/** How far apart a curve's two ends stay. */
export const END_GAP = 0.1;

/** A level curve has no direction to keep. */
export function ordersIn(curve: CurveDefinition | undefined): Order<CurveNumber>[] {
  const numbers = numbersOf(curve);
  const named = (name: string): CurveNumber => ({ name, value: numbers[name]! });
  const orders = numbers.from === numbers.to ? [] : [inOrder(named('from'), named('to'), END_GAP)];
  if (curve?.type === 'smoothstep') orders.push(inOrder(named('start'), named('end'), 0.02));
  if (curve?.type !== 'points') return orders;
  const points = (curve.keys ?? [])
    .map(({ x, y }, point) => ({
      x: { name: 'x', point, value: x },
      y: { name: 'y', point, value: y },
    }))
    .sort((a, b) => a.x.value - b.x.value);
  const spans = points.slice(1).map((right, index) => [points[index]!, right] as const);
  const slopes = new Set(spans.map(([left, right]) => Math.sign(right.y.value - left.y.value)));
  for (const [left, right] of spans) {
    orders.push(inOrder(left.x, right.x, 0.01));
    // A level span may only tilt the way that the rest of the curve goes.
    if (left.y.value !== right.y.value || (slopes.has(1) && !slopes.has(-1)))
      orders.push(inOrder(left.y, right.y, 0.02));
    else if (slopes.has(-1) && !slopes.has(1)) orders.push(inOrder(right.y, left.y, 0));
  }
  return orders;
}
