/** Translates the formulas of the Lua and TypeScript runtimes, as far as ours can say the same. */
import { parseExpression, type Syntax } from '../../../../runtime/brain/expressions/parse.js';
import { tokenize } from '../../../../runtime/brain/expressions/tokens.js';
import type { ValueType } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { atom, call, infix, minus, not, type Written } from '../../common/formulas.js';
import { attempt, giveUp } from '../../common/giving-up.js';
import { quoted, type ImportedKey } from '../../common/keys.js';
import type { Variables } from './variables.js';

/** A translation has up to three times the parts, and must stay within a formula's limit. */
const MOST_PARTS = 200;
const NOTHING = ['nil', 'null', 'undefined'];
const SPELLINGS: Record<string, string> = { '~=': '!=', '!==': '!=', '===': '==' };
const TESTS = ['or', 'and', 'not', '==', '!=', '<', '<=', '>', '>='];
/** By how many arguments they take. */
const FUNCTIONS: Record<string, number> = { abs: 1, floor: 1, sqrt: 1, pow: 2, min: 2, max: 2 };

export interface Wanted {
  type?: ValueType;
  mayDraw?: boolean;
  /** Gives up rather than guess the type of a variable. */
  mustBeSure?: boolean;
}

const isNothing = (syntax: Syntax): boolean =>
  syntax.kind === 'name' && NOTHING.includes(syntax.name);

export function literal(value: unknown): Written | undefined {
  if (typeof value === 'boolean') return atom(String(value), 'boolean');
  if (Number.isFinite(value)) return atom(String(value), 'number');
  const text = typeof value === 'string' && quoted(value);
  return text ? atom(text, 'string') : undefined;
}

/** There, `not` takes the next value alone. Here, it takes a whole comparison. */
function hasLooseNot(source: string): boolean {
  const isNegated = [false];
  for (const { text } of tokenize(source, MOST_PARTS)) {
    if (text === '(') isNegated.push(false);
    else if (text === ')') isNegated.pop();
    else if (/^(not|!|and|&&|or|\|\||,)$/.test(text))
      isNegated[isNegated.length - 1] = text === 'not' || text === '!';
    else if (isNegated.at(-1) && /^([-+*/%<>]|[<>=!]=)$/.test(text)) return true;
  }
  return false;
}

class Translation {
  /** No key gets its type until the whole formula has a translation. */
  readonly types = new Map<ImportedKey, ValueType>();

  constructor(
    private readonly variables: Variables,
    private readonly wanted: Wanted,
  ) {}

  of(syntax: Syntax, type: ValueType | undefined): Written {
    const result = this.convert(syntax, type);
    return result.type === (type ?? result.type) ? result : giveUp();
  }

  private typeOf(syntax: Syntax): ValueType | undefined {
    if (syntax.kind === 'literal') return typeof syntax.value as ValueType;
    if (syntax.kind !== 'name') return TESTS.includes(syntax.name) ? 'boolean' : 'number';
    if (isNothing(syntax)) return this.guess('ref');
    const key = this.variables.key(syntax.name);
    return this.types.get(key) ?? key.type;
  }

  private guess(type: ValueType): ValueType {
    return this.wanted.mustBeSure ? giveUp() : type;
  }

  private convert(syntax: Syntax, wanted: ValueType | undefined): Written {
    switch (syntax.kind) {
      case 'literal':
        return literal(syntax.value) ?? giveUp();
      case 'name': {
        if (isNothing(syntax)) return atom('none', 'ref');
        const key = this.variables.key(syntax.name);
        const isOpen = wanted === undefined || wanted === 'boolean';
        const type = this.typeOf(syntax) ?? (isOpen ? this.guess(wanted ?? 'number') : wanted);
        this.types.set(key, type);
        return type === 'ref' && wanted === 'boolean'
          ? atom(`has(${key.name})`, 'boolean')
          : atom(key.name, type);
      }
      case 'call':
        return this.call(syntax.name, syntax.operands);
      case 'operator':
        return this.operator(syntax.name, syntax.operands, wanted);
      default:
        return giveUp();
    }
  }

  private call(name: string, operands: Syntax[]): Written {
    const parts = operands.map((operand) => this.of(operand, 'number'));
    if (own(FUNCTIONS, name) === parts.length) return call(name, 'number', ...parts);
    if (name !== 'random' || !this.wanted.mayDraw || parts.length > 2) giveUp();
    if (parts.length === 0) return atom('random(0, 1)', 'number');
    // Lua draws a whole number, with both ends included.
    const [least, most] =
      parts.length === 1 ? ['1', parts[0]!.text] : parts.map(({ text }) => text);
    return atom(`floor(random(${least}, ${most} + 1))`, 'number');
  }

  private operator(name: string, operands: Syntax[], wanted: ValueType | undefined): Written {
    if (name === 'negate') return minus(this.of(operands[0]!, 'number'));
    if (name === 'not') return not(this.of(operands[0]!, 'boolean'));
    const isLogic = name === 'and' || name === 'or';
    // Outside a test, `a or b` gives one of the two, whatever they are.
    const hasOtherValue = (each: Syntax): boolean => this.typeOf(each) !== 'boolean';
    if (isLogic && wanted !== 'boolean' && operands.some(hasOtherValue)) giveUp();
    let type: ValueType = isLogic ? 'boolean' : 'number';
    if (name === '==' || name === '!=') {
      const types = new Set(operands.map((each) => this.typeOf(each)).filter(Boolean));
      if (types.size > 1) giveUp();
      type = [...types][0] ?? this.guess('ref');
    }
    const [left, right] = operands.map((operand) => this.of(operand, type));
    return infix(left!, name, right!);
  }
}

export function translate(
  code: unknown,
  variables: Variables,
  wanted: Wanted,
): Written | undefined {
  if (typeof code !== 'string' && typeof code !== 'number' && typeof code !== 'boolean')
    return undefined;
  const source = String(code).replace(
    /"[^"]*"|'[^']*'|~=|[!=]==|\b[mM]ath\.(?=\w+\()/g,
    (part) => own(SPELLINGS, part) ?? (part.endsWith('.') ? '' : part),
  );
  return attempt(() => {
    // An escape in a text, and a comment in Lua.
    if (/\\|--/.test(source) || tokenize(source, MOST_PARTS).length > MOST_PARTS) giveUp();
    const syntax = parseExpression(source);
    if (hasLooseNot(source)) giveUp();
    const translation = new Translation(variables, wanted);
    const result = translation.of(syntax, wanted.type);
    for (const [key, type] of translation.types) if (!key.accept(type)) giveUp();
    return result;
  });
}
