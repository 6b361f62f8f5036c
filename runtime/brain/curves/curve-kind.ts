import type { NumberRule, Reader } from '../format/reader.js';

/** A curve's shape u(x) for x from 0 to 1, before `from` and `to` scale it. */
export interface CurveShape {
  at: (x: number) => number;
  /**
   * Every x at which the shape turns round or jumps. Between them it only rises or only falls,
   * so its values over a range can be bounded exactly.
   */
  turns?: number[];
}

export interface CurveKind<Parameter extends string = string> {
  defaults: Record<Parameter, number>;
  rules?: Partial<Record<Parameter, NumberRule>>;
  shape(parameters: Record<Parameter, number>, fields: Reader): CurveShape;
}
