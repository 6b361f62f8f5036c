import type { GameEntry, SentEntry } from '../session/messages.js';

/** Hands a game's ticks to the session, in batches when they come faster than it answers. */
export class GameFeed {
  private unsent: SentEntry[] = [];
  private brain: GameEntry['brain'] | undefined;
  private isSending = false;
  private hasSent = false;

  constructor(private readonly send: (entries: SentEntry[]) => Promise<unknown>) {}

  /** For another agent, whose first tick goes with the request to watch it. */
  restart({ brain }: GameEntry): void {
    [this.unsent, this.brain] = [[], brain];
  }

  add({ tick, brain }: GameEntry): void {
    this.unsent.push(brain === this.brain ? { tick } : { tick, brain });
    this.brain = brain;
    if (!this.isSending) void this.flush();
  }

  /** Whether the session has got ticks since this was last asked. */
  takeHasSent(): boolean {
    const { hasSent } = this;
    this.hasSent = false;
    return hasSent;
  }

  private async flush(): Promise<void> {
    this.isSending = true;
    while (this.unsent.length > 0) {
      await this.send(this.unsent.splice(0));
      this.hasSent = true;
    }
    this.isSending = false;
  }
}
