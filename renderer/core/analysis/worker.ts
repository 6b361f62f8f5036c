import { messageOf } from '../../../runtime/brain/format/problems.js';
import type { Reply } from '../../../schemas/host/bridge.js';
import { JOBS, type JobName } from './jobs.js';

function answer(name: JobName, args: unknown[]): Reply {
  try {
    return { value: (JOBS[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

self.addEventListener('message', ({ data }: MessageEvent<[JobName, unknown[]]>) =>
  self.postMessage(answer(...data), {}),
);
