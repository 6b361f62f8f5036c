import type { Program } from '../../brain/compile/program.js';
import { compileExpression } from '../../brain/expressions/compile.js';
import type { Expression } from '../../brain/expressions/expression.js';
import type { Syntax } from '../../brain/expressions/parse.js';
import { KEY_TYPES } from '../../brain/format/key-types.js';
import { own } from '../../brain/format/own.js';
import { AgentGroup } from '../../brain/state/group.js';
import type { Key } from '../../brain/state/keys.js';
import { Layout } from '../../brain/state/layout.js';
import { DT, TIME, type AgentState } from '../../brain/state/state.js';
import { quoted } from '../../link/terms.js';
import type { Npc } from './npc.js';
import type { TickStart } from './trace-step.js';

const startOf = ({ self }: AgentState): TickStart => self as TickStart;

function timeTerm(syntax: Syntax): string {
  const [operand] = syntax.kind === 'call' ? syntax.operands : [];
  if (syntax.kind !== 'call' || !operand) return '';
  if (syntax.name === 'since' && operand.kind === 'name') return `since(${operand.name})`;
  const isAction = syntax.name === 'sinceAction' && operand.kind === 'literal';
  return isAction ? `sinceAction(${quoted(String(operand.value))})` : '';
}

function compile(formula: string, { declared }: Program): Expression {
  // As it is written, so that a mistake is named as anywhere else.
  compileExpression(formula, { ...declared.scope, layout: new Layout() }, 'boolean');
  const keys = new Map<string, Key>();
  for (const [name, { definition }] of declared.keys)
    keys.set(name, {
      definition,
      read: (state) => own(startOf(state).keys, name) ?? KEY_TYPES[definition.type].empty,
    });
  function standIn(syntax: Syntax): string {
    const term = timeTerm(syntax);
    // A game keeps only the times that its brain asks for.
    const read = (state: AgentState): unknown => own(startOf(state).times, term) ?? NaN;
    if (term) keys.set(term, { definition: { type: 'number' }, read });
    return term;
  }
  return compileExpression(formula, { keys, layout: new Layout(), standIn }, 'boolean');
}

/** Enough of an agent for a formula: the clock, and the places that others held. */
function stateAt(start: TickStart): AgentState {
  const group = new AgentGroup();
  for (const { name, record, others } of start.places)
    for (const self of others) group.claims.take({ self } as AgentState, name, record, Infinity);
  const cells: number[] = [];
  [cells[TIME], cells[DT]] = [start.time, start.dt];
  return { cells, group, self: start } as AgentState;
}

/** Tests a formula on an NPC as it was when it began to decide. A wrong formula throws. */
export function watchFormula(
  formula: string,
  moment: 'start' | 'lastStart' = 'start',
): (npc: Npc) => boolean {
  const compiled = new WeakMap<Program, Expression>();
  return ({ program, log }) => {
    if (!compiled.has(program)) compiled.set(program, compile(formula, program));
    return compiled.get(program)!.evaluate(stateAt(log[moment])) === true;
  };
}
