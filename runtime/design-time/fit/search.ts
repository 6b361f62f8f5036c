/** Finds values that meet the examples, taking in one more number at a time. */
import { unique } from 'remeda';
import { clamp, lerp } from '../../brain/curves/math.js';
import { nextRandom } from '../../brain/state/random.js';
import { RANDOM } from '../../brain/state/state.js';
import { LEVELS } from './demands.js';
import { descend } from './descent.js';
import type { Model } from './model.js';

const STRIDES = [0.02, 0.06, 0.15, 0.3];
const ACROSS = 6;
const MOST_SHAKEN = 40;

export interface Move {
  knob: number;
  value: number;
  loss: number;
}

/** Each knob's best value while the others stand still, the best first. It sees past steps and level stretches. */
export function bestMoves(model: Model, knobs: number[], end: number, shift = 0): Move[] {
  const [before, lost] = [model.loss, model.lostLeads];
  const moves = knobs.flatMap((knob) => {
    if (model.work > end) return [];
    const jumps = unique(model.jumpsFor(knob, lost)).slice(0, ACROSS).filter(Number.isFinite);
    const [now, room, { scale }] = [model.values[knob]!, model.roomOf(knob), model.knobs[knob]!];
    const near = STRIDES.flatMap((stride) => [now - stride * scale, now + stride * scale]);
    const far = Array.from({ length: ACROSS + 2 }, (_, step) =>
      lerp(...room, (step - shift) / ACROSS),
    );
    let best: (Move & { worth: number }) | undefined;
    for (const value of unique(
      [...near, ...far, ...jumps, ...jumps.map((x) => x + 0.005)].map((each) =>
        clamp(each, ...room),
      ),
    )) {
      model.set(knob, value);
      const loss = model.loss;
      const worth = (before - loss) / Math.max(1, model.costOf(knob));
      if (worth > (best?.worth ?? 0)) best = { knob, value, loss, worth };
    }
    model.set(knob, now);
    // Close to the answer, every stride is too long, but a descent may still want this knob.
    return best ?? { knob, value: now, loss: before, worth: 0 };
  });
  return moves.sort((a, b) => b.worth - a.worth);
}

class Search {
  private readonly dice = { cells: Array.from({ length: RANDOM + 1 }, () => 0) };

  constructor(private readonly model: Model) {}

  private random(): number {
    return nextRandom(this.dice);
  }

  /** Tries the few best moves, each with a descent of all that has changed, and keeps the best. */
  private grow(end: number): void {
    const { model } = this;
    const [before, changed] = [[...model.values], model.changed];
    let best = { values: before, loss: model.loss };
    for (const { knob, value } of bestMoves(model, model.suspects, end, this.random()).slice(
      0,
      3,
    )) {
      model.set(knob, value);
      if (descend(model, unique([...changed, knob]), 6)) return;
      const { loss } = model;
      if (loss < best.loss) best = { values: [...model.values], loss };
      model.setAll(before);
    }
    model.setAll(best.values);
  }

  /** Some ways out need several numbers at once, as when two of an option's curves are 0. */
  private shake(strength: number): void {
    const { model } = this;
    const shaken = model.suspects
      .map((knob) => ({ knob, order: this.random() }))
      .sort((a, b) => a.order - b.order)
      .slice(0, MOST_SHAKEN)
      .map(({ knob }) => knob);
    for (const knob of shaken) {
      const stride = (2 * this.random() - 1) * strength * model.knobs[knob]!.scale;
      const from = lerp(model.values[knob]!, model.start[knob]!, Math.min(1, 3 * strength));
      model.set(knob, clamp(from + stride, ...model.roomOf(knob)));
    }
    descend(model, unique([...model.changed, ...shaken]), 20);
  }

  /** If it fails, it leaves the values that came nearest. */
  run(work: number): boolean {
    const { model } = this;
    const end = model.work + work;
    let nearest = { values: [...model.values], loss: Infinity };
    for (let stalls = 0; !model.holds && model.work < end && model.suspects.length > 0;) {
      const before = model.loss;
      this.grow(end);
      if (model.holds) break;
      const loss = model.plainLoss;
      if (loss < nearest.loss) nearest = { values: [...model.values], loss };
      if (model.loss < 0.85 * before) continue;
      for (const demand of model.unmet) demand.weight = Math.min(demand.weight * 3, 1000);
      if (++stalls % 3 === 0) this.shake(Math.min(0.02 * stalls, 0.4));
    }
    for (const demand of model.demands) demand.weight = 1;
    if (!model.holds) model.setAll(nearest.values);
    return model.holds;
  }
}

/** An example may have settled for less only because another was in the way. */
function regainMargins(model: Model, asked: number[], searcher: Search, work: number): void {
  const end = model.work + work;
  model.demands.forEach((demand, index) => {
    const [values, settled] = [[...model.values], demand.level];
    for (const level of LEVELS.filter((each) => each > settled && each <= asked[index]!)) {
      demand.level = level;
      if (model.holds) return;
      if (model.work < end && (descend(model, model.changed) || searcher.run(work / 8))) return;
      model.setAll(values);
    }
    demand.level = settled;
  });
}

/** Where the full margin cannot be had, the examples that lack it settle for less. */
export function search(model: Model, work: number): boolean {
  const searcher = new Search(model);
  if (searcher.run(work / 2)) return true;
  const asked = model.demands.map(({ level }) => level);
  for (let round = 1; round <= LEVELS.length; round++) {
    for (const demand of round < LEVELS.length ? model.unmet : model.demands)
      demand.level = LEVELS.find((level) => level < demand.level) ?? 0;
    if (!descend(model, model.changed) && !searcher.run(work / 2 / LEVELS.length)) continue;
    regainMargins(model, asked, searcher, work / 4);
    return true;
  }
  return false;
}
