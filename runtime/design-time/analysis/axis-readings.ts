/** What an agent has now for each of a decision's stand-ins. It compiles nothing and changes nothing. */
import type { Expression } from '../../brain/expressions/expression.js';
import type { Syntax } from '../../brain/expressions/parse.js';
import type { DecisionDefinition } from '../../brain/format/definition.js';
import type { Decision } from '../../brain/scoring/decision.js';
import type { AgentState } from '../../brain/state/state.js';
import { syntaxOf, textOf } from '../../link/terms.js';
import { candidateScores } from './candidates.js';
import { mayStandIn } from './stand-ins.js';

interface Reading {
  name: string;
  option: string;
  expression: Expression;
}

/** `min(a, b, c)` is compiled as `min(min(a, b), c)`. */
function operandsOf({ operands = [] }: Expression, count: number): Expression[] {
  return count > 2 && operands.length === 2
    ? [...operandsOf(operands[0]!, count - 1), operands[1]!]
    : operands;
}

/** Walks a formula and what it was compiled to, side by side. */
function readingsIn(option: string, syntax?: Syntax, expression?: Expression): Reading[] {
  if (!syntax || !expression || expression.literal !== undefined) return [];
  if (syntax.kind === 'name' || syntax.kind === 'literal') return [];
  if (mayStandIn(syntax)) return [{ name: textOf(syntax), option, expression }];
  const parts = syntax.kind === 'field' ? [syntax.of] : syntax.operands;
  const operands = operandsOf(expression, parts.length);
  return parts.flatMap((part, index) => readingsIn(option, part, operands[index]));
}

const known = new WeakMap<Decision, Reading[]>();

function readingsOf({ options = [] }: DecisionDefinition, decision: Decision): Reading[] {
  return options.flatMap(({ id, when, considerations = [] }) => {
    const compiled = decision.byId.get(id);
    return [
      ...readingsIn(id, syntaxOf(when), compiled?.when),
      ...considerations.flatMap(({ input }, index) =>
        readingsIn(id, syntaxOf(input), compiled?.considerations[index]?.input),
      ),
    ];
  });
}

/** What asks about `it` is answered for the option's best candidate, and left out if it has none. */
export function axisReadings(
  definition: DecisionDefinition,
  decision: Decision,
  state: AgentState,
): Record<string, unknown> {
  if (!known.has(decision)) known.set(decision, readingsOf(definition, decision));
  const readings = known.get(decision)!;
  if (readings.length === 0) return {};
  const scores = candidateScores(decision, state).reverse();
  const best = new Map(scores.map(({ option, record }) => [option, record]));
  const entries = readings.flatMap(({ name, option, expression }) => {
    state.record = best.get(option);
    const needsRecord = !name.startsWith('count(') && /\bit\b/.test(name);
    return needsRecord && !state.record ? [] : [[name, expression.evaluate(state)] as const];
  });
  state.record = undefined;
  return Object.fromEntries(entries);
}
