import { clamp, lerp } from '../curves/math.js';
import type { ValueType } from '../format/definition.js';
import type { Evaluate } from '../state/state.js';

export interface Operation {
  /** The types that each operand may have. */
  takes: (readonly ValueType[])[];
  gives: ValueType;
  /** Takes any number of further operands, folding from the left. */
  folds?: boolean;
  build: (...operands: Evaluate<never>[]) => Evaluate;
  /** Takes the place of `build` for a list. A ref is opaque, even one that is an array. */
  buildForList?: Operation['build'];
}

type Numeric = Evaluate<number>;
type Logical = Evaluate<boolean>;
type Vector = readonly number[] | undefined;

const NUMBER = ['number'] as const;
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

/** An unset place is infinitely far, so that "is it near?" is false. */
function distance(a: Vector, b: Vector): number {
  if (!a || !b) return Infinity;
  const x = a[0]! - b[0]!;
  const y = a[1]! - b[1]!;
  const z = (a[2] ?? 0) - (b[2] ?? 0);
  return Math.sqrt(x * x + y * y + z * z);
}

export const OPERATORS = {
  '+': arithmetic(2, (a, b) => (state) => a(state) + b(state)),
  '-': arithmetic(2, (a, b) => (state) => a(state) - b(state)),
  '*': arithmetic(2, (a, b) => (state) => a(state) * b(state)),
  '/': arithmetic(2, (a, b) => (state) => a(state) / b(state)),
  '%': arithmetic(2, (a, b) => (state) => a(state) % b(state)),
  negate: arithmetic(1, (a) => (state) => -a(state)),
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
  distance: {
    takes: [['vector'], ['vector']],
    gives: 'number',
    build: (a: Evaluate<Vector>, b: Evaluate<Vector>) => (state) => distance(a(state), b(state)),
  },
  has: {
    takes: [['vector', 'ref', 'string', 'list']],
    gives: 'boolean',
    build: (a: Evaluate) => (state) => (a(state) ?? '') !== '',
    buildForList: (a: Evaluate<unknown[]>) => (state) => a(state).length > 0,
  },
  count: {
    takes: [['list']],
    gives: 'number',
    build: (a: Evaluate<unknown[]>) => (state) => a(state).length,
  },
} satisfies Record<string, Operation>;

export type OperationName = keyof typeof OPERATORS | keyof typeof FUNCTIONS;
