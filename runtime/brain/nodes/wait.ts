import { lerp } from '../curves/math.js';
import { isList } from '../format/json.js';
import { nextRandom } from '../state/random.js';
import { hasPassed, IDLE, now, type AgentState, type Evaluate } from '../state/state.js';
import { NUMBER } from './field-kinds.js';
import type { NodeContext, NodeKind } from './node-kind.js';
import { readNumber, secondsOf } from './node-numbers.js';

function readDuration(context: NodeContext): Evaluate<number> {
  const { fields } = context;
  if (!isList(fields.raw('seconds'))) return readNumber(context, secondsOf(context));
  const [least, most] = fields.pair('seconds') ?? [0, 0];
  if (least < 0 || least > most) {
    fields.report(
      `The shortest wait (${least}) must be from 0 to the longest (${most}).`,
      'seconds',
    );
  }
  return (state) => lerp(least, most, nextRandom(state));
}

/** Running until the time since it started has passed. A range is drawn from as it starts. */
export const wait: NodeKind<'wait'> = {
  holds: 'none',
  isCondition: 'never',
  fields: { seconds: NUMBER },
  compile(context) {
    const duration = readDuration(context);
    const endsAt = context.time('endsAt');

    function halt(state: AgentState): void {
      state.cells[endsAt] = IDLE;
    }

    return {
      halt,
      tick(state) {
        if (state.cells[endsAt] === IDLE) state.cells[endsAt] = now(state) + duration(state);
        if (!hasPassed(state, state.cells[endsAt]!)) return 'running';
        halt(state);
        return 'success';
      },
    };
  },
};
