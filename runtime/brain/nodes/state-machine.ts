import { objectsIn } from '../format/json.js';
import { hasPassed, IDLE, now, type AgentState } from '../state/state.js';
import { childrenByCase } from './cases.js';
import { itemsIn, SETTING } from './field-kinds.js';
import { FAILING, type NodeKind } from './node-kind.js';
import { readTransitions, type Transition } from './transitions.js';

/** The state's answer last tick, by the number in its cell. */
const ANSWERS = [undefined, 'running', 'success', 'failure'] as const;

/** Each state lists the transitions from any state among its own, unless that makes too many. */
const MOST_COPIES = 10_000;

/**
 * Each tick it takes the first transition that applies, ticks the current state and answers
 * running, until a transition with a `result` ends it. With `memory`, a halt keeps the state.
 */
export const stateMachine: NodeKind<'stateMachine'> = {
  holds: 'many',
  isCondition: 'never',
  fields: {
    memory: SETTING,
    transitions: {
      role: 'tuning',
      isTest: true,
      survivesLostRef: true,
      formulas: (json) => objectsIn(json).map(({ when }) => when),
      counts: (json) => ({ settings: itemsIn(json).length }),
    },
  },
  compile(context) {
    const { fields, traced } = context;
    const byCase = childrenByCase(context.children, 'state');
    const states = [...byCase.values()];
    const transitions = readTransitions(context, [...byCase.keys()]);
    const waysOut = states.map((): Transition[] => []);
    const fromAny = transitions.filter(({ from }) => !from);
    const isListed = fromAny.length * states.length <= MOST_COPIES;
    for (const transition of transitions) {
      const sources = transition.from ?? (isListed ? states.keys() : []);
      for (const from of sources) waysOut[from]?.push(transition);
    }
    const remembers = fields.flag('memory');
    if (context.children.length === 0) fields.report('A state machine needs at least one state.');
    if (states.length === 0) return FAILING;

    const current = context.choice('state', [...byCase.keys()]);
    const since = context.time('since');
    const answer = context.counter('answer', ANSWERS.length - 1);

    function firstOf(ways: Transition[], state: AgentState): Transition | undefined {
      const { cells } = state;
      for (let index = 0; index < ways.length; index++) {
        const { on, after, when } = ways[index]!;
        if (on && on !== ANSWERS[cells[answer]!]) continue;
        if (hasPassed(state, cells[since]! + after) && when.holds(state)) return ways[index];
      }
      return undefined;
    }

    /** Tests have no effects, so it does no harm to try one that comes after `own`. */
    function orFromAny(own: Transition | undefined, state: AgentState): Transition | undefined {
      const any = firstOf(fromAny, state);
      return any && (!own || any.place < own.place) ? any : own;
    }

    function moveTo(state: AgentState, next: number, startTime: number): void {
      const { cells } = state;
      if (ANSWERS[cells[answer]!] === 'running') states[cells[current]!]!.halt(state);
      cells[current] = next;
      cells[since] = startTime;
      cells[answer] = 0;
    }

    return {
      halt: (state) => moveTo(state, remembers ? state.cells[current]! : 0, IDLE),
      tick(state) {
        const { cells } = state;
        if (cells[since] === IDLE) cells[since] = now(state);
        const listed = firstOf(waysOut[cells[current]!]!, state);
        const transition = isListed ? listed : orFromAny(listed, state);
        if (transition) state.tracer?.transition?.(traced, transition.place);
        if (transition && transition.target !== cells[current]) {
          if (typeof transition.target === 'string') {
            moveTo(state, 0, IDLE);
            return transition.target;
          }
          moveTo(state, transition.target, now(state));
        }
        cells[answer] = ANSWERS.indexOf(states[cells[current]!]!.tick(state));
        return 'running';
      },
    };
  },
};
