import { wrap, type Remote } from 'comlink';
import { messageOf } from '../../../runtime/brain/format/problems.js';
import type { Reply } from '../../../schemas/host/bridge.js';

/** A job that has run this long is stopped when a newer one is waiting. */
export const PATIENCE_MS = 1500;

interface Job<Api> {
  call: (api: Remote<Api>) => Promise<unknown>;
  onReply: (reply: Reply) => void;
}

/** Runs one job at a time in a worker. Of those that arrive meanwhile, only the last is kept. */
export class LatestJobWorker<Api> {
  private thread: { worker: Worker; api: Remote<Api> } | undefined;
  private running: Job<Api> | undefined;
  private waiting: Job<Api> | undefined;
  private isOverdue = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly spawn: () => Worker) {}

  /** `onReply` is never called for a job that is dropped or stopped. */
  run<Value>(
    call: (api: Remote<Api>) => Promise<Value>,
    onReply: (reply: Reply<Value>) => void,
  ): void {
    this.waiting = { call, onReply: onReply as Job<Api>['onReply'] };
    this.startNext();
  }

  /** Ends the worker and drops its jobs. The next job starts a new one. */
  stop(): void {
    clearTimeout(this.timer);
    this.thread?.worker.terminate();
    this.thread = this.running = this.waiting = undefined;
  }

  private startNext(): void {
    const job = this.waiting;
    if (!job || (this.running && !this.isOverdue)) return;
    if (this.running) this.stop();
    [this.running, this.waiting, this.isOverdue] = [job, undefined, false];
    this.timer = setTimeout(() => {
      this.isOverdue = true;
      this.startNext();
    }, PATIENCE_MS);
    if (!this.thread) {
      const worker = this.spawn();
      this.thread = { worker, api: wrap<Api>(worker) };
    }
    job.call(this.thread.api).then(
      (value) => this.finish(job, { value }),
      (error: unknown) => this.finish(job, { error: messageOf(error) }),
    );
  }

  private finish(job: Job<Api>, reply: Reply): void {
    if (job !== this.running) return;
    clearTimeout(this.timer);
    this.running = undefined;
    this.startNext();
    job.onReply(reply);
  }
}
