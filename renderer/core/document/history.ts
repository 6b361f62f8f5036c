/** A value with its undo and redo steps. Every function here is pure. */
export interface History<T> {
  past: T[];
  present: T;
  future: T[];
}

const MOST_STEPS = 500;

export function startHistory<T>(present: T): History<T> {
  return { past: [], present, future: [] };
}

export function record<T>(history: History<T>, next: T): History<T> {
  if (next === history.present) return history;
  return {
    past: [...history.past.slice(1 - MOST_STEPS), history.present],
    present: next,
    future: [],
  };
}

export function stepBack<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  const previous = past.at(-1);
  return previous
    ? { past: past.slice(0, -1), present: previous, future: [present, ...future] }
    : history;
}

export function stepForward<T>(history: History<T>): History<T> {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.present], present: next, future } : history;
}
