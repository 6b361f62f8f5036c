/** The numbers that a fit may change, and every place that a change of one reaches. */
import type { OptionDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import type { Interval } from '../analysis/interval.js';
import {
  distinctParameters,
  parametersOf,
  sharedCurveOf,
  type Parameter,
} from '../analysis/parameters.js';
import { studiedDecision, type StudiedDecision } from '../analysis/study.js';
import type { CheckedProject } from '../checks/definition.js';
import { descendantsOf } from '../resolve/extends.js';
import { otherUsersOf } from '../resolve/named-curves.js';
import { fitRange, ordersIn, scaleOf, type CurveNumber, type Order } from './ranges.js';
import type { Change, Edit, Place, Target } from './terms.js';

export interface Knob extends Omit<Change, 'value'> {
  range: Interval;
  scale: number;
}

/** A decision in one variant, or in the base. */
export interface Setting {
  options: OptionDefinition[];
  /** The knob that sets a number here, by `placeKey`. */
  knobs: Map<string, number>;
}

export function placeKey({ option, consideration, point, name }: Place): string {
  return JSON.stringify([option, consideration, point, name]);
}

/** No designer's number is this, plus a knob's place. */
const MARK = 7e12 + 0.5;

function numbersIn(project: CheckedProject, { decision, variant }: Target): StudiedDecision {
  return studiedDecision({ ...project, blackboard: {} }, decision, variant);
}

/**
 * It stores a mark in each number with the real edit, and looks where the marks turn up. So what
 * variants inherit and named curves share is worked out in one place only.
 */
export class Knobs {
  readonly all: Knob[];
  readonly orders: Order<number>[] = [];
  private readonly marked: CheckedProject;
  private readonly decisions: Set<string>;
  private readonly variants: Set<string | undefined>;
  private readonly settings = new Map<string, Setting>();

  constructor(
    private readonly project: CheckedProject,
    private readonly target: Target,
    edit: Edit,
  ) {
    const subject = numbersIn(project, target);
    const users = new Map(
      subject.curveUses?.map(({ name }) => [name, otherUsersOf(project, name, target.decision)]),
    );
    this.all = distinctParameters(subject, subject.decision.options!).map((parameter) => {
      const curve = sharedCurveOf(subject, parameter);
      return {
        parameter,
        range: fitRange(parameter),
        scale: scaleOf(parameter),
        ...(curve !== undefined && { shared: { curve, alsoMoves: users.get(curve)! } }),
      };
    });
    const marks = this.all.map(({ parameter }, index) => ({ parameter, value: MARK + index }));
    this.marked = edit(project, target, marks);
    const { variants = {} } = project;
    this.decisions = new Set([target.decision, ...[...users.values()].flat()]);
    this.variants =
      target.variant === undefined
        ? new Set([undefined, ...Object.keys(variants)])
        : descendantsOf(variants, target.variant);
    // A variant that has one end of a curve for itself must not be turned round by the other.
    for (const variant of this.variants) {
      const { decisions, curves, extends: parents = [] } = own(variants, variant ?? '') ?? {};
      for (const decision of this.decisions)
        if (variant === target.variant || curves || own(decisions, decision) || parents.length > 1)
          this.keepOrders(this.settingOf({ decision, variant }));
    }
  }

  /** Whether a change could alter what a decision scores in a variant. */
  reaches({ decision = '', variant }: Partial<Target>): boolean {
    return this.decisions.has(decision) && this.variants.has(variant);
  }

  settingOf(where: Target): Setting {
    const key = JSON.stringify([where.decision, where.variant]);
    if (!this.settings.has(key)) {
      const marks = numbersIn(this.marked, where)
        .decision.options!.flatMap(parametersOf)
        .filter(({ value }) => this.all[value - MARK]);
      this.settings.set(key, {
        options: numbersIn(this.project, where).decision.options!,
        knobs: new Map(marks.map((each) => [placeKey(each), each.value - MARK])),
      });
    }
    return this.settings.get(key)!;
  }

  /** The knobs of some of the target's numbers. */
  at(places: Place[] = []): number[] {
    const { knobs } = this.settingOf(this.target);
    return [...new Set(places.flatMap((place) => knobs.get(placeKey(place)) ?? []))];
  }

  changesTo(values: readonly number[]): Change[] {
    return this.all.flatMap(({ parameter, shared }, index) =>
      values[index] === parameter.value
        ? []
        : { parameter, value: values[index]!, ...(shared && { shared }) },
    );
  }

  private keepOrders({ options, knobs }: Setting): void {
    for (const { id: option, considerations = [] } of options)
      considerations.forEach(({ curve }, consideration) => {
        const knobOf = (number: CurveNumber): number | undefined =>
          knobs.get(placeKey({ option, consideration, ...number }));
        for (const { low, high, gap } of ordersIn(curve)) {
          const [lower, upper] = [knobOf(low), knobOf(high)];
          if (lower !== undefined && upper !== undefined) this.keepApart(lower, upper, gap);
          else if (lower !== undefined) this.narrow(lower, -Infinity, high.value - gap);
          else if (upper !== undefined) this.narrow(upper, low.value + gap, Infinity);
        }
      });
  }

  private keepApart(low: number, high: number, gap: number): void {
    const isKnown = this.orders.some((each) => each.low === low && each.high === high);
    if (!isKnown) this.orders.push({ low, high, gap });
  }

  private narrow(index: number, low: number, high: number): void {
    const knob = this.all[index]!;
    const { value }: Parameter = knob.parameter;
    knob.range = [
      Math.min(value, Math.max(low, knob.range[0])),
      Math.max(value, Math.min(high, knob.range[1])),
    ];
  }
}
