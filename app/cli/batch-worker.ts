import { parentPort, workerData } from 'node:worker_threads';
import { measureRun, type RunRequest } from '../../runtime/design-time/batch/measure.js';
import type { Project } from '../../schemas/format/project.js';

parentPort?.on('message', (request: RunRequest) =>
  parentPort?.postMessage(measureRun(workerData as Project, request), []),
);
