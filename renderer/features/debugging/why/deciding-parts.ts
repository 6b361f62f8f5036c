/** Which parts of a compound test decided it, worked out from the values that the tick recorded. */
import { compileExpression } from '../../../../runtime/brain/expressions/compile.js';
import type { Syntax } from '../../../../runtime/brain/expressions/parse.js';
import { ExpressionError } from '../../../../runtime/brain/expressions/tokens.js';
import type { ValueType } from '../../../../runtime/brain/format/definition.js';
import { constantKey } from '../../../../runtime/brain/state/keys.js';
import { Layout } from '../../../../runtime/brain/state/layout.js';
import type { AgentState } from '../../../../runtime/brain/state/state.js';
import type { Values } from '../../../../runtime/link/readings.js';
import { partsIn, syntaxOf, textOf } from '../../../../runtime/link/terms.js';

/** A part with no `and`, `or` or `not` at its top. */
export interface TestPart {
  formula: string;
  holds: boolean;
}

const operandsOf = (syntax: Syntax): Syntax[] =>
  syntax.kind === 'operator' && ['and', 'or', 'not'].includes(syntax.name) ? syntax.operands : [];

function countParts(syntax: Syntax): number {
  return operandsOf(syntax).reduce((sum, each) => sum + countParts(each), 0) || 1;
}

function typeOf(value: unknown): ValueType {
  if (Array.isArray(value)) return typeof value[0] === 'number' ? 'vector' : 'list';
  return (['number', 'boolean', 'string'] as const).find((type) => typeof value === type) ?? 'ref';
}

/** By the runtime's own evaluator. Nothing where the tick did not record all that it needs. */
function answerOf(formula: string, values: Values): boolean | undefined {
  const names = partsIn(formula).filter((name) => name !== 'none');
  if (!names.every((name) => Object.hasOwn(values, name))) return undefined;
  // Records are copied on their way here, and a game's long lists are cut short.
  const objects = names.filter(
    (name) => typeOf(values[name]) === 'ref' && (values[name] ?? '') !== '',
  );
  if (objects.length > 1 || /\bcount\([^,]*\)/.test(formula)) return undefined;
  const keys = new Map(
    names.map((name) => [
      name,
      constantKey({ type: typeOf(values[name]) }, values[name] ?? undefined),
    ]),
  );
  try {
    const test = compileExpression(
      formula,
      { keys, layout: new Layout(), standIn: textOf },
      'boolean',
    );
    return test.evaluate({} as AgentState) as boolean;
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}

/** Nothing if it is a single test, if every part had a say, or if the values do not tell. */
export function decidingParts(
  formula: string,
  holds: boolean,
  values: Values,
): TestPart[] | undefined {
  const answers = new Map<Syntax, boolean | undefined>();
  function answer(syntax: Syntax): boolean | undefined {
    if (answers.has(syntax)) return answers.get(syntax);
    const [first, second] = operandsOf(syntax).map(answer);
    const name = operandsOf(syntax).length > 0 && 'name' in syntax && syntax.name;
    const enough = name === 'or';
    if (!name) answers.set(syntax, answerOf(textOf(syntax), values));
    else if (name === 'not') answers.set(syntax, first === undefined ? undefined : !first);
    else if (first === enough || second === enough) answers.set(syntax, enough);
    else answers.set(syntax, first === undefined || second === undefined ? undefined : !enough);
    return answers.get(syntax);
  }

  function partsOf(syntax: Syntax, wanted: boolean): TestPart[] | undefined {
    const operands = operandsOf(syntax);
    if (answer(syntax) === !wanted) return undefined;
    if (operands.length === 0) return [{ formula: textOf(syntax), holds: wanted }];
    if (operands.length === 1) return partsOf(operands[0]!, !wanted);
    const isOneEnough = ('name' in syntax && syntax.name === 'or') === wanted;
    const sure = operands.filter((each) => answer(each) === wanted);
    // With no part known to have done it, the one that is not known must have.
    const open = operands.filter((each) => answer(each) === undefined);
    if (isOneEnough && sure.length === 0 && open.length > 1) return undefined;
    const parts = (isOneEnough ? (sure.length > 0 ? sure : open) : operands).map((each) =>
      partsOf(each, wanted),
    );
    return parts.every((each) => each !== undefined) ? parts.flat() : undefined;
  }

  const whole = syntaxOf(formula);
  const parts = whole && countParts(whole) > 1 ? partsOf(whole, holds) : undefined;
  return parts && parts.length < countParts(whole!) ? parts : undefined;
}
