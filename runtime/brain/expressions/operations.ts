import { clamp, lerp } from '../curves/math.js';
import type { ValueType } from '../format/definition.js';
import type { Evaluate } from '../state/state.js';
import { add, distance, dot, length, mapParts, normalize, type Vector } from './vectors.js';

export interface Operation {
  /** The types that each operand may have. */
  takes: (readonly ValueType[])[];
  gives: ValueType;
  /** Takes any number of further operands, folding from the left. */
  folds?: boolean;
  build: (...operands: Evaluate<never>[]) => Evaluate;
  /** Takes the place of `build` for a list. A ref is opaque, even one that is an array. */
  buildForList?: Operation['build'];
  /** What it does in place of this where an operand is a vector. The first that fits is taken. */
  onVectors?: Operation[];
}

type Numeric = Evaluate<number>;
type Logical = Evaluate<boolean>;
type Spatial = Evaluate<Vector>;

const NUMBER = ['number'] as const;
const VECTOR = ['vector'] as const;
const BOOLEAN = ['boolean'] as const;
const COMPARABLE = ['number', 'boolean', 'string', 'ref'] as const;

function arithmetic(count: number, build: (...operands: Numeric[]) => Numeric): Operation {
  return { takes: Array.from({ length: count }, () => NUMBER), gives: 'number', build };
}

function ordering(build: (a: Numeric, b: Numeric) => Logical): Operation {
  return { takes: [NUMBER, NUMBER], gives: 'boolean', build };
}

function equality(build: (a: Evaluate, b: Evaluate) => Logical): Operation {
  return { takes: [COMPARABLE, COMPARABLE], gives: 'boolean', build };
}

function logic(build: (a: Logical, b: Logical) => Logical): Operation {
  return { takes: [BOOLEAN, BOOLEAN], gives: 'boolean', build };
}

function spatial(takes: Operation['takes'], build: Operation['build']): Operation {
  return { takes, gives: 'vector', build };
}

function sumOfVectors(sign: number): Operation {
  return spatial(
    [VECTOR, VECTOR],
    (a: Spatial, b: Spatial) => (state) => add(a(state), b(state), sign),
  );
}

function scaled(change: (part: number, by: number) => number): Operation {
  return spatial([VECTOR, NUMBER], (a: Spatial, b: Numeric) => (state) => {
    const [vector, by] = [a(state), b(state)];
    return mapParts(vector, (part) => change(part, by));
  });
}

function measure(count: number, of: (a: Vector, b: Vector) => number): Operation {
  return {
    takes: Array.from({ length: count }, () => VECTOR),
    gives: 'number',
    build: (a: Spatial, b?: Spatial) => (state) => of(a(state), b?.(state)),
  };
}

export const OPERATORS = {
  '+': { ...arithmetic(2, (a, b) => (state) => a(state) + b(state)), onVectors: [sumOfVectors(1)] },
  '-': {
    ...arithmetic(2, (a, b) => (state) => a(state) - b(state)),
    onVectors: [sumOfVectors(-1)],
  },
  '*': {
    ...arithmetic(2, (a, b) => (state) => a(state) * b(state)),
    onVectors: [
      scaled((part, by) => part * by),
      spatial([NUMBER, VECTOR], (a: Numeric, b: Spatial) => (state) => {
        const by = a(state);
        return mapParts(b(state), (part) => part * by);
      }),
    ],
  },
  '/': {
    ...arithmetic(2, (a, b) => (state) => a(state) / b(state)),
    onVectors: [scaled((part, by) => part / by)],
  },
  '%': arithmetic(2, (a, b) => (state) => a(state) % b(state)),
  negate: {
    ...arithmetic(1, (a) => (state) => -a(state)),
    onVectors: [spatial([VECTOR], (a: Spatial) => (state) => mapParts(a(state), (part) => -part))],
  },
  '<': ordering((a, b) => (state) => a(state) < b(state)),
  '<=': ordering((a, b) => (state) => a(state) <= b(state)),
  '>': ordering((a, b) => (state) => a(state) > b(state)),
  '>=': ordering((a, b) => (state) => a(state) >= b(state)),
  '==': equality((a, b) => (state) => a(state) === b(state)),
  '!=': equality((a, b) => (state) => a(state) !== b(state)),
  and: logic((a, b) => (state) => a(state) && b(state)),
  or: logic((a, b) => (state) => a(state) || b(state)),
  not: { ...logic((a) => (state) => !a(state)), takes: [BOOLEAN] },
} satisfies Record<string, Operation>;

export const FUNCTIONS = {
  min: { ...arithmetic(2, (a, b) => (state) => Math.min(a(state), b(state))), folds: true },
  max: { ...arithmetic(2, (a, b) => (state) => Math.max(a(state), b(state))), folds: true },
  abs: arithmetic(1, (a) => (state) => Math.abs(a(state))),
  clamp: arithmetic(3, (a, low, high) => (state) => clamp(a(state), low(state), high(state))),
  lerp: arithmetic(3, (a, b, amount) => (state) => lerp(a(state), b(state), amount(state))),
  floor: arithmetic(1, (a) => (state) => Math.floor(a(state))),
  round: arithmetic(1, (a) => (state) => Math.round(a(state))),
  sqrt: arithmetic(1, (a) => (state) => Math.sqrt(a(state))),
  pow: arithmetic(2, (a, b) => (state) => a(state) ** b(state)),
  distance: measure(2, distance),
  length: measure(1, length),
  dot: measure(2, dot),
  normalize: spatial([VECTOR], (a: Spatial) => (state) => normalize(a(state))),
  has: {
    takes: [['vector', 'ref', 'string', 'list']],
    gives: 'boolean',
    build: (a: Evaluate) => (state) => (a(state) ?? '') !== '',
    buildForList: (a: Evaluate<unknown[]>) => (state) => a(state).length > 0,
  },
} satisfies Record<string, Operation>;

export type OperationName = keyof typeof OPERATORS | keyof typeof FUNCTIONS | 'if' | 'count';
