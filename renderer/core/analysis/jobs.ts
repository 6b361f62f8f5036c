/** The work that may take longer than a frame. It runs in a worker, on plain JSON. */
import type { PROJECT_JOBS } from './project-jobs.js';
// oxlint-disable-next-line import/default -- The bundler gives a ?worker import its default export.
import ProjectWorker from './project-worker.js?worker';
import type { STUDY_JOBS } from './study-jobs.js';
// oxlint-disable-next-line import/default -- The bundler gives a ?worker import its default export.
import StudyWorker from './study-worker.js?worker';

type Jobs = typeof STUDY_JOBS & typeof PROJECT_JOBS;

export type JobName = keyof Jobs;
export type JobArguments<Name extends JobName> = Parameters<Jobs[Name]>;
export type JobResult<Name extends JobName> = ReturnType<Jobs[Name]>;

const IS_PROJECT_JOB: Record<keyof typeof PROJECT_JOBS, true> = {
  diff: true,
  backups: true,
  problems: true,
  checks: true,
  fit: true,
  fitPreview: true,
  fitBreaks: true,
  moveAroundPins: true,
  crossoversMoved: true,
  conflicts: true,
  readRecording: true,
};

/** The chart starts several workers at once, so theirs leaves out the sandbox and the file readers. */
export function spawnWorkerFor(name: JobName): Worker {
  return name in IS_PROJECT_JOB ? new ProjectWorker() : new StudyWorker();
}
