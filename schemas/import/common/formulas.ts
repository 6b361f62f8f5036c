/** Puts our formulas together, with the brackets that they need. */
import type { ValueType } from '../../../runtime/brain/format/definition.js';
import { giveUp } from './giving-up.js';

export interface Written {
  text: string;
  type: ValueType;
  /** How tightly it binds. */
  level: number;
}

const [NOT, COMPARISON, SIGN, ATOM] = [2, 3, 6, 7];
const LEVELS: Record<string, number> = { or: 0, and: 1, '+': 4, '-': 4, '*': 5, '/': 5, '%': 5 };
const MAX_LENGTH = 10_000;

const within = ({ text, level }: Written, least: number): string =>
  level < least ? `(${text})` : text;

export const atom = (text: string, type: ValueType): Written => ({ text, type, level: ATOM });

export function call(name: string, type: ValueType, ...parts: Written[]): Written {
  return atom(`${name}(${parts.map(({ text }) => text).join(', ')})`, type);
}

export function not(test: Written): Written {
  return { text: `not ${within(test, ATOM)}`, type: 'boolean', level: NOT };
}

export function minus(number: Written): Written {
  return { text: `-${within(number, ATOM)}`, type: 'number', level: SIGN };
}

export function infix(left: Written, operator: string, right: Written): Written {
  const level = LEVELS[operator] ?? COMPARISON;
  const text = `${within(left, level + Number(level === COMPARISON))} ${operator} ${within(right, level + 1)}`;
  if (text.length > MAX_LENGTH) giveUp();
  return { text, level, type: level > COMPARISON ? 'number' : 'boolean' };
}
