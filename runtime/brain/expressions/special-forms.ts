/** The functions that do not simply work on their operands' values: they choose, loop or read the agent. */
import { lerp } from '../curves/math.js';
import type { ValueType } from '../format/definition.js';
import { identityOf } from '../format/records.js';
import { unknownName } from '../format/suggest.js';
import { nextRandom } from '../state/random.js';
import { secondsSince, type AgentState, type Evaluate } from '../state/state.js';
import { checkCount, checkType, refuseUse, type OperationSyntax } from './checks.js';
import { constant, type Expression, type Scope } from './expression.js';
import type { Syntax } from './parse.js';
import { ExpressionError } from './tokens.js';

export class Call {
  constructor(
    readonly syntax: OperationSyntax,
    readonly scope: Scope,
    private readonly compile: (syntax: Syntax, scope: Scope) => Expression,
  ) {}

  operand<T>(index: number, type?: ValueType, scope = this.scope): Expression<T> {
    const operand = this.compile(this.syntax.operands[index]!, scope);
    return (type ? checkType(this.syntax, index, operand, [type]) : operand) as Expression<T>;
  }

  /** Names are written out, so that a rename finds them. */
  quotedName(): string {
    const { literal } = this.operand(0);
    if (typeof literal === 'string') return literal;
    refuseUse(this.syntax, 'needs a name in quotes', this.syntax.operands[0]);
  }
}

const reading = (evaluate: Evaluate<number>): Expression => ({ type: 'number', evaluate });

function choose(call: Call): Expression {
  checkCount(call.syntax, 3);
  const [test, a] = [call.operand(0, 'boolean'), call.operand(1)];
  const b = call.operand(2, a.type);
  return {
    type: a.type,
    operation: 'if',
    operands: [test, a, b],
    evaluate: (state) => (test.evaluate(state) ? a : b).evaluate(state),
  };
}

function count(call: Call): Expression {
  const { syntax, scope } = call;
  checkCount(syntax, 1, 2);
  const list = call.operand<AgentState['record'][]>(0, 'list');
  const counted = { type: 'number', operation: 'count' } as const;
  if (syntax.operands.length === 1)
    return { ...counted, operands: [list], evaluate: (state) => list.evaluate(state).length };
  // Each level would multiply the work by a list's length.
  if (scope.isCounting) refuseUse(syntax, 'with a test cannot stand in the test of another');
  const record = list.definition?.fields ?? {};
  const test = call.operand(1, 'boolean', { ...scope, record, isCounting: true });
  function evaluate(state: AgentState): number {
    const [outer, records] = [state.record, list.evaluate(state)];
    let sum = 0;
    for (let place = 0; place < records.length; place++) {
      state.record = records[place];
      if (test.evaluate(state)) sum++;
    }
    state.record = outer;
    return sum;
  }
  return { ...counted, operands: [list, test], evaluate };
}

function since(call: Call): Expression {
  const { syntax, scope } = call;
  checkCount(syntax, 1);
  const { key, type } = call.operand(0);
  // A game may make a list anew each frame, or alter it in place.
  if (!key?.changedAt || type === 'list')
    refuseUse(syntax, 'needs a key, not a list or a formula', syntax.operands[0]);
  const changedAt = key.changedAt(scope.layout);
  return reading((state) => secondsSince(state, changedAt(state)));
}

function sinceAction(call: Call): Expression {
  const { layout, actions } = call.scope;
  checkCount(call.syntax, 1);
  const name = call.quotedName();
  if (actions && !actions.has(name))
    throw new ExpressionError(unknownName('action', name, actions), call.syntax.operands[0]!.start);
  const stoppedAt = (layout.action(name).stoppedAt ??= layout.time(`action:${name}.stoppedAt`));
  return reading((state) => {
    // A decision serves every tree, and each has its own nodes.
    const { slots } = state.tree.layout.action(name);
    for (let index = 0; index < slots.length; index++) if (state.objects[slots[index]!]) return 0;
    return secondsSince(state, state.cells[stoppedAt]!);
  });
}

/** A key's name as text, which follows a rename as a quoted one would not. */
function nameOf(call: Call): Expression {
  const { syntax } = call;
  checkCount(syntax, 1);
  const operand = syntax.operands[0]!;
  if (!call.operand(0).key || operand.kind !== 'name') refuseUse(syntax, 'needs a key', operand);
  return constant('string', operand.name);
}

function claims(call: Call): Expression {
  checkCount(call.syntax, 1, 2);
  const name = call.quotedName();
  const per = call.syntax.operands.length > 1 ? call.operand(1, 'ref') : undefined;
  if (!per) return reading((state) => state.group?.claims.countAllOthers(state, name) ?? 0);
  return reading((state) => {
    const record = identityOf(per.evaluate(state));
    return record === undefined ? 0 : (state.group?.claims.countOthers(state, name, record) ?? 0);
  });
}

function random(call: Call): Expression {
  if (!call.scope.mayDraw)
    refuseUse(call.syntax, 'would change at every tick here. Draw it into a key with a Set node');
  checkCount(call.syntax, 2);
  const [a, b] = [call.operand<number>(0, 'number'), call.operand<number>(1, 'number')];
  return reading((state) => lerp(a.evaluate(state), b.evaluate(state), nextRandom(state)));
}

export const SPECIAL_FORMS = { if: choose, count, since, sinceAction, nameOf, claims, random };
