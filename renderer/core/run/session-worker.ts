import { wrap, type Remote } from 'comlink';
import type { SessionService } from '../session/service.js';
// oxlint-disable-next-line import/default -- The bundler gives a ?worker import its default export.
import Thread from '../session/worker.js?worker';

function spawn(): { worker: Worker; service: Remote<SessionService> } {
  const worker = new Thread();
  return { worker, service: wrap<SessionService>(worker) };
}

/** The thread that plays a window's runs. It loads with the window, so that opening a project does not pay for that. */
export class SessionWorker {
  private thread = spawn();

  get service(): Remote<SessionService> {
    return this.thread.service;
  }

  /** For when a project closes in the middle of work, which the next one must not wait for. */
  replace(): void {
    this.stop();
    this.thread = spawn();
  }

  stop(): void {
    this.thread.worker.terminate();
  }
}
