/** Writes a script's terms as our formulas, once the keys have their types. */
import { countParts, MAX_PARTS } from '../../../../runtime/brain/expressions/tokens.js';
import type { ValueType } from '../../../../runtime/brain/format/definition.js';
import { atom, call, infix, minus, not, type Written } from '../../common/formulas.js';
import { giveUp } from '../../common/giving-up.js';
import { ImportedKey, quoted } from '../../common/keys.js';
import type { SourcePosition } from '../../common/source.js';
import { literalOf } from '../files/ports.js';
import { toFillIn, type Constants } from './constants.js';
import { keysIn, type KeyTypes } from './key-types.js';
import { COMPARISONS, isOperation, operation, sizeOf, type Term } from './syntax.js';

const OPPOSITES: Record<string, string> = {
  '==': '!=',
  '!=': '==',
  '<': '>=',
  '>=': '<',
  '>': '<=',
  '<=': '>',
};
/** There, two numbers are equal if they are within a float's epsilon. */
const TOLERANCE = 1.1920929e-7;
/** A wider mask would make a formula that no one can read. */
const MOST_BITS = 4;

const AMBIGUOUS =
  'This mixes || and && without brackets. Older BehaviorTree.CPP releases went from left to right, but here "and" comes first. Add brackets.';

function literal(value: number | boolean | string): Written {
  const text = typeof value === 'string' ? (quoted(value, ["'", '"']) ?? giveUp()) : String(value);
  return atom(text, typeof value as ValueType);
}

/** `value & mask`, for negative values too. */
function masked(value: Written, mask: number): Written {
  const bits = mask
    .toString(2)
    .split('')
    .reverse()
    .flatMap((digit, place) => (digit === '1' ? 2 ** place : []));
  if (!Number.isSafeInteger(mask) || mask < 1 || bits.length > MOST_BITS) giveUp();
  return bits
    .map((bit) => {
      const shifted = bit > 1 ? call('floor', 'number', infix(value, '/', literal(bit))) : value;
      const digit = call('abs', 'number', infix(shifted, '%', literal(2)));
      return bit > 1 ? infix(digit, '*', literal(bit)) : digit;
    })
    .reduce((sum, each) => infix(sum, '+', each));
}

/** Writes the formulas of one node. It gives up on what ours cannot say. */
export class FormulaWriter {
  readonly problems = new Set<string>();

  constructor(
    private readonly types: KeyTypes,
    private readonly constants: Constants,
    private readonly place: SourcePosition,
  ) {}

  formula(term: Term, type: ValueType): string {
    if (sizeOf(term) > MAX_PARTS) giveUp();
    const { text } = this.as(term, type);
    return countParts(text) < MAX_PARTS - 1 ? text : giveUp();
  }

  /** Keys that are only ever copied to each other keep their type open. */
  valueFor(key: ImportedKey, term: Term): string {
    if (term instanceof ImportedKey && key.join(term)) return this.write(term).text;
    key.accept('number');
    return this.formula(term, key.type!);
  }

  private as(term: Term, type: ValueType): Written {
    if (typeof term === 'string' && type !== 'string') {
      const value = this.constants.isName(term)
        ? this.constants.use(term, this.place)
        : literalOf(term);
      return typeof value === 'string' ? giveUp() : this.as(value, type);
    }
    if (typeof term === 'boolean' && type === 'number') return literal(Number(term));
    if (typeof term === 'number' && type === 'boolean') return literal(term !== 0);
    const written = this.write(term);
    if (written.type === type) return written;
    if (written.type === 'number' && type === 'boolean') return infix(written, '!=', literal(0));
    if (written.type === 'boolean' && type === 'number')
      return call('if', type, written, literal(1), literal(0));
    return giveUp();
  }

  private typeOf(term: Term): ValueType {
    if (term instanceof ImportedKey) return term.type ?? 'ref';
    if (!isOperation(term)) return typeof term as ValueType;
    const { operator, operands } = term;
    if (operator === '?') return this.commonType(operands.slice(1));
    if (operator === '..') return 'string';
    if (operator === '+')
      return operands.every((each) => this.typeOf(each) === 'string') ? 'string' : 'number';
    return [...COMPARISONS, '&&', '||', '!'].includes(operator) ? 'boolean' : 'number';
  }

  /** Quoted text takes the type of what it stands beside. */
  private commonType(terms: Term[]): ValueType {
    const types = terms.filter((each) => typeof each !== 'string').map((each) => this.typeOf(each));
    return types.includes('number') ? 'number' : (types[0] ?? 'string');
  }

  private write(term: Term): Written {
    if (term instanceof ImportedKey) {
      if (this.constants.has(term)) this.problems.add(toFillIn(term));
      return atom(term.name, this.typeOf(term));
    }
    if (!isOperation(term)) return literal(term);
    const { operator, operands } = term;
    const [first, second, third] = operands as [Term, Term, Term];
    const type = this.typeOf(term);
    if (term.isAmbiguous) this.problems.add(AMBIGUOUS);
    if (operator === '?')
      return call(
        'if',
        type,
        this.as(first, 'boolean'),
        this.as(second, type),
        this.as(third, type),
      );
    if (type === 'string') return literal(this.joined(term));
    if (COMPARISONS.includes(operator)) return this.comparison(first, operator, second);
    switch (operator) {
      case '!':
        return this.negation(first);
      case '&&':
      case '||':
        return infix(this.as(first, type), operator === '&&' ? 'and' : 'or', this.as(second, type));
      case 'negate':
        return minus(this.as(first, type));
      case '~':
        return this.write(operation('-', -1, first));
      case '&':
      case '|':
      case '^':
        return typeof second === 'number'
          ? this.bitwise(first, operator, second)
          : this.bitwise(second, operator, typeof first === 'number' ? first : giveUp());
      default:
        return infix(this.as(first, type), operator, this.as(second, type));
    }
  }

  /** Our formulas cannot join text, so only quoted pieces are joined. */
  private joined(term: Term): string {
    if (typeof term === 'string') return term;
    return isOperation(term) && ['+', '..'].includes(term.operator)
      ? term.operands.map((each) => this.joined(each)).join('')
      : giveUp();
  }

  private negation(term: Term): Written {
    if (isOperation(term)) {
      const [first, second] = term.operands as [Term, Term];
      if (term.operator === '!') return this.as(first, 'boolean');
      const opposite = OPPOSITES[term.operator];
      if (opposite) return this.comparison(first, opposite, second);
    }
    if (this.typeOf(term) === 'number') return infix(this.write(term), '==', literal(0));
    return not(this.as(term, 'boolean'));
  }

  private comparison(first: Term, operator: string, second: Term): Written {
    const isEquality = operator === '==' || operator === '!=';
    if (!isEquality && this.commonType([first, second]) === 'string') giveUp();
    const type = isEquality ? this.commonType([first, second]) : 'number';
    const [left, right] = [this.as(first, type), this.as(second, type)];
    const isRough = isEquality && type === 'number' && this.mayNearlyMatch([first, second]);
    if (!isRough) return infix(left, operator, right);
    const gap = call('abs', type, second === 0 ? left : infix(left, '-', right));
    return infix(gap, operator === '==' ? '<=' : '>', literal(TOLERANCE));
  }

  private mayNearlyMatch(sides: Term[]): boolean {
    if (sides.some((side) => this.types.mayBeFraction(side))) return true;
    const keys = sides.map((side) => keysIn(side).filter((key) => !this.constants.has(key)));
    return (
      keys.every(({ length }) => length > 0) &&
      keys.flat().some((key) => this.types.isFromGame(key))
    );
  }

  private bitwise(term: Term, operator: string, mask: number): Written {
    const value = this.as(term, 'number');
    const shared = masked(value, mask);
    if (operator === '&') return shared;
    const counted = operator === '|' ? shared : infix(literal(2), '*', shared);
    return infix(infix(value, '+', literal(mask)), '-', counted);
  }
}
