import { wholeFrom } from '../format/reader.js';
import type { AgentState } from '../state/state.js';
import { TUNABLE } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';

const UNSTARTED = 0;
const PROGRESS = { running: 1, success: 2, failure: 3 };

/**
 * Ticks every unfinished child. Succeeds at `succeedOn` successes; else fails at `failOn` failures
 * or when success is out of reach. Halts the rest on finishing.
 */
export const parallel: NodeKind<'parallel'> = {
  holds: 'many',
  isCondition: 'never',
  fields: { succeedOn: TUNABLE, failOn: TUNABLE },
  compile({ children, fields, counter }) {
    const readCount = (name: string, fallback: number): number =>
      fields.raw(name) === 'all' ? children.length : fields.number(name, fallback, wholeFrom(1));
    const succeedOn = readCount('succeedOn', children.length);
    const failOn = readCount('failOn', 1);
    const cells = children.map(({ id }) => counter(`child:${id}`, PROGRESS.failure));

    function halt(state: AgentState): void {
      for (let index = 0; index < cells.length; index++) {
        const wasRunning = state.cells[cells[index]!] === PROGRESS.running;
        state.cells[cells[index]!] = UNSTARTED;
        if (wasRunning) children[index]!.halt(state);
      }
    }

    return {
      halt,
      tick(state) {
        let successes = 0;
        let failures = 0;
        for (let index = 0; index < cells.length; index++) {
          const cell = cells[index]!;
          if (state.cells[cell]! <= PROGRESS.running) {
            state.cells[cell] = PROGRESS[children[index]!.tick(state)];
          }
          if (state.cells[cell] === PROGRESS.success) successes++;
          if (state.cells[cell] === PROGRESS.failure) failures++;
        }
        const hasFailed = failures >= failOn || cells.length - failures < succeedOn;
        if (successes < succeedOn && !hasFailed) return 'running';
        halt(state);
        return successes >= succeedOn ? 'success' : 'failure';
      },
    };
  },
};
