/** The jobs that read files or play scenes. */
import { runChecks } from '../../../runtime/design-time/checks/index.js';
import type { Change } from '../../../schemas/diff/change.js';
import { diffProjects } from '../../../schemas/diff/index.js';
import { readRecording } from '../../../schemas/files/recording.js';
import {
  checksBrokenBy,
  fitDecision,
  moveCrossover,
  previewFit,
} from '../../../schemas/fit/index.js';
import type { Project } from '../../../schemas/format/project.js';
import { crossoversMoved } from '../../../schemas/numbers/describe-plan.js';
import { inShownUnits } from '../units/shown-units.js';
import { summarizeBackup, type BackedUp } from './backup-summary.js';
import { conflictEffects } from './conflict-effects.js';

export const PROJECT_JOBS = {
  diff: (before: Project, after: Project): Change[] => diffProjects(before, after, inShownUnits),
  backups: (now: BackedUp, texts: string[]): string[] =>
    texts.map((text) => summarizeBackup(now, text)),
  checks: runChecks,
  fit: fitDecision,
  fitPreview: previewFit,
  fitBreaks: checksBrokenBy,
  moveAroundPins: moveCrossover,
  crossoversMoved,
  conflicts: conflictEffects,
  readRecording,
};
