import { own } from '../../../../runtime/brain/format/own.js';
import { nodesUnder, rootsOf } from '../../../../runtime/brain/format/walk.js';
import { runAlike } from '../../../../runtime/design-time/recording/compare.js';
import { editionsIn, type Recording } from '../../../../schemas/files/recording.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { History } from '../../../core/document/history.js';

/** A root says nothing, as new projects start with the same one. */
function nodesIn(project: Project): string[] {
  const roots = new Set(rootsOf(project));
  return nodesUnder([...roots]).flatMap((node) =>
    roots.has(node) ? [] : JSON.stringify([node.id, node.type, node.action]),
  );
}

/**
 * Whether a recording was made with the open project. Names prove nothing: it was if the project,
 * now or at some step of its undo history, plays as the recording's own does.
 */
export function isOwnRecording(
  recording: Recording,
  { past, present, future }: History<Project>,
): 'yes' | 'no' | 'maybe' {
  if (!own(present.scenes, recording.scene)) return 'no';
  const recorded = editionsIn(recording).map(([edition]) => edition);
  const isRecorded = (project: Project): boolean =>
    [recorded[0]!, recorded.at(-1)!].some((edition) =>
      runAlike(edition, { project, variant: edition.variant }, recording.scene),
    );
  if ([present, ...past, ...future].some(isRecorded)) return 'yes';
  const nodes = new Set(nodesIn(present));
  return nodesIn(recording.project).some((node) => nodes.has(node)) ? 'maybe' : 'no';
}
