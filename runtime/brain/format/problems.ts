export type Path = readonly (string | number)[];

export interface Problem {
  severity: 'error' | 'warning';
  message: string;
  path: Path;
}

/** Writes a path as `trees.main.root.children[0]`. */
export function formatPath(path: Path): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step))
    .join('');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Thrown by `loadBrain`, with every problem that it found. */
export class BrainError extends Error {
  override readonly name = 'BrainError';
  readonly problems: { path: string; message: string }[];

  constructor(problems: Problem[]) {
    const listed = problems.map(({ path, message }) => ({ path: formatPath(path), message }));
    const lines = listed.map(({ path, message }) => `\n  ${path || '(top level)'}: ${message}`);
    super(`The brain cannot be loaded:${lines.join('')}`);
    this.problems = listed;
  }
}
