/** Warnings about tests whose answer never changes. */
import { compileExpression } from '../../../brain/expressions/compile.js';
import type { Expression, Scope } from '../../../brain/expressions/expression.js';
import { tokenize } from '../../../brain/expressions/tokens.js';
import type { KeyDefinition } from '../../../brain/format/definition.js';
import type { Path } from '../../../brain/format/problems.js';
import { withParameters } from '../../../brain/state/keys.js';
import { checkingScope } from '../checking-scope.js';
import { COMPARISONS } from '../interval.js';
import { constantAnswer, declaredRange, partsOf } from './constant-answer.js';
import { warning, type Finding, type QuickFix } from './warning.js';

/** The key and the number of a comparison such as `health <= 25`, if the key never gets there. */
function outOfRange({
  operation,
  operands = [],
}: Expression): { key: KeyDefinition; limit: number } | undefined {
  const key = operands.find(({ definition }) => definition?.type === 'number')?.definition;
  const limit = operands.find(({ literal }) => literal !== undefined)?.literal;
  if (!COMPARISONS.some((each) => each === operation) || !key || typeof limit !== 'number')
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
): QuickFix | undefined {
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

type Definitions = Record<string, KeyDefinition>;
type Names = Map<KeyDefinition | undefined, { name: string; key: KeyDefinition; place: number }>;

function namesOf(keys: Definitions, firstPlace: number, prefix = ''): Names {
  return new Map(
    Object.entries(keys).map(([name, key], index) => [
      key,
      { name: prefix + name, key, place: firstPlace + index },
    ]),
  );
}

/** Looks at the tests that share one set of keys, and the fields of `it` if there is a list. */
export class ConstantTestFinder {
  private constructor(
    private readonly scope: Scope,
    private readonly names: Names,
    private readonly outer?: ConstantTestFinder,
  ) {}

  static of(blackboard: Definitions): ConstantTestFinder {
    return new ConstantTestFinder(checkingScope(blackboard), namesOf(blackboard, 0));
  }

  withParameters(params: Definitions): ConstantTestFinder {
    const keys = withParameters(this.scope.keys, checkingScope(params, undefined, this.scope).keys);
    return new ConstantTestFinder({ ...this.scope, keys }, namesOf(params, this.names.size), this);
  }

  withRecord(record: Definitions): ConstantTestFinder {
    const names = namesOf(record, this.names.size, 'it.');
    return new ConstantTestFinder({ ...this.scope, record }, names, this);
  }

  warnings(source: string | undefined, path: () => Path): Finding[] {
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
    return [warning(message, path(), asPercentage(source, strayPart, path()))];
  }

  private nameOf(definition: KeyDefinition | undefined): ReturnType<Names['get']> {
    return this.names.get(definition) ?? this.outer?.nameOf(definition);
  }

  private describeRanges(expression: Expression): string {
    const ranges = [...new Set(partsOf(expression).map(({ definition }) => definition))]
      .flatMap((definition) => this.nameOf(definition) ?? [])
      .sort((a, b) => a.place - b.place)
      .flatMap(({ name, key }) => describeRange(name, key) ?? []);
    return ranges.length > 0 ? `, as ${ranges.join(' and ')}` : '';
  }
}
