/** Moves some knobs together towards meeting the examples, by Levenberg–Marquardt steps within their ranges. */
import { clamp } from '../../brain/curves/math.js';
import { nearestWay, surplus, type Demand } from './demands.js';
import type { Model } from './model.js';

const NUDGE = 1e-6;
/** A lead with more to spare than this is left out of a step. */
const FAR = 0.35;
const PASSES = 8;

/** A lead near the present values: what it lacks, and how fast each knob makes that up. */
interface Row {
  lack: number;
  weight: number;
  knobs: number[];
  slopes: number[];
}

function linearised(model: Model, knobs: number[]): Row[] {
  const near = model.demands.flatMap((demand) =>
    nearestWay(demand).flatMap((lead) => {
      const { level, weight, mostOvershoot } = demand;
      const now = surplus(lead, level);
      const lack = Math.min(lead.overshoot, mostOvershoot) - now;
      const row: Row = { lack, weight, knobs: [], slopes: [] };
      return now < FAR ? { lead, level, now, row } : [];
    }),
  );
  knobs.forEach((knob, place) => {
    const [value, { scale }] = [model.values[knob]!, model.knobs[knob]!];
    const nudge = value + NUDGE * scale <= model.roomOf(knob)[1] ? NUDGE : -NUDGE;
    model.set(knob, value + nudge * scale);
    for (const { lead, level, now, row } of near) {
      const slope = (surplus(lead, level) - now) / nudge;
      // Anything so steep is a jump, which has no slope to follow.
      if (slope === 0 || Math.abs(slope) > 1e3) continue;
      row.knobs.push(place);
      row.slopes.push(slope);
    }
    model.set(knob, value);
    model.work += near.length;
  });
  return near.flatMap(({ row }) => (row.knobs.length > 0 ? row : []));
}

/** Gaussian elimination, in place. The matrix is positive definite, so it needs no pivots. */
function solved(matrix: Float64Array[], right: number[]): number[] {
  const size = right.length;
  for (let pivot = 0; pivot < size; pivot++)
    for (let row = pivot + 1; row < size; row++) {
      const [upper, lower] = [matrix[pivot]!, matrix[row]!];
      const factor = lower[pivot]! / upper[pivot]!;
      if (factor === 0) continue;
      for (let column = pivot; column < size; column++) lower[column]! -= factor * upper[column]!;
      right[row]! -= factor * right[pivot]!;
    }
  for (let row = size - 1; row >= 0; row--) {
    for (let column = row + 1; column < size; column++)
      right[row]! -= matrix[row]![column]! * right[column]!;
    right[row]! /= matrix[row]![row]!;
  }
  return right;
}

/** The least step that makes up what is lacking. Leads that it would lose, and ends that it would pass, join in turn. */
function stepFor(model: Model, knobs: number[], rows: Row[], damping: number): number[] {
  const rooms = knobs.map((knob) =>
    model.roomOf(knob).map((end) => (end - model.values[knob]!) / model.knobs[knob]!.scale),
  );
  const stopped = new Map<number, number>();
  let step = knobs.map(() => 0);
  let pressing: Row[] = [];
  for (let pass = 0, stops = 0; pass < PASSES; pass++) {
    const next = rows.filter(
      ({ lack, knobs: places, slopes }) =>
        lack > slopes.reduce((sum, slope, at) => sum + slope * step[places[at]!]!, 0),
    );
    const isSame = next.length === pressing.length && next.every((row, at) => row === pressing[at]);
    if (isSame && stops === stopped.size) break;
    [pressing, stops] = [next, stopped.size];
    const matrix = knobs.map(() => new Float64Array(knobs.length));
    const right = knobs.map(() => 0);
    for (const { lack, weight, knobs: places, slopes } of pressing)
      for (let a = 0; a < places.length; a++) {
        const [row, pull] = [matrix[places[a]!]!, weight * slopes[a]!];
        right[places[a]!]! += pull * lack;
        for (let b = 0; b < places.length; b++) row[places[b]!]! += pull * slopes[b]!;
      }
    matrix.forEach((row, place) => (row[place]! += damping));
    for (const [place, end] of stopped) [matrix[place]!.fill(0)[place], right[place]] = [1, end];
    step = solved(matrix, right).map((each, place) => {
      const kept = clamp(each || 0, rooms[place]![0]!, rooms[place]![1]!);
      if (kept !== each) stopped.set(place, kept);
      return kept;
    });
    model.work += knobs.length ** 3 / 30 + (rows.length + 20) * knobs.length;
  }
  return step;
}

function takeSteps(model: Model, knobs: number[], rounds: number, firstDamping: number): boolean {
  let [loss, damping] = [model.loss, firstDamping];
  for (let round = 0; round < rounds && knobs.length > 0; round++) {
    if (model.holds) return true;
    const [rows, before, was] = [linearised(model, knobs), [...model.values], loss];
    for (let tries = 0; tries < 4 && loss === was; tries++) {
      stepFor(model, knobs, rows, damping).forEach((step, place) => {
        const knob = knobs[place]!;
        const value = before[knob]! + step * model.knobs[knob]!.scale;
        model.set(knob, clamp(value, ...model.roomOf(knob)));
      });
      loss = Math.min(was, model.loss);
      damping = loss < was ? Math.max(damping / 5, 1e-7) : Math.max(damping * 10, 0.01);
      if (loss === was) model.setAll(before);
    }
    if (loss > 0.97 * was) break;
    // One that is closing in fast is nearly there.
    if (loss < was / 20) round--;
  }
  return model.holds;
}

/** A miss of less than this is closed without aiming past any margin. */
const HAIR = 1e-3;

/** Says whether all is met. It stops there, so it changes no more than it must. */
export function descend(model: Model, knobs: number[], rounds = 12): boolean {
  if (takeSteps(model, knobs, rounds, 0.01)) return true;
  const isNear = (demand: Demand): boolean =>
    nearestWay(demand).every((lead) => surplus(lead, demand.level) > -HAIR);
  if (knobs.length === 0 || !model.demands.every(isNear)) return false;
  // A pin has so little room that the pull of any other lead would hold it off.
  for (const demand of model.demands) demand.mostOvershoot = 1e-10;
  const isMet = takeSteps(model, knobs, 4, 1e-4);
  for (const demand of model.demands) demand.mostOvershoot = Infinity;
  return isMet;
}
