/** Makes an answer smaller and rounder. Every example stays met throughout. */
import { unique } from 'remeda';
import { clamp, lerp } from '../../brain/curves/math.js';
import { rounded } from '../analysis/rounding.js';
import { descend } from './descent.js';
import type { Model } from './model.js';
import { bestMoves } from './search.js';

/** Keeps what a step does if all is still met, and otherwise takes it back. */
function attempt(model: Model, step: () => boolean): boolean {
  const before = [...model.values];
  if (step()) return true;
  model.setAll(before);
  return false;
}

function moveTo(model: Model, knob: number, value: number): boolean {
  if (!model.allows(knob, value)) return false;
  model.set(knob, value);
  return true;
}

const restore = (model: Model, knob: number): boolean => moveTo(model, knob, model.start[knob]!);

/** Puts back each number that the others can do without, the least changed first. */
export function prune(model: Model, end: number): void {
  const inOrder = (): number[] => model.changed.sort((a, b) => model.costOf(a) - model.costOf(b));
  for (const knob of inOrder()) attempt(model, () => restore(model, knob) && model.holds);
  for (const knob of inOrder())
    if (model.work < end)
      attempt(model, () => restore(model, knob) && descend(model, model.changed, 8));
}

/** Draws the numbers back towards where they were: together, as a pin needs, and then each alone. */
function shrink(model: Model): void {
  const knobs = model.changed;
  for (const share of [0.7, 0.4, 0.2]) {
    const { cost } = model;
    attempt(model, () => {
      for (const knob of knobs) {
        const value = lerp(model.values[knob]!, model.start[knob]!, share);
        model.set(knob, clamp(value, ...model.roomOf(knob)));
      }
      return descend(model, knobs, 8) && model.cost < cost;
    });
  }
  for (const knob of knobs) {
    let tooNear = model.start[knob]!;
    for (let round = 0; round < 7; round++) {
      const middle = (tooNear + model.values[knob]!) / 2;
      if (!attempt(model, () => moveTo(model, knob, middle) && model.holds)) tooNear = middle;
    }
  }
}

/** Looks for another number that does one's work with less, or the work of two. */
function swap(model: Model, knob: number, breadth: number, end: number): void {
  const before = [...model.values];
  if (!restore(model, knob)) return;
  const [without, others] = [[...model.values], model.changed];
  const moves = bestMoves(
    model,
    model.suspects.filter((each) => each !== knob),
    end,
  );
  model.setAll(before);
  let best = { values: before, cost: model.cost };
  for (const move of moves.slice(0, breadth)) {
    if (model.work > end) break;
    model.setAll(without);
    model.set(move.knob, move.value);
    if (!descend(model, unique([...others, move.knob]), 8)) continue;
    prune(model, end);
    if (model.changed.length <= 2) shrink(model);
    if (model.cost < best.cost) best = { values: [...model.values], cost: model.cost };
  }
  model.setAll(best.values);
}

/** The steps that a person would type, the coarsest first, for a number on a scale of about 1. */
const GRAINS = [0.05, ...Array.from({ length: 11 }, (_, index) => 10 ** -(index + 2))];

function stepOf({ knobs }: Model, knob: number, grain: number): number {
  return grain * (knobs[knob]!.scale >= 3 ? 10 : 1);
}

/** Gives a knob a value, and moves another that is round already by a step or two to allow it. */
function trade(model: Model, knob: number, value: number, other: number): boolean {
  return [1, -1, 2, -2].some((steps) => {
    const moved = rounded(model.values[other]! + steps * stepOf(model, other, GRAINS[1]!), 13);
    return attempt(
      model,
      () => moveTo(model, knob, value) && moveTo(model, other, moved) && model.holds,
    );
  });
}

/** A number that is not yet round may make up for one that is, so a pin costs one long number only. */
export function round(model: Model): void {
  const rough = new Set(model.changed);
  for (const grain of GRAINS)
    for (const knob of rough) {
      const step = stepOf(model, knob, grain);
      const now = model.values[knob]!;
      const others = grain === GRAINS[0] ? [] : [...rough].filter((each) => each !== knob);
      // The coarsest step must not make a small change much larger.
      const reach = grain === GRAINS[0] ? Math.abs(now - model.start[knob]!) / 3 : Infinity;
      const values = [Math.floor(now / step), Math.ceil(now / step)]
        .map((count) => rounded(count * step, 13))
        .filter((value) => Math.abs(value - now) <= reach)
        .sort((a, b) => Math.abs(a - now) - Math.abs(b - now));
      const isRounded = [[], others].some((helpers) =>
        values.some((value) =>
          attempt(model, () => moveTo(model, knob, value) && descend(model, helpers, 8)),
        ),
      );
      const isTraded = (): boolean =>
        model.changed.some(
          (other) => !rough.has(other) && values.some((value) => trade(model, knob, value, other)),
        );
      if (isRounded || (grain === GRAINS[1] && isTraded())) rough.delete(knob);
    }
}

export function simplify(model: Model, work: number): void {
  const end = model.work + work;
  prune(model, end);
  shrink(model);
  for (let count = Infinity; model.changed.length < count;) {
    count = model.changed.length;
    const breadth = count <= 2 ? 12 : 3;
    for (const knob of model.changed)
      if (model.work < end && model.costOf(knob) > 0) swap(model, knob, breadth, end);
  }
  shrink(model);
}
