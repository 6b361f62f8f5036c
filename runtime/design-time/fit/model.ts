/** Some examples, and how well the knobs' present values meet them. */
import { sumBy } from 'remeda';
import type { Interval } from '../analysis/interval.js';
import { parametersOf, type Parameter } from '../analysis/parameters.js';
import {
  demandOf,
  isMet,
  LEVELS,
  nearestWay,
  shortfall,
  surplus,
  type Demand,
  type Lead,
} from './demands.js';
import type { Example } from './examples.js';
import { placeKey, type Knob, type Knobs, type Setting } from './knobs.js';
import { Line } from './lines.js';
import type { Order } from './ranges.js';

/** The work of a change beside that on its scores. */
const CALL = 100;

export class Model {
  readonly knobs: Knob[];
  readonly start: readonly number[];
  readonly values: number[];
  readonly demands: Demand[] = [];
  /** The knobs that are not locked, and that some example depends on. */
  readonly free: number[];
  /** What one change and one measuring cost. */
  readonly size: number;
  /** Counted in place of time, so that a fit gives the same answer on any machine. */
  work = 0;
  private readonly uses: { line: Line; parameter: Parameter }[][];
  private readonly orders: Order<number>[][];
  private readonly leadCount: number;

  constructor(knobs: Knobs, examples: Example[], locked: number[]) {
    this.knobs = knobs.all;
    this.start = knobs.all.map(({ parameter }) => parameter.value);
    this.values = [...this.start];
    this.uses = knobs.all.map(() => []);
    this.orders = knobs.all.map(() => []);
    for (const order of knobs.orders)
      for (const knob of [order.low, order.high]) this.orders[knob]!.push(order);
    const groups = new Map<Setting, Example[]>();
    for (const example of examples) {
      const setting = knobs.settingOf(example);
      groups.set(setting, [...(groups.get(setting) ?? []), example]);
    }
    for (const [setting, group] of groups) this.add(setting, group);
    this.free = [...this.knobs.keys()].filter((knob) => {
      const [low, high] = this.knobs[knob]!.range;
      return low < high && !locked.includes(knob) && this.uses[knob]!.length > 0;
    });
    this.leadCount = sumBy(this.demands, ({ ways }) => sumBy(ways, ({ leads }) => leads.length));
    const changes = sumBy(this.uses.flat(), ({ line }) => line.size) / (this.uses.length || 1);
    this.size = this.leadCount + changes + CALL;
  }

  private add({ options, knobs }: Setting, examples: Example[]): void {
    const readings = examples.flatMap((example) => example.readings);
    const scores = options.map((option, index) => {
      const records = readings.map((reading) => reading[index]!);
      const line = new Line(option, examples[0]!.compiled.options[index]!, records);
      for (const parameter of line.size > 0 ? parametersOf(option) : [])
        this.uses[knobs.get(placeKey(parameter)) ?? -1]?.push({ line, parameter });
      return line.scores;
    });
    let first = 0;
    for (const example of examples) {
      const demand = demandOf(example, scores, first);
      // No numbers should change just to keep a third option far from a pin.
      const levels = LEVELS.slice(Number('at' in example.check));
      if (example.isKept) demand.level = levels.find((level) => isMet(demand, level)) ?? 0;
      this.demands.push(demand);
      first += example.readings.length;
    }
  }

  set(knob: number, value: number): void {
    if (value === this.values[knob]) return;
    this.values[knob] = value;
    this.work += CALL;
    for (const { line, parameter } of this.uses[knob]!) {
      // A variant with two parents takes a number from the first until the second has its own.
      line.set(parameter, value === this.start[knob] ? parameter.value : value);
      this.work += line.size;
    }
  }

  setAll(values: readonly number[]): void {
    values.forEach((value, knob) => this.set(knob, value));
  }

  /** Where a knob may go while the others stand still. */
  roomOf(knob: number): Interval {
    let [least, most] = this.knobs[knob]!.range;
    for (const { low, high, gap } of this.orders[knob]!) {
      // Rounding in the sum must not shut out a value such as 0.3.
      const apart = gap * (1 - 1e-9);
      if (low === knob) most = Math.min(most, this.values[high]! - apart);
      else least = Math.max(least, this.values[low]! + apart);
    }
    return [Math.min(least, this.values[knob]!), Math.max(most, this.values[knob]!)];
  }

  allows(knob: number, value: number): boolean {
    const [least, most] = this.roomOf(knob);
    return value >= least && value <= most;
  }

  get loss(): number {
    this.work += this.leadCount;
    let sum = 0;
    for (const demand of this.demands) sum += demand.weight * shortfall(demand);
    return sum;
  }

  /** Without the weights, so that it can be compared over a whole search. */
  get plainLoss(): number {
    return sumBy(this.demands, shortfall);
  }

  get holds(): boolean {
    this.work += this.leadCount / 2;
    return this.demands.every((demand) => isMet(demand));
  }

  get unmet(): Demand[] {
    return this.demands.filter((demand) => !isMet(demand));
  }

  get changed(): number[] {
    return this.free.filter((knob) => this.values[knob] !== this.start[knob]);
  }

  get lostLeads(): Lead[] {
    return this.unmet.flatMap((demand) =>
      nearestWay(demand).filter((lead) => surplus(lead, demand.level) < 0),
    );
  }

  /** The knobs of the options that win or lose where they should not. */
  get suspects(): number[] {
    const lines = new Set(this.lostLeads.flatMap(({ ahead, behind }) => [ahead, behind]));
    return this.free.filter((knob) => this.uses[knob]!.some(({ line }) => lines.has(line.scores)));
  }

  /** For a knob that may place a jump, the inputs at which its curve is read in these leads. */
  jumpsFor(knob: number, leads: Lead[]): number[] {
    return this.uses[knob]!.flatMap(({ line, parameter: { name, consideration } }) =>
      name === 'threshold' || name === 'x'
        ? leads
            .filter(({ ahead, behind }) => ahead === line.scores || behind === line.scores)
            .flatMap(({ situation, jumpAt = situation }) => line.inputsAt(consideration!, jumpAt))
        : [],
    );
  }

  /** A number counts as 1, and more if it goes far or is of a named curve. */
  costOf(knob: number, value = this.values[knob]!): number {
    const { scale, shared } = this.knobs[knob]!;
    if (value === this.start[knob]) return 0;
    return 1 + Math.abs(value - this.start[knob]!) / scale + (shared ? 0.3 : 0);
  }

  get cost(): number {
    return sumBy(this.free, (knob) => this.costOf(knob));
  }
}
