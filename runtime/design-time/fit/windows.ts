/** Short stretches of a key. If one option wins at the start of one and the other at its end, they switch within it. */
import { range } from 'remeda';
import { clamp, lerp } from '../../brain/curves/math.js';
import { InputAxis } from '../analysis/axis.js';
import type { Interval } from '../analysis/interval.js';
import type { Sweep } from '../analysis/sweep.js';
import { BOUND_SLACK } from '../checks/situations.js';

export interface Window {
  ends: [number, number];
  /** As a share of the key's range. Nothing for two whole values, which have no length between them. */
  width?: number;
  /** A little way out, where the two must have parted. Only a very short window has these. */
  flanks?: [number, number];
  /** The most of the full margin that it gives. It is less near a bound. */
  level: number;
}

const CELLS = 16;
/** These are shares of the key's range. */
const SHORT = 0.004;
const FLANK = 0.005;
const MOST_INSET = 0.02;
/** Of its label's last digit, how near to its pin a crossover is brought. */
const PIN_AIM = 0.005;

/** Round a pin, as far as the label reads the same. */
function aimAt(pin: number, { key }: Sweep, [from, to]: Interval): Interval {
  const axis = new InputAxis(key.definition);
  const end = (at: number): number =>
    axis.format(at) === axis.format(pin) ? clamp(at, from, to) : pin;
  return [end(pin - axis.lastDigit * PIN_AIM), end(pin + axis.lastDigit * PIN_AIM)];
}

/** `now` is where the crossover is, if it passes. `placeOf` gives a position's number. */
export function windowsOf(
  sweep: Sweep,
  bounds: Interval,
  pin: number | undefined,
  now: number | undefined,
  placeOf: (position: number) => number,
): Window[] {
  const whole = sweep.range[1] - sweep.range[0];
  const places = (low: number, high: number): [number, number] => [
    placeOf(clamp(low, ...sweep.range)),
    placeOf(clamp(high, ...sweep.range)),
  ];
  if (sweep.isInteger) {
    const [first, last] = [Math.ceil(bounds[0] - 0.5), Math.floor(bounds[1] + 0.5)];
    const count = clamp(last - first, 0, CELLS);
    const at = (step: number): number => Math.round(lerp(first, last, step / count));
    const steps = range(0, count).map((step) => places(at(step), at(step + 1)));
    if (now !== undefined) steps.push(places(now - 0.5, now + 0.5));
    return steps.map((ends) => ({ ends, level: 1 }));
  }

  const slack = (BOUND_SLACK * whole) / 2;
  function window(low: number, high: number, level: number): Window {
    const width = (high - low) / whole;
    const flanks = width < SHORT ? places(low - FLANK * whole, high + FLANK * whole) : undefined;
    return { ends: places(low, high), width, flanks, level };
  }
  const around = (at: number, reach: number, [low, high]: Interval, level: number): Window =>
    window(Math.max(at - reach, low - slack), Math.min(at + reach, high + slack), level);

  if (pin !== undefined) {
    const [low, high] = aimAt(pin, sweep, bounds);
    const isOff = now !== undefined && (now < low - slack || now > high + slack);
    // One that is off by less than its check minds may stay there, or come back.
    const [from, to] = isOff ? [Math.min(low, now), Math.max(high, now)] : [low, high];
    return [window(from - slack, to + slack, 1)];
  }
  const [from, to] = bounds;
  const inset = Math.min(0.15 * (to - from), MOST_INSET * whole);
  const inner: Interval = [from + inset, to - inset];
  if (to - from < SHORT * whole)
    return [window(inner[0] - slack, inner[1] + slack, 1), window(from - slack, to + slack, 0)];
  const cells = clamp(Math.floor((inner[1] - inner[0]) / (SHORT * whole)), 2, CELLS);
  const at = (step: number): number => lerp(...inner, step / cells);
  // They overlap, so that a crossover is well inside one of them.
  const windows = range(0, cells - 1).map((step) => window(at(step), at(step + 2), 1));
  windows.push(window(from + inset / 4, at(1), 0.3), window(at(cells - 1), to - inset / 4, 0.3));
  windows.push(window(from - slack, at(0), 0), window(at(cells), to + slack, 0));
  if (now === undefined) return windows;
  // A region may be thinner than a cell.
  const isInner = now > inner[0] && now < inner[1];
  return [...windows, around(now, 1e-5 * whole, isInner ? inner : bounds, Number(isInner))];
}
