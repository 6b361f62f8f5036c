import type { Conflict } from '../format/conflicts.js';
import type { Project } from '../format/project.js';
import { mergeProjects as mergeValues } from './values.js';

/** What the conflicts view calls ours and theirs. */
export const SIDE_NAMES = {
  disk: ['Your edits', 'On disk'],
  git: ['Current branch', 'Incoming'],
  text: ['The JSON text', 'The other panels'],
} satisfies Record<string, Conflict['sides']>;

/** Joins two sets of edits to one file. What cannot be decided is in the result's `conflicts`. */
export function mergeProjects(
  base: Project,
  ours: Project,
  theirs: Project,
  sides: Conflict['sides'] = SIDE_NAMES.disk,
): Project {
  const { project, clashes } = mergeValues(base, ours, theirs);
  const conflicts = clashes.map((at) => ({ sides, differences: [{ at: at.split(' › ') }] }));
  return conflicts.length > 0 ? { ...project, conflicts } : project;
}
