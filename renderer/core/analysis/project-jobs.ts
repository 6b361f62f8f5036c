/** The jobs that read files or play scenes. */
import { runChecks, type CheckResult } from '../../../runtime/design-time/checks/index.js';
import type {
  Change as NumberChange,
  Moved,
  MoveRequest,
  NamedMessage,
  Target,
} from '../../../runtime/design-time/fit/terms.js';
import { checkJoined, type JoinedFinding } from '../../../schemas/check/joined.js';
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
import { Joined } from '../../../schemas/libraries/joined.js';
import type { SourceFile } from '../../../schemas/libraries/source-files.js';
import { crossoversMoved } from '../../../schemas/numbers/describe-plan.js';
import { inShownUnits } from '../units/shown-units.js';
import { TITLES } from '../wording/titles.js';
import { summarizeBackup, type BackedUp } from './backup-summary.js';
import { conflictEffects } from './conflict-effects.js';

export const PROJECT_JOBS = {
  diff: (before: Project, after: Project): Change[] =>
    diffProjects(before, after, inShownUnits, TITLES),
  backups: (now: BackedUp, texts: string[]): string[] =>
    texts.map((text) => summarizeBackup(now, text)),
  problems: (files: SourceFile[]): JoinedFinding[] => checkJoined(new Joined(files)),
  checks: (project: Project, onProgress?: (result: CheckResult) => void): CheckResult[] =>
    runChecks(project, onProgress, TITLES),
  fit: fitDecision,
  fitPreview: previewFit,
  fitBreaks: (project: Project, target: Target, changes: NumberChange[]): NamedMessage[] =>
    checksBrokenBy(project, target, changes, TITLES),
  moveAroundPins: (project: Project, request: MoveRequest): Moved =>
    moveCrossover(project, request, TITLES),
  crossoversMoved: (before: Project, after: Project): Change[] =>
    crossoversMoved(before, after, TITLES),
  conflicts: conflictEffects,
  readRecording,
};
