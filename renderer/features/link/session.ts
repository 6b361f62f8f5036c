/** The editor's end of the live link: switching it on and off, and passing on what games say. */
import { messageOf } from '../../../runtime/brain/format/problems.js';
import type { Host } from '../../../schemas/host/host.js';
import type { LinkEvent } from '../../../schemas/host/link.js';
import type { Editor } from '../../core/editor/editor.js';
import { useEditor, useEditorStore } from '../../core/editor/hooks.js';
import { perWorkbench, type EditorStore } from '../../core/editor/state.js';
import type { Workbench } from '../../core/editor/workbench.js';
import type { RunView } from '../../core/run/run-view.js';
import { notify } from '../../ui/notices.js';
import { SentBrains } from './brains.js';
import { Games, type LinkState } from './games.js';
import { useLinkSettings } from './settings.js';
import { AgentWatcher } from './watcher.js';

const PUSH_MS = 50;
const READ_PAUSE_MS = 15;
/** The page that has the link on holds this. A browser lets go of it when the page is gone. */
const LOCK = 'switchpoint.link';

/** It outlasts a project, so that a game stays linked while the designer opens the right one. */
class LinkSession {
  readonly games: Games;
  readonly watcher: AgentWatcher;
  private readonly brains: SentBrains;
  /** Goes up with each start and stop, so that an old reading loop knows to end. */
  private starts = 0;
  private releaseLock: (() => void) | undefined;
  private pushTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly workbench: Workbench) {
    this.games = new Games(workbench.host);
    this.watcher = new AgentWatcher(workbench, this.games);
    this.brains = new SentBrains(this.games);
  }

  async start(): Promise<void> {
    const { host } = this.workbench;
    const start = ++this.starts;
    // Setting it is what stores a code that was only just made.
    useLinkSettings.setState({});
    try {
      await this.takeLock(start);
      await host.startLink(useLinkSettings.getState());
      this.games.store.setState({ isOn: true, error: undefined });
      for (;;) {
        const events = await host.readLink();
        if (start !== this.starts) return;
        if (!events) return this.turnOff();
        for (const event of events) this.onEvent(event);
        await new Promise((resolve) => setTimeout(resolve, READ_PAUSE_MS));
      }
    } catch (error) {
      await this.stop();
      this.turnOff(messageOf(error));
    }
  }

  async stop(): Promise<void> {
    this.turnOff();
    await this.workbench.host.stopLink().catch(() => undefined);
  }

  /** Sends the games this editor's project, now and after each edit. */
  follow({ hasProject, document }: Editor): void {
    if (!hasProject && this.games.state.isOn) void this.stop();
    this.pushSoon();
    document.store.subscribe(
      ({ history }, before) => history.present !== before.history.present && this.pushSoon(),
    );
  }

  private pushSoon(): void {
    if (!this.games.state.isOn || this.pushTimer) return;
    this.pushTimer = setTimeout(() => {
      this.pushTimer = undefined;
      this.brains.push(this.workbench.editor.document.joined);
    }, PUSH_MS);
  }

  private onEvent(event: LinkEvent): void {
    const { store, state } = this.games;
    const game = this.games.find(event.game);
    switch (event.type) {
      case 'hello':
        store.setState({
          games: [...state.games, { id: event.game, hello: event, agents: [] }],
          error: undefined,
        });
        return this.brains.push(this.workbench.editor.document.joined);
      case 'left':
        this.brains.forget(event.game);
        store.setState({ games: state.games.filter((each) => each !== game) });
        return this.watcher.followRespawn();
      case 'refused':
        return store.setState({ error: `A game was refused. ${event.reason}` });
      case 'agents':
        this.games.update(event.game, { agents: event.agents });
        return this.watcher.followRespawn();
      case 'declined':
        this.workbench.editor.playback.gameControls.forgetUnseen();
        return notify(`The game did not do that. ${event.message}`);
      case 'loaded':
        return game && this.brains.onLoaded(game.id, event);
      case 'tick':
        return game && this.watcher.onTick(game, event, this.brains.get(event.revision));
    }
  }

  private turnOff(error?: string): void {
    this.starts++;
    this.releaseLock?.();
    this.brains.clear();
    // The next link numbers its games afresh.
    this.games.store.setState(({ watched }) => ({
      isOn: false,
      games: [],
      error,
      watched: watched && { ...watched, game: 0 },
    }));
  }

  /** Another tab that has the link on gives it up, as two cannot share what the games say. */
  private takeLock(start: number): Promise<void> {
    return new Promise((onTaken) => {
      const hold = (): Promise<void> =>
        new Promise((release) => {
          this.releaseLock = release;
          onTaken();
        });
      navigator.locks
        .request(LOCK, { steal: true }, hold)
        .catch(
          () => start === this.starts && this.turnOff('The link was switched on in another tab.'),
        );
    });
  }
}

export const linkSession = perWorkbench((workbench) => new LinkSession(workbench));

export const linkStore: EditorStore<LinkState> = (editor) => linkSession(editor).games.store;

export function usePresence(run: RunView): string {
  const { watcher } = linkSession(useEditor());
  return useEditorStore(linkStore, () => watcher.describePresence(run));
}

/** A page that was reloaded or closed may have left the link on. */
export function stopAbandonedLink(host: Host): void {
  void navigator.locks.request(LOCK, { ifAvailable: true }, async (lock) => {
    if (lock) await host.stopLink().catch(() => undefined);
  });
}
