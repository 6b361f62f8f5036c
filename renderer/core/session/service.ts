/** Runs a session's actions for the page. Long ones report how far they are, and can be cancelled. */
import type { Work } from '../../../runtime/design-time/recording/work.js';
import type { ContextChanges, Context, Update } from './messages.js';
import { Session } from './session.js';

/** Between two slices the worker hears a cancel. */
const SLICE_MS = 50;
/** Shorter work shows no progress. */
const QUIET_MS = 300;

export type ActionName = Exclude<keyof Session, 'follow' | 'update'>;
export type ActionArguments<Name extends ActionName> = Parameters<Session[Name]>;
export type ActionResult<Name extends ActionName> =
  ReturnType<Session[Name]> extends Work<infer Result> ? Result : ReturnType<Session[Name]>;

export interface Request {
  changes: ContextChanges;
  /** Without one, the run only follows the changes. */
  action?: { name: ActionName; args: unknown[] };
  wants: 'nothing' | 'summary' | 'details';
}

export interface Answer {
  /** Nothing if the action was cancelled. */
  result: unknown;
  update: Update | undefined;
}

const isWork = (value: unknown): value is Work<unknown> =>
  Object.prototype.toString.call(value) === '[object Generator]';

export class SessionService {
  private session: Session | undefined;
  private onProgress!: (share: number) => unknown;
  private isCancelled = false;

  start(context: Context, onProgress: (share: number) => unknown): void {
    [this.session, this.onProgress] = [new Session(context), onProgress];
    // The page has made this first view itself.
    this.session.update(false);
  }

  async perform({ changes, action, wants }: Request): Promise<Answer> {
    const session = this.session!;
    await this.finish(session.follow(changes));
    const begun =
      action && (session[action.name] as (...args: unknown[]) => unknown)(...action.args);
    const result = isWork(begun) ? await this.finish(begun) : begun;
    return {
      result,
      update: wants === 'nothing' ? undefined : session.update(wants === 'details'),
    };
  }

  end(): void {
    this.session = undefined;
  }

  cancel(): void {
    this.isCancelled = true;
  }

  private async finish(work: Work<unknown>): Promise<unknown> {
    const start = performance.now();
    this.isCancelled = false;
    for (let sliceStart = start; !this.isCancelled;) {
      const { done, value } = work.next();
      if (done) return value;
      if (performance.now() - sliceStart < SLICE_MS) continue;
      if (performance.now() - start > QUIET_MS) await this.onProgress(value);
      await new Promise((resume) => setTimeout(resume));
      sliceStart = performance.now();
    }
    return work.return(undefined).value;
  }
}
