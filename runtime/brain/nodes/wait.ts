import { lerp } from '../curves/math.js';
import { isList } from '../format/json.js';
import type { Reader } from '../format/reader.js';
import { nextRandom } from '../state/random.js';
import { hasPassed, IDLE, now, type AgentState, type Evaluate } from '../state/state.js';
import { TUNABLE } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { readSeconds } from './seconds.js';

function readDuration(fields: Reader): Evaluate<number> {
  if (!isList(fields.raw('seconds'))) {
    const seconds = readSeconds(fields);
    return () => seconds;
  }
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
  fields: { seconds: TUNABLE },
  compile({ fields, time }) {
    const duration = readDuration(fields);
    const endsAt = time('endsAt');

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
