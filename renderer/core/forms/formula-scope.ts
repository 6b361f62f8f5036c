import { compileExpression } from '../../../runtime/brain/expressions/compile.js';
import type { Scope } from '../../../runtime/brain/expressions/expression.js';
import { ExpressionError } from '../../../runtime/brain/expressions/tokens.js';
import type { KeyDefinition, ValueType } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { ASSIGNMENTS, NUMBER } from '../../../runtime/brain/nodes/field-kinds.js';
import { typeFieldsOf } from '../../../runtime/brain/nodes/node-fields.js';
import { checkingScope } from '../../../runtime/design-time/analysis/checking-scope.js';
import { withArguments } from '../../../runtime/design-time/sandbox/format/formulas.js';
import { boundParams } from '../../../schemas/format/field-at.js';
import { valueAt } from '../../../schemas/format/paths.js';
import { tokenizeLoosely } from '../../../schemas/names/formula-names.js';
import type { Derived } from '../document/derived.js';
import type { TypingScope } from '../units/completions.js';
import { isPercentage } from '../units/percentages.js';

/** The keys that can be named at a path: the blackboard's, and the parameters of its tree or decision. */
export function keysAt(path: Path, { project, nodeAt }: Derived): Record<string, KeyDefinition> {
  const owner =
    path[0] === 'decisions' || path[0] === 'trees'
      ? path.slice(0, 2)
      : ['trees', nodeAt(path)?.tree ?? ''];
  const params = valueAt(project, [...owner, 'params']) as
    Record<string, KeyDefinition> | undefined;
  return { ...project.blackboard, ...params };
}

/** Whether the formula at a path is worked out once, and so may use `random`. */
function mayDrawAt(path: Path, { nodeAt }: Derived): boolean {
  const place = nodeAt(path);
  if (!place) return path[0] === 'bindings' && path[1] === 'actions';
  const field = path[place.path.length];
  const kind = typeFieldsOf(place.node).find(({ name }) => name === field)?.kind;
  return field === 'weight' || kind === NUMBER || kind === ASSIGNMENTS;
}

export function scopeAt(path: Path, derived: Derived): TypingScope {
  const { project, nodes } = derived;
  const keys = keysAt(path, derived);
  const list =
    path[0] === 'decisions' ? valueAt(project, [...path.slice(0, 4), 'each']) : undefined;
  const record = typeof list === 'string' ? own(keys, list) : undefined;
  const scope = checkingScope(keys, record && (record.fields ?? {}));
  const params = path[0] === 'bindings' && boundParams(project, path);
  return {
    ...(params ? withArguments(scope, new Map(Object.entries(params))) : scope),
    actions: new Set(Object.keys(project.actions ?? {})),
    mayDraw: mayDrawAt(path, derived),
    claims: () => [
      ...new Set(
        [...nodes.values()].flatMap(({ node }) => (node.type === 'claim' && node.name) || []),
      ),
    ],
  };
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
