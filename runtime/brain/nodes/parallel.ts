import type { Status } from '../format/definition.js';
import { wholeFrom } from '../format/reader.js';
import type { AgentState } from '../state/state.js';
import { SETTING, TUNABLE } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';

const UNSTARTED = 0;
const PROGRESS = { running: 1, success: 2, failure: 3 };

/**
 * Ticks every unfinished child. Succeeds at `succeedOn` successes; else fails at `failOn` failures
 * or when success is out of reach. Halts the rest on finishing. `decide` says when it judges.
 */
export const parallel: NodeKind<'parallel'> = {
  holds: 'many',
  isCondition: 'never',
  fields: { succeedOn: TUNABLE, failOn: TUNABLE, decide: SETTING },
  compile({ children, fields, counter }) {
    const readCount = (name: string, fallback: number): number =>
      fields.raw(name) === 'all' ? children.length : fields.number(name, fallback, wholeFrom(1));
    const succeedOn = readCount('succeedOn', children.length);
    const failOn = readCount('failOn', 1);
    const decide = fields.choice('decide', ['eachTick', 'eachChild', 'atEnd']);
    const waitsForAll = decide === 'atEnd';
    const cells = children.map(({ id }) => counter(`child:${id}`, PROGRESS.failure));

    function halt(state: AgentState): void {
      for (let index = 0; index < cells.length; index++) {
        const wasRunning = state.cells[cells[index]!] === PROGRESS.running;
        state.cells[cells[index]!] = UNSTARTED;
        if (wasRunning) children[index]!.halt(state);
      }
    }

    function judge(successes: number, failures: number): Status {
      if (waitsForAll) {
        if (successes + failures < cells.length) return 'running';
        return failures >= failOn || successes < succeedOn ? 'failure' : 'success';
      }
      if (successes >= succeedOn) return 'success';
      return failures >= failOn || cells.length - failures < succeedOn ? 'failure' : 'running';
    }

    function tickAll(state: AgentState): Status {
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
      const answer = judge(successes, failures);
      if (answer !== 'running') halt(state);
      return answer;
    }

    function tickUntilDecided(state: AgentState): Status {
      let successes = 0;
      let failures = 0;
      for (const cell of cells) {
        if (state.cells[cell] === PROGRESS.success) successes++;
        if (state.cells[cell] === PROGRESS.failure) failures++;
      }
      for (let index = 0; index < cells.length; index++) {
        const cell = cells[index]!;
        if (state.cells[cell]! > PROGRESS.running) continue;
        const status = children[index]!.tick(state);
        state.cells[cell] = PROGRESS[status];
        if (status === 'success') successes++;
        if (status === 'failure') failures++;
        if (judge(successes, failures) !== 'running') break;
      }
      const answer = judge(successes, failures);
      if (answer !== 'running') halt(state);
      return answer;
    }

    return { halt, tick: decide === 'eachChild' ? tickUntilDecided : tickAll };
  },
};
