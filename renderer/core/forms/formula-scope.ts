import { compileExpression } from '../../../runtime/brain/expressions/compile.js';
import type { Scope } from '../../../runtime/brain/expressions/expression.js';
import { ExpressionError } from '../../../runtime/brain/expressions/tokens.js';
import type { KeyDefinition, ValueType } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { checkingScope } from '../../../runtime/design-time/analysis/checking-scope.js';
import { valueAt } from '../../../schemas/format/paths.js';
import { tokenizeLoosely } from '../../../schemas/names/formula-names.js';
import type { Derived } from '../document/derived.js';
import { isPercentage } from '../units/percentages.js';

/** The keys that can be named at a path: the blackboard's, and the parameters of a tree it is in. */
export function keysAt(path: Path, { project, nodeAt }: Derived): Record<string, KeyDefinition> {
  return { ...project.blackboard, ...own(project.trees, nodeAt(path)?.tree ?? '')?.params };
}

export function scopeAt(path: Path, derived: Derived): Scope {
  const keys = keysAt(path, derived);
  const list =
    path[0] === 'decisions' ? valueAt(derived.project, [...path.slice(0, 4), 'each']) : undefined;
  return checkingScope(keys, typeof list === 'string' ? own(keys, list)?.fields : undefined);
}

export class UnclearPercentage extends ExpressionError {}

export function mistakeIn(
  source: string,
  scope: Scope,
  expected: ValueType | undefined,
): ExpressionError | undefined {
  const tokens = tokenizeLoosely(source);
  const unclear = tokens.find((_, index) => isPercentage(tokens, index));
  if (unclear)
    return new UnclearPercentage(
      `It is not clear what ${unclear.text}% is a share of. Type the number itself.`,
      unclear.start,
    );
  try {
    if (source !== '') compileExpression(source, scope, expected);
    return undefined;
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}
