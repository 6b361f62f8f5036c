import type { Path } from '../../runtime/brain/format/problems.js';
import { isSamePath, pathKey } from '../format/paths.js';
import type { Steps } from './walk-context.js';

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
  /** The same path, with its start shared by the mentions near it. */
  readonly steps: Steps;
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

/** The text or the step that has a mention, with other text in its place. */
export function replaced(old: string, { name, start }: Mention, text: string): string {
  const end = start + name.length;
  const isQuoted = /["']/.test(old[start - 1] ?? '') && old[start - 1] === old[end];
  if (!isQuoted) return old.slice(0, start) + text + old.slice(end);
  const quote = [old[end]!, `'`, `"`].find((each) => !text.includes(each)) ?? old[end]!;
  return old.slice(0, start - 1) + quote + text + quote + old.slice(end + 1);
}

export const nameKey = ({ scope, name }: Name): string => pathKey([...scope, name]);
