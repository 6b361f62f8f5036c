/** The commonest formulas as one function each, which also spares the engine boxing their numbers. */
import { own } from '../format/own.js';
import type { Evaluate } from '../state/state.js';

interface Operand {
  key?: { stored?: { cell: number } };
  literal?: unknown;
}

const KEY_WITH_NUMBER: Record<string, (cell: number, limit: number) => Evaluate<boolean>> = {
  '<': (cell, limit) => (state) => state.cells[cell]! < limit,
  '<=': (cell, limit) => (state) => state.cells[cell]! <= limit,
  '>': (cell, limit) => (state) => state.cells[cell]! > limit,
  '>=': (cell, limit) => (state) => state.cells[cell]! >= limit,
  '==': (cell, limit) => (state) => state.cells[cell] === limit,
  '!=': (cell, limit) => (state) => state.cells[cell] !== limit,
};

export function shortcut(operation: string, [left, right]: Operand[]): Evaluate | undefined {
  const stored = left?.key?.stored;
  if (!stored || typeof right?.literal !== 'number') return undefined;
  return own(KEY_WITH_NUMBER, operation)?.(stored.cell, right.literal);
}
