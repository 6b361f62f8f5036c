/** The page's end of the session: it sends requests in turn, each with what has changed since the last. */
import { proxy, type Remote } from 'comlink';
import { createStore } from 'zustand';
import type { Rename } from '../../../schemas/names/rename.js';
import { notify } from '../../ui/notices.js';
import { deltaOf } from '../session/delta.js';
import type { ContextChanges, Context, Update } from '../session/messages.js';
import type {
  ActionArguments,
  ActionName,
  ActionResult,
  Request,
  SessionService,
} from '../session/service.js';
import type { SessionWorker } from './session-worker.js';

const LONG_ACTIONS: Partial<Record<ActionName, string>> = {
  open: 'Playing the run back',
  openEarlier: 'Playing the run back',
  replay: 'Replaying with your edits',
  recording: 'Preparing the recording',
  openGame: 'Opening the run',
};

const RENAMING = 'Playing the run under the new name';

export interface Progress {
  title: string;
  /** From 0 to 1. */
  share: number;
}

interface Waiting {
  context: Context;
  renames: Rename[];
  action: Request['action'];
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

interface Listener {
  wants: (action: ActionName | undefined) => Request['wants'];
  onUpdate: (update: Update | undefined, context: Context, action: Request['action']) => void;
}

function changesBetween(before: Context, { context, renames }: Waiting): ContextChanges {
  const { project, ...shown } = context;
  const changed = Object.entries(shown).filter(
    ([name, part]) => part !== before[name as keyof Context],
  );
  return { ...Object.fromEntries(changed), project: deltaOf(before.project, project), renames };
}

export class SessionLink {
  /** Of an action that has taken long enough to be seen. */
  readonly progress = createStore<Progress | undefined>(() => undefined);
  private remote: Remote<SessionService> | undefined;
  private readonly queue: Waiting[] = [];
  private current: Waiting | undefined;
  private draining: Promise<void> | undefined;
  private renames: Rename[] = [];
  private isClosed = false;

  constructor(
    private readonly worker: SessionWorker,
    private sent: Context,
    private readonly listener: Listener,
  ) {}

  /** The arguments of each call of an action that has not been answered yet. */
  pending<Name extends ActionName>(name: Name): ActionArguments<Name>[] {
    return [this.current, ...this.queue].flatMap((each) =>
      each?.action?.name === name ? [each.action.args as ActionArguments<Name>] : [],
    );
  }

  /** It goes with the next request. */
  noteRename(rename: Rename): void {
    this.renames.push(rename);
  }

  /** Without an action, the run only follows the context. Returns nothing if it is cancelled. */
  request<Name extends ActionName>(
    context: Context,
    action?: { name: Name; args: ActionArguments<Name> },
  ): Promise<ActionResult<Name> | undefined> {
    if (this.isClosed) return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
      const last = this.queue.at(-1);
      // A drag asks faster than a large scene can answer, and only its latest step counts.
      const isOvertaken =
        last &&
        (last.action
          ? last.action.name === 'seek' && action?.name === 'seek'
          : action?.name !== 'receive');
      if (isOvertaken) this.queue.pop()!.resolve(undefined);
      const renames = [...(isOvertaken ? last.renames : []), ...this.renames.splice(0)];
      this.queue.push({ context, renames, action, resolve: resolve as Waiting['resolve'], reject });
      this.draining ??= this.drain();
    });
  }

  /** Once every request has been answered. */
  async settled(): Promise<void> {
    while (this.draining) await this.draining;
  }

  cancel(): void {
    void this.remote?.cancel();
    if (this.progress.getState()?.title === RENAMING)
      notify('The scene starts afresh. Run before brings the run back.');
  }

  close(): void {
    this.isClosed = true;
    if (this.current) this.worker.replace();
    else void this.remote?.end();
    for (const unanswered of [this.current, ...this.queue.splice(0)])
      unanswered?.resolve(undefined);
  }

  /** The project is sent only with the first request. */
  private service(): Remote<SessionService> {
    if (this.remote) return this.remote;
    this.remote = this.worker.service;
    const onProgress = (share: number): void => {
      const { action } = this.current ?? {};
      const title = (action && LONG_ACTIONS[action.name]) ?? RENAMING;
      this.progress.setState({ title, share }, true);
    };
    void this.remote.start(this.sent, proxy(onProgress));
    return this.remote;
  }

  private async drain(): Promise<void> {
    // A rename changes the view and then the document, and the session must get them together.
    await Promise.resolve();
    while (!this.isClosed && (this.current = this.queue.shift())) await this.send(this.current);
    this.draining = undefined;
  }

  private async send(waiting: Waiting): Promise<void> {
    const { context, action, resolve, reject } = waiting;
    const service = this.service();
    const request = {
      changes: changesBetween(this.sent, waiting),
      action,
      wants: this.listener.wants(action?.name),
    };
    this.sent = context;
    try {
      const { result, update } = await service.perform(request);
      this.current = undefined;
      if (request.wants !== 'nothing') this.listener.onUpdate(update, context, action);
      resolve(result);
    } catch (error) {
      reject(error);
    }
    this.progress.setState(undefined, true);
  }
}
