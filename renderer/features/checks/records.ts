import { own } from '../../../runtime/brain/format/own.js';
import type { Values } from '../../../runtime/design-time/sandbox/tested-values.js';
import type { Project } from '../../../schemas/format/project.js';
import { optionsOf } from '../../core/edits/options.js';

/** The chart scores one candidate of each list. To do so too, a check that names no field needs records. */
export function recordsNeeded(project: Project, decision: string, names: string[]): Values {
  if (names.some((name) => !own(project.blackboard, name))) return {};
  const lists = optionsOf(project, decision).flatMap(({ each = '' }) =>
    own(project.blackboard, each)?.type === 'list' ? each : [],
  );
  return Object.fromEntries(lists.map((list) => [list, [{}]]));
}
