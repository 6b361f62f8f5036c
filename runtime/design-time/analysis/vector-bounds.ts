/** Bounds of vector arithmetic, part by part. */
import type { Vector } from '../../brain/expressions/vectors.js';
import { boundOperation, exactly, isFiniteInterval, UNKNOWN, type Interval } from './interval.js';

/** An interval for each of x, y and z. Undefined for a vector that is unset. */
export type VectorBox = Interval[] | undefined;

export function boxOf(vector: Vector): VectorBox {
  return vector && [0, 1, 2].map((axis) => exactly(vector[axis] ?? 0));
}

export function combineBoxes(operation: '+' | '-' | '*', a: VectorBox, b: VectorBox): VectorBox {
  return a && b && a.map((part, axis) => boundOperation(operation, [part, b[axis]!]));
}

export function scaleBox(operation: '*' | '/', box: VectorBox, by: Interval): VectorBox {
  return box?.map((part) => boundOperation(operation, [part, by]));
}

function sumOf(parts: Interval[]): Interval {
  return parts.reduce((a, b) => boundOperation('+', [a, b]));
}

export function boundDot(a: VectorBox, b: VectorBox): Interval {
  return sumOf(combineBoxes('*', a, b) ?? [exactly(0)]);
}

export function boundLength(box: VectorBox): Interval {
  if (!box) return exactly(Infinity);
  const sizes = box.map((part) => boundOperation('abs', [part]));
  return boundOperation('sqrt', [boundDot(sizes, sizes)]);
}

export function normalizeBox(box: VectorBox): VectorBox {
  const size = boundLength(box);
  if (!box || size[1] === 0) return box;
  if (!isFiniteInterval(size)) return box.map(() => UNKNOWN);
  if (size[0] === 0) return box.map(([low, high]) => [low < 0 ? -1 : 0, high > 0 ? 1 : 0]);
  return scaleBox('/', box, size);
}
