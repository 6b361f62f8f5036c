/** The handles of each curve type. Here x runs from 0 to 1, and y is the curve's value. */
import { clamp, clamp01, lerp } from '../../../../runtime/brain/curves/math.js';
import type {
  CurveDefinition,
  CurveKey,
  CurveType,
} from '../../../../runtime/brain/format/definition.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import type { Consideration } from '../../../../runtime/brain/scoring/consideration.js';
import { curveEndAt } from '../../../../runtime/design-time/analysis/curve-ends.js';
import { numbersOf } from '../../../../runtime/design-time/analysis/parameters.js';
import type { Point } from '../../../../schemas/format/editor.js';

export interface CurveHandle extends Point {
  label: string;
  moves: 'horizontal' | 'vertical' | 'freely';
  /** The other end of the line that it hangs on. */
  stem?: Point;
  /** Its point's index, in a `points` curve. */
  point?: number;
  /** The numbers that put it here, by their paths from the curve. */
  moveTo: (to: Point) => [Path, number][];
}

/** A logistic curve is 88% of the way up, this far past its midpoint at a steepness of 1. */
const LOGISTIC_REACH = 2;
const LOGIT_PROBE = 0.9;
const TANGENT_REACH = 0.12;
const LEAST_GAP = 0.01;

class Handles {
  private readonly numbers: Record<string, number>;

  constructor(
    private readonly definition: CurveDefinition,
    private readonly compiled: Consideration,
  ) {
    this.numbers = numbersOf(definition);
  }

  private number(name: string): number {
    return this.numbers[name]!;
  }

  private valueOf(shape: number): number {
    return lerp(this.number('from'), this.number('to'), shape);
  }

  /** A flat curve shows nothing of its shape, which then stays in the middle. */
  private shapeOf(value: number): number {
    const rise = this.number('to') - this.number('from');
    return rise === 0 ? 0.5 : (value - this.number('from')) / rise;
  }

  private onCurve(
    label: string,
    x: number,
    moves: CurveHandle['moves'],
    numbers: (to: Point) => Record<string, number>,
  ): CurveHandle {
    const moveTo: CurveHandle['moveTo'] = (to) =>
      Object.entries(numbers(to)).map(([name, value]) => [[name], value]);
    return { label, moves, x: clamp01(x), y: this.compiled.curve.at(clamp01(x)), moveTo };
  }

  private across(label: string, name: string, low = 0, high = 1): CurveHandle {
    return this.onCurve(label, this.number(name), 'horizontal', ({ x }) => ({
      [name]: clamp(x, low, high),
    }));
  }

  private ends(): CurveHandle[] {
    return [0, 1].map((x) => {
      const { parameter, valueFor } = curveEndAt(this.compiled, x);
      return this.onCurve(x ? 'Last value' : 'First value', x, 'vertical', ({ y }) => ({
        [parameter]: valueFor(y),
      }));
    });
  }

  private bend(mirror: (share: number) => number): CurveHandle {
    return this.onCurve('Bend', 0.5, 'vertical', ({ y }) => ({
      exponent: -Math.log2(clamp(mirror(this.shapeOf(y)), 0.001, 0.95)),
    }));
  }

  private control(index: 1 | 2): CurveHandle {
    const [x, y] = [`x${index}`, `y${index}`];
    return {
      ...this.onCurve(`Control ${index}`, this.number(x), 'freely', (to) => ({
        [x]: clamp01(to.x),
        [y]: this.shapeOf(to.y),
      })),
      y: this.valueOf(this.number(y)),
      stem: { x: index - 1, y: this.valueOf(index - 1) },
    };
  }

  private tangent(key: CurveKey, index: number, side: 'in' | 'out'): CurveHandle {
    const slope = key[side] ?? 0;
    const sign = side === 'in' ? -1 : 1;
    const run = (sign * TANGENT_REACH) / Math.hypot(1, slope / 2);
    return {
      label: `Point ${index + 1}, slope ${side}`,
      moves: 'freely',
      x: key.x + run,
      y: this.valueOf(key.y + run * slope),
      stem: { x: key.x, y: this.valueOf(key.y) },
      moveTo: ({ x, y }) => [
        [
          ['keys', index, side],
          (this.shapeOf(y) - key.y) / (sign * Math.max(sign * (x - key.x), LEAST_GAP)),
        ],
      ],
    };
  }

  private points(): CurveHandle[] {
    const keys = (this.definition.type === 'points' && this.definition.keys) || [];
    const inOrder = keys.toSorted((a, b) => a.x - b.x);
    return keys.flatMap((key, index): CurveHandle[] => {
      const [previous, next] = [-1, 1].map((by) => inOrder[inOrder.indexOf(key) + by]);
      const moveTo: CurveHandle['moveTo'] = ({ x, y }) => [
        [['keys', index, 'x'], clamp(x, previous?.x ?? 0, next?.x ?? 1)],
        [['keys', index, 'y'], this.shapeOf(clamp01(y))],
      ];
      return [
        ...(previous?.mode === 'smooth' ? [this.tangent(key, index, 'in')] : []),
        ...(next && key.mode === 'smooth' ? [this.tangent(key, index, 'out')] : []),
        {
          label: `Point ${index + 1}`,
          moves: 'freely',
          x: key.x,
          y: this.valueOf(key.y),
          point: index,
          moveTo,
        },
      ];
    });
  }

  private wave(): CurveHandle[] {
    const [frequency, phase] = [this.number('frequency'), this.number('phase')];
    const half = 0.5 / Math.abs(frequency || 1);
    const peak =
      frequency === 0
        ? 0.25
        : ((((0.25 - phase) / frequency) % (2 * half)) + 2 * half) % (2 * half);
    const trough = peak + half <= 1 || peak < half ? peak + half : peak - half;
    const phaseFor = (at: number, waves: number): number => (((0.25 - waves * at) % 1) + 1) % 1;
    return [
      this.onCurve('Peak', peak, 'freely', ({ x, y }) => ({
        phase: phaseFor(clamp01(x), frequency),
        to: clamp01(y),
      })),
      this.onCurve('Trough', trough, 'freely', ({ x, y }) => {
        const waves = 0.5 / Math.max(Math.abs(x - peak), 2 * LEAST_GAP);
        return { frequency: waves, phase: phaseFor(peak, waves), from: clamp01(y) };
      }),
    ];
  }

  readonly byType: Record<CurveType, () => CurveHandle[]> = {
    linear: () => this.ends(),
    easeIn: () => [...this.ends(), this.bend((share) => share)],
    easeOut: () => [...this.ends(), this.bend((share) => 1 - share)],
    step: () => [
      ...this.ends(),
      { ...this.across('Threshold', 'threshold'), y: this.valueOf(0.5) },
    ],
    bezier: () => [...this.ends(), this.control(1), this.control(2)],
    points: () => this.points(),
    sine: () => this.wave(),
    smoothstep: () => [
      this.onCurve('Start', this.number('start'), 'freely', ({ x, y }) => ({
        start: clamp(x, 0, this.number('end') - LEAST_GAP),
        from: clamp01(y),
      })),
      this.onCurve('End', this.number('end'), 'freely', ({ x, y }) => ({
        end: clamp(x, this.number('start') + LEAST_GAP, 1),
        to: clamp01(y),
      })),
    ],
    logistic: () => {
      const [midpoint, steepness] = [this.number('midpoint'), this.number('steepness')];
      // On the side where there is room for it.
      const side = midpoint > 0.5 ? -1 : 1;
      const steepen = ({ x }: Point): Record<string, number> => ({
        steepness:
          ((steepness < 0 ? -1 : 1) * LOGISTIC_REACH) / Math.max(side * (x - midpoint), LEAST_GAP),
      });
      return [
        ...this.ends(),
        this.onCurve(
          'Steepness',
          clamp(midpoint + (side * LOGISTIC_REACH) / Math.abs(steepness), 0.04, 0.96),
          'horizontal',
          steepen,
        ),
        this.across('Midpoint', 'midpoint'),
      ];
    },
    logit: () => [
      ...this.ends(),
      this.onCurve('Level', 0.5, 'vertical', ({ y }) => ({ midpoint: clamp01(this.shapeOf(y)) })),
      this.onCurve('Flatness', LOGIT_PROBE, 'vertical', ({ y }) => ({
        steepness:
          Math.log(LOGIT_PROBE / (1 - LOGIT_PROBE)) /
          Math.max(this.shapeOf(y) - this.number('midpoint'), LEAST_GAP),
      })),
    ],
    bell: () => {
      const center = this.number('center');
      const side = center > 0.5 ? -1 : 1;
      const foot = side > 0 ? 1 : 0;
      return [
        this.onCurve('Foot', foot, 'vertical', ({ y }) => ({ from: clamp01(y) })),
        this.onCurve('Width', center + side * this.number('width'), 'horizontal', ({ x }) => ({
          width: Math.max(side * (x - center), LEAST_GAP),
        })),
        this.onCurve('Peak', center, 'freely', ({ x, y }) => ({
          center: clamp01(x),
          to: clamp01(y),
        })),
      ];
    },
  };
}

export function handlesOf(definition: CurveDefinition, compiled: Consideration): CurveHandle[] {
  return new Handles(definition, compiled).byType[definition.type]();
}
