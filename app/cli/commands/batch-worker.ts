import { workerData, type MessagePort } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import { measureRun, type RunRequest } from '../../../runtime/design-time/batch/measure.js';
import type { Project } from '../../../schemas/format/project.js';

export interface BatchWorkerData {
  project: Project;
  /** A port has the web's events, which comlink needs and Node's `Worker` lacks. */
  port: MessagePort;
}

const { project, port } = workerData as BatchWorkerData;

expose((request: RunRequest) => measureRun(project, request), port as unknown as Endpoint);
