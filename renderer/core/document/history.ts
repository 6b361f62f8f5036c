/** A project and its libraries, with their undo and redo steps. Every function here is pure. */
import { freeze } from 'immer';
import type { Project } from '../../../schemas/format/project.js';
import type { Joined } from '../../../schemas/libraries/joined.js';
import { reversed, type Rename } from '../../../schemas/names/rename.js';

export interface Step {
  joined: Joined;
  /** What is renamed on the way to it, from its neighbour on the present's side. */
  renames: Rename[];
}

export interface History {
  past: Step[];
  joined: Joined;
  /** The project of `joined`. */
  present: Project;
  future: Step[];
}

const MOST_STEPS = 500;

function historyOf(past: Step[], joined: Joined, future: Step[]): History {
  return { past, joined, present: freeze(joined.project, true), future };
}

export function startHistory(joined: Joined): History {
  return historyOf([], joined, []);
}

export function record(history: History, next: Joined, renames: Rename[] = []): History {
  if (next === history.joined) return history;
  const back = { joined: history.joined, renames: reversed(renames) };
  return historyOf([...history.past.slice(1 - MOST_STEPS), back], next, []);
}

export function stepBack(history: History): History {
  const { past, joined, future } = history;
  const step = past.at(-1);
  if (!step) return history;
  const forward = { joined, renames: reversed(step.renames) };
  return historyOf(past.slice(0, -1), step.joined, [forward, ...future]);
}

export function stepForward(history: History): History {
  const [step, ...future] = history.future;
  return step ? { ...record(history, step.joined, step.renames), future } : history;
}

/** Changes every version, for what is no step of its own. Few are ever seen, so each waits for that. */
export function rewritten(history: History, change: (joined: Joined) => Joined): History {
  const changed = (steps: Step[]): Step[] =>
    steps.map((step) => {
      let earlier: Step | undefined = step;
      let joined: Joined;
      return {
        renames: step.renames,
        get joined() {
          if (earlier) [joined, earlier] = [change(earlier.joined), undefined];
          return joined;
        },
      };
    });
  return historyOf(changed(history.past), change(history.joined), changed(history.future));
}

/** Every version, the nearest first on each side, with the renames that lead from it to the present. */
export function* versionsOf(history: History): Generator<{ project: Project; renames: Rename[] }> {
  yield { project: history.present, renames: [] };
  for (const side of [history.past.toReversed(), history.future]) {
    let renames: Rename[] = [];
    for (const step of side) {
      renames = [...reversed(step.renames), ...renames];
      yield { project: step.joined.project, renames };
    }
  }
}
