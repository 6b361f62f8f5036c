import { measureRun, type RunRequest } from '../../../../runtime/design-time/batch/measure.js';
import type { Project } from '../../../../schemas/format/project.js';

self.addEventListener(
  'message',
  ({ data: [project, request] }: MessageEvent<[Project, RunRequest]>) =>
    self.postMessage(measureRun(project, request), {}),
);
