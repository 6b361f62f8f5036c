/** A project with its undo and redo steps. Every function here is pure. */
import type { Project } from '../../../schemas/format/project.js';
import { reversed, type Rename } from '../../../schemas/names/rename.js';

export interface Step {
  project: Project;
  /** What is renamed on the way to it, from its neighbour on the present's side. */
  renames: Rename[];
}

export interface History {
  past: Step[];
  present: Project;
  future: Step[];
}

const MOST_STEPS = 500;

export function startHistory(present: Project): History {
  return { past: [], present, future: [] };
}

export function record(history: History, next: Project, renames: Rename[] = []): History {
  if (next === history.present) return history;
  const back = { project: history.present, renames: reversed(renames) };
  return { past: [...history.past.slice(1 - MOST_STEPS), back], present: next, future: [] };
}

export function stepBack(history: History): History {
  const { past, present, future } = history;
  const step = past.at(-1);
  if (!step) return history;
  const forward = { project: present, renames: reversed(step.renames) };
  return { past: past.slice(0, -1), present: step.project, future: [forward, ...future] };
}

export function stepForward(history: History): History {
  const [step, ...future] = history.future;
  return step ? { ...record(history, step.project, step.renames), future } : history;
}

/** Every version, the nearest first on each side, with the renames that lead from it to the present. */
export function* versionsOf({ past, present, future }: History): Generator<Step> {
  yield { project: present, renames: [] };
  for (const side of [past.toReversed(), future]) {
    let renames: Rename[] = [];
    for (const step of side) {
      renames = [...reversed(step.renames), ...renames];
      yield { project: step.project, renames };
    }
  }
}
