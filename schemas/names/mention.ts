import type { Path } from '../../runtime/brain/format/problems.js';
import { isSamePath } from '../format/paths.js';

/**
 * Something that a project names. `scope` is its owner's scope and name, and then its kind:
 * `['blackboard']`, `['trees', 'hunt', 'params']`, `['scenes', 'yard', 'npcs']`.
 */
export interface Name {
  scope: Path;
  name: string;
}

/** A place where a name stands. */
export interface Mention extends Name {
  readonly path: Path;
  /** The name is the text at the path, the last step of the path, or part of a formula there. */
  form: 'text' | 'field' | 'formula';
  /** Where it starts in that text or step. */
  start: number;
  /** A setting that belongs to the thing, and goes when the thing is deleted. */
  isSetting: boolean;
}

export function isMentionOf(mention: Name, scope: Path, name: string): boolean {
  return mention.name === name && isSamePath(mention.scope, scope);
}
