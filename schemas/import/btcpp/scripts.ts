/** Translates the part of BehaviorTree.CPP's scripting language that our expressions share. */
import { parseExpression, type Syntax } from '../../../runtime/brain/expressions/parse.js';
import {
  ExpressionError,
  tokenize,
  type Token,
} from '../../../runtime/brain/expressions/tokens.js';
import type { ValueType } from '../../../runtime/brain/format/definition.js';
import type { ImportedKey } from '../common/keys.js';

export interface ScriptKeys {
  typeOf: (name: string) => ValueType | undefined;
  use: (name: string) => ImportedKey;
}

const MAX_LENGTH = 10_000;
/** A letter that stands for the @ of a root key, which our tokens cannot hold. */
const AT = 'ǂ';
const ARITHMETIC = ['+', '-', '*', '/', 'negate'];
const LOGIC = ['and', 'or', 'not'];
const ORDER = ['<', '<=', '>', '>='];
const STATEMENT = /(?:"[^"]*"|'[^']*'|[^;])+/g;
const ASSIGNMENT = /^(@?[\p{L}_][\p{L}\p{N}_]*)\s*([-+*/:]?)=(?!=)(.*)$/su;

function giveUp(): never {
  throw new ExpressionError('This script has no translation.', 0);
}

const sourceName = (name: string): string => name.replace(AT, '@');

/** One script. It touches no key until all of it has been checked. */
class Translation {
  private readonly types = new Map<string, ValueType>();

  constructor(private readonly keys: ScriptKeys) {}

  /** Gives the expression's type, and a way to write it with the keys' new names. */
  expression(code: string, wanted: ValueType | undefined): [ValueType, () => string] {
    const source = code.trim().replace(/"[^"]*"|'[^']*'|@/g, (part) => (part === '@' ? AT : part));
    // There, ! binds to the next value alone. Here, it takes a whole comparison.
    if (/!\s*[^\s=(&|)<>!+*/-]+\s*[-+*/<>=!]/.test(source)) giveUp();
    const type = this.check(parseExpression(source), wanted);
    return [type, () => this.renamed(source, tokenize(source))];
  }

  typeOf(name: string): ValueType | undefined {
    return this.types.get(name) ?? this.keys.typeOf(name);
  }

  settle(name: string, wanted: ValueType | undefined): ValueType {
    const type = this.typeOf(name) ?? wanted ?? giveUp();
    this.types.set(name, type);
    return type;
  }

  /** Two names may be one key, or be bound to each other, and so still turn out to clash. */
  commit(): void {
    for (const [name, type] of this.types) if (!this.keys.use(name).accept(type)) giveUp();
  }

  private renamed(source: string, tokens: Token[]): string {
    return tokens
      .filter(({ kind }) => kind === 'name')
      .reduceRight(
        (text, { text: name, start }) =>
          text.slice(0, start) +
          this.keys.use(sourceName(name)).name +
          text.slice(start + name.length),
        source,
      );
  }

  private evident(syntax: Syntax): ValueType | undefined {
    if (syntax.kind === 'literal') return typeof syntax.value as ValueType;
    if (syntax.kind === 'name') return this.typeOf(sourceName(syntax.name));
    return ARITHMETIC.includes(syntax.name) ? 'number' : 'boolean';
  }

  private operandType(name: string, operands: Syntax[]): ValueType {
    if (LOGIC.includes(name)) return 'boolean';
    if (ARITHMETIC.includes(name) || ORDER.includes(name)) return 'number';
    const type = operands.map((operand) => this.evident(operand)).find(Boolean);
    return (name === '==' || name === '!=') && type && type !== 'ref' ? type : giveUp();
  }

  private check(syntax: Syntax, wanted: ValueType | undefined): ValueType {
    if (syntax.kind === 'call' || syntax.kind === 'field') return giveUp();
    if (syntax.kind === 'name') {
      const name = sourceName(syntax.name);
      // A word in capitals that nothing has set is an enum, whose value only the C++ knows.
      if (/^[A-Z][A-Z\d_]+$/.test(name) && !this.typeOf(name)) giveUp();
      this.settle(name, wanted);
    } else if (syntax.kind !== 'literal') {
      const type = this.operandType(syntax.name, syntax.operands);
      for (const operand of syntax.operands) this.check(operand, type);
    }
    const type = this.evident(syntax)!;
    return type === (wanted ?? type) ? type : giveUp();
  }
}

function attempt<T>(
  code: string,
  keys: ScriptKeys,
  translate: (translation: Translation) => () => T,
): T | undefined {
  if (code.length > MAX_LENGTH) return undefined;
  const translation = new Translation(keys);
  try {
    const write = translate(translation);
    translation.commit();
    return write();
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}

export function translateTest(code: string, keys: ScriptKeys): string | undefined {
  return attempt(
    code,
    keys,
    (translation) => translation.expression(code.trim().replace(/;$/, ''), 'boolean')[1],
  );
}

/** Gives the `values` of a set node. */
export function translateAssignments(
  code: string,
  keys: ScriptKeys,
): Record<string, string> | undefined {
  return attempt(code, keys, (translation) => {
    const writes = new Map<string, () => string>();
    for (const statement of (code.match(STATEMENT) ?? [])
      .map((each) => each.trim())
      .filter(Boolean)) {
      const [, name = '', operator = '', right = ''] = ASSIGNMENT.exec(statement) ?? giveUp();
      if (writes.has(name)) giveUp();
      const formula = ARITHMETIC.includes(operator)
        ? `${name} ${operator} (${right.trim()})`
        : right;
      const [type, write] = translation.expression(formula, translation.typeOf(name));
      if (translation.settle(name, type) !== type) giveUp();
      writes.set(name, write);
    }
    return () => {
      const values = new Map(Array.from(writes, ([name, write]) => [keys.use(name).name, write()]));
      return values.size === writes.size ? Object.fromEntries(values) : giveUp();
    };
  });
}
