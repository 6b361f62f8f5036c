import type { Path } from '../../../runtime/brain/format/problems.js';
import { appendAt, setAt, valueAt } from '../../../schemas/format/paths.js';
import { edit, useProject } from '../document/document.js';

export function write(path: Path, value: unknown): void {
  edit((draft) => setAt(draft, path, value));
}

export function append(path: Path, item: unknown): void {
  edit((draft) => appendAt(draft, path, item));
}

/** The value at a path. The document's schema vouches for its type. */
export function useValue<T>(path: Path): T | undefined {
  return valueAt(useProject(), path) as T | undefined;
}
