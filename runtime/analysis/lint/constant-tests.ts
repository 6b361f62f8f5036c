/** Warnings about tests whose answer never changes. */
import type { KeyDefinition } from '../../brain/definition.js';
import { compileExpression, type Expression, type Scope } from '../../brain/expressions/compile.js';
import { tokenize } from '../../brain/expressions/tokens.js';
import type { Path } from '../../brain/problems.js';
import { checkingScope } from '../checking-scope.js';
import { COMPARISONS } from '../interval.js';
import { constantAnswer, declaredRange, partsOf } from './constant-answer.js';
import { warning, type Finding, type Remedy } from './warning.js';

/** The key and the number of a comparison such as `health <= 25`, if the key never gets there. */
function outOfRange({
  operation,
  operands = [],
}: Expression): { key: KeyDefinition; limit: number } | undefined {
  const key = operands.find(({ definition }) => definition?.type === 'number')?.definition;
  const limit = operands.find(({ literal }) => literal !== undefined)?.literal;
  if (!operation || !COMPARISONS.includes(operation) || !key || typeof limit !== 'number')
    return undefined;
  const [low, high] = declaredRange(key);
  return limit < low || limit > high ? { key, limit } : undefined;
}

function describeRange(name: string, { min, max }: KeyDefinition): string | undefined {
  if (min === undefined) return max === undefined ? undefined : `${name} is at most ${max}`;
  return max === undefined ? `${name} is at least ${min}` : `${name} runs from ${min} to ${max}`;
}

/** 25 against a key that runs from 0 to 1 was most likely meant as 25%. */
function asPercentage(
  source: string,
  part: Expression | undefined,
  path: Path,
): Remedy | undefined {
  const { key, limit = 0 } = (part && outOfRange(part)) ?? {};
  const found = tokenize(source).filter(
    ({ kind, text }) => kind === 'number' && Number(text) === limit,
  );
  if (key?.max !== 1 || key.integer || limit < 2 || limit > 100 || found.length !== 1)
    return undefined;
  const { start, text } = found[0]!;
  const fraction = Number((limit / 100).toPrecision(15));
  const value = `${source.slice(0, start)}${fraction}${source.slice(start + text.length)}`;
  return { title: `Use ${fraction}`, path, value };
}

/** Looks at the tests that share one set of keys, and the fields of `it` if there is a list. */
export class ConstantTestFinder {
  private readonly scope: Scope;
  private readonly declared: Map<
    KeyDefinition | undefined,
    { name: string; key: KeyDefinition; place: number }
  >;

  constructor(keys: Record<string, KeyDefinition>, record?: Record<string, KeyDefinition>) {
    this.scope = checkingScope(keys, record);
    const fields = Object.entries(record ?? {}).map(([name, key]) => [`it.${name}`, key] as const);
    this.declared = new Map(
      [...Object.entries(keys), ...fields].map(([name, key], place) => [key, { name, key, place }]),
    );
  }

  warnings(source: string | undefined, path: Path): Finding[] {
    if (source === undefined) return [];
    let test: Expression;
    try {
      test = compileExpression(source, this.scope, 'boolean');
    } catch {
      // The compiler reports it as an error.
      return [];
    }
    const strayPart = partsOf(test).find(outOfRange);
    const answer = constantAnswer(test);
    const culprit = answer === undefined ? strayPart : test;
    if (!culprit) return [];
    const subject =
      answer === undefined ? `The comparison with ${outOfRange(culprit)!.limit}` : `"${source}"`;
    const message = `${subject} is always ${answer ?? constantAnswer(culprit)}${this.describeRanges(culprit)}.`;
    return [warning(message, path, asPercentage(source, strayPart, path))];
  }

  private describeRanges(expression: Expression): string {
    const ranges = [...new Set(partsOf(expression).map(({ definition }) => definition))]
      .flatMap((definition) => this.declared.get(definition) ?? [])
      .sort((a, b) => a.place - b.place)
      .flatMap(({ name, key }) => describeRange(name, key) ?? []);
    return ranges.length > 0 ? `, as ${ranges.join(' and ')}` : '';
  }
}
