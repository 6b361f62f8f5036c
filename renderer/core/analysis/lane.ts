import type { Reply } from '../../../schemas/host/bridge.js';

/** A job that has run this long is stopped when a newer one is waiting. */
export const PATIENCE_MS = 1500;

export type LaneWorker = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage'>;

interface Request {
  message: unknown;
  onReply: (reply: Reply) => void;
}

/** Runs one request at a time in a worker. Of those that arrive meanwhile, only the last is kept. */
export class Lane {
  private worker: LaneWorker | undefined;
  private running: Request | undefined;
  private waiting: Request | undefined;
  private isOverdue = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly spawn: () => LaneWorker) {}

  /** `onReply` is never called for a request that is dropped. */
  send(message: unknown, onReply: Request['onReply']): void {
    this.waiting = { message, onReply };
    this.advance();
  }

  private advance(): void {
    const next = this.waiting;
    if (!next || (this.running && !this.isOverdue)) return;
    if (this.running) {
      this.worker?.terminate();
      this.worker = undefined;
    }
    [this.running, this.waiting, this.isOverdue] = [next, undefined, false];
    this.timer = setTimeout(() => {
      this.isOverdue = true;
      this.advance();
    }, PATIENCE_MS);
    this.worker ??= this.spawn();
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      clearTimeout(this.timer);
      this.running = undefined;
      this.advance();
      next.onReply(data);
    };
    this.worker.postMessage(next.message, {});
  }
}
