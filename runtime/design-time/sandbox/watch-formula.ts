import type { Program } from '../../brain/compile/program.js';
import { compileExpression } from '../../brain/expressions/compile.js';
import type { Expression } from '../../brain/expressions/expression.js';
import type { Syntax } from '../../brain/expressions/parse.js';
import { KEY_TYPES } from '../../brain/format/key-types.js';
import { own } from '../../brain/format/own.js';
import type { Key } from '../../brain/state/keys.js';
import { Layout } from '../../brain/state/layout.js';
import { DT, TIME, type AgentState } from '../../brain/state/state.js';
import { isTime, textOf } from '../../link/terms.js';
import { countsAt } from './claim-log.js';
import type { Npc } from './npc.js';
import type { TickStart } from './trace-step.js';

const startOf = ({ self }: AgentState): TickStart => self as TickStart;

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
    const term = isTime(syntax) ? textOf(syntax) : '';
    // A game keeps only the times that its brain asks for.
    const read = (state: AgentState): unknown => own(startOf(state).times, term) ?? NaN;
    if (term) keys.set(term, { definition: { type: 'number' }, read });
    return term;
  }
  return compileExpression(formula, { keys, layout: new Layout(), standIn }, 'boolean');
}

/** Enough of an agent for a formula: the clock, and the places that others held. */
function stateAt(start: TickStart, agent: AgentState): AgentState {
  const group = { claims: countsAt(start.claims, agent) };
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
  return ({ program, log, agent }) => {
    if (!compiled.has(program)) compiled.set(program, compile(formula, program));
    return compiled.get(program)!.evaluate(stateAt(log[moment], agent)) === true;
  };
}
