/** An option's scores in many situations, kept up to date as its numbers change. It uses the runtime's own curves. */
import type { CurveKind } from '../../brain/curves/curve-kind.js';
import { CURVE_KINDS } from '../../brain/curves/index.js';
import { clamp01, lerp } from '../../brain/curves/math.js';
import type { CurveDefinition, OptionDefinition } from '../../brain/format/definition.js';
import { Reader } from '../../brain/format/reader.js';
import { createJoin, type Option } from '../../brain/scoring/option.js';
import { numbersOf, type Parameter } from '../analysis/parameters.js';

class LiveCurve {
  readonly values: Float64Array;
  private readonly kind: CurveKind;
  private readonly numbers: Record<string, number>;
  private readonly keys: Record<string, unknown>[];
  private readonly shaped: Float64Array;

  constructor(
    curve: CurveDefinition = { type: 'linear' },
    readonly xs: number[],
  ) {
    this.kind = CURVE_KINDS[curve.type];
    this.numbers = numbersOf(curve);
    this.keys = ((curve.type === 'points' && curve.keys) || []).map((key) => ({ ...key }));
    this.values = new Float64Array(xs.length);
    this.shaped = new Float64Array(xs.length);
    this.update(true);
  }

  set({ name, point }: Parameter, value: number): void {
    (point === undefined ? this.numbers : this.keys[point]!)[name] = value;
    this.update(name !== 'from' && name !== 'to');
  }

  private update(isReshaped: boolean): void {
    const { xs, shaped, values, numbers } = this;
    if (isReshaped) {
      const { at } = this.kind.shape(numbers, new Reader({ keys: this.keys }));
      for (let index = 0; index < xs.length; index++)
        shaped[index] = Number.isNaN(xs[index]) ? NaN : at(xs[index]!);
    }
    const { from, to } = numbers;
    for (let index = 0; index < xs.length; index++)
      values[index] = clamp01(lerp(from!, to!, shaped[index]!));
  }
}

export class Line {
  /** One for each situation. */
  readonly scores: Float64Array;
  /** What an update costs. */
  readonly size: number;
  private weight: number;
  private readonly join: Option['join'];
  private readonly curves: LiveCurve[];
  /** The situation that each record is in. */
  private readonly situations: number[];

  /** `records` has, for each situation, what the option reads there. */
  constructor(definition: OptionDefinition, compiled: Option, records: number[][][]) {
    const all = records.flat();
    this.weight = compiled.weight;
    this.join = createJoin(compiled.combine, compiled.compensate, 1);
    this.curves = (definition.considerations ?? []).map(
      ({ curve }, place) =>
        new LiveCurve(
          curve,
          all.map((xs) => xs[place]!),
        ),
    );
    this.situations = records.flatMap((each, situation) => each.map(() => situation));
    this.scores = new Float64Array(records.length);
    this.size = all.length * (1 + this.curves.length);
    this.update();
  }

  set(parameter: Parameter, value: number): void {
    if (parameter.consideration === undefined) this.weight = value;
    else this.curves[parameter.consideration]!.set(parameter, value);
    this.update();
  }

  /** Where one of its curves is read in a situation. */
  inputsAt(consideration: number, situation: number): number[] {
    return this.curves[consideration]!.xs.filter((_, at) => this.situations[at] === situation);
  }

  private update(): void {
    const { scores, curves, situations } = this;
    const values = curves.map(() => 0.5);
    scores.fill(0);
    for (let record = 0; record < situations.length; record++) {
      for (let place = 0; place < curves.length; place++)
        values[place] = curves[place]!.values[record]!;
      const at = situations[record]!;
      scores[at] = Math.max(scores[at]!, this.weight * this.join(values));
    }
  }
}
