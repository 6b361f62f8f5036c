import { own } from '../../../../runtime/brain/format/own.js';
import { nodesUnder, rootsOf } from '../../../../runtime/brain/format/walk.js';
import { runAlike } from '../../../../runtime/design-time/recording/compare.js';
import { projectVersionsOf } from '../../../../runtime/design-time/recording/recorder.js';
import type { GameRecording } from '../../../../schemas/files/game-recording.js';
import type { Recording } from '../../../../schemas/files/recording.js';
import type { Project } from '../../../../schemas/format/project.js';
import { nameAfter, type Rename } from '../../../../schemas/names/rename.js';
import { versionsOf, type History } from '../../../core/document/history.js';

/** A root says nothing, as new projects start with the same one. */
function nodesIn(project: Project): string[] {
  const roots = new Set(rootsOf(project));
  return nodesUnder([...roots]).flatMap((node) =>
    roots.has(node) ? [] : JSON.stringify([node.id, node.type, node.action]),
  );
}

/**
 * Whether a recording was made with the open project. Names prove nothing: it was if the project,
 * now or at some step of its undo history, plays as the recording's own does. `renames` are those
 * that were made since.
 */
export function matchRecording(
  recording: Recording,
  history: History,
): { isOwn: 'yes' | 'no' | 'maybe'; renames: Rename[] } {
  const recorded = projectVersionsOf({ setup: recording, script: recording.script });
  const isRecorded = (project: Project): boolean =>
    [recorded[0]!, recorded.at(-1)!].some((version) =>
      runAlike(version, { project, variant: version.variant }, recording.scene),
    );
  const same = [...versionsOf(history)].find(({ project }) => isRecorded(project));
  const { renames = [] } = same ?? {};
  if (!own(history.present.scenes, nameAfter(renames, ['scenes'], recording.scene)))
    return { isOwn: 'no', renames };
  if (same) return { isOwn: 'yes', renames };
  const nodes = new Set(nodesIn(history.present));
  return {
    isOwn: nodesIn(recording.project).some((node) => nodes.has(node)) ? 'maybe' : 'no',
    renames,
  };
}

/** A game's ticks are shown by their nodes' ids, so the open project serves if it has them all. */
export function matchGameRecording(
  { brains }: GameRecording,
  project: Project,
): 'yes' | 'no' | 'maybe' {
  const [nodes, recorded] = [new Set(nodesIn(project)), nodesIn(brains.at(-1) as Project)];
  const isNamesake = brains.at(-1)!.name === project.name;
  if (isNamesake && recorded.every((node) => nodes.has(node))) return 'yes';
  return isNamesake || recorded.some((node) => nodes.has(node)) ? 'maybe' : 'no';
}
