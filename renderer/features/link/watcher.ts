import type { BrainDefinition } from '../../../runtime/brain/format/definition.js';
import type { AgentInfo, Command, GameTick } from '../../../runtime/link/protocol.js';
import type { Editor } from '../../core/editor/editor.js';
import type { Workbench } from '../../core/editor/workbench.js';
import type { GameChange } from '../../core/run/game-controls.js';
import type { RunView } from '../../core/run/run-view.js';
import { isWatchedThere, namesakesOf, type Game, type Games, type LinkState } from './games.js';
import { variantOf } from './status.js';

interface WatchedRun {
  editor: Editor;
  /** Comes once the session has begun the run. */
  id?: number;
}

function commandOf(change: GameChange, agent: number): Command {
  const { key } = change;
  if (change.change === 'send') return { type: 'send', agent, event: key };
  if (change.change === 'release') return { type: 'release', agent, key };
  return { type: 'set', agent, key, value: change.value ?? null };
}

/** Shows the ticks of one of a game's agents as the editor's run. */
export class AgentWatcher {
  private run: WatchedRun | undefined;
  /** Another agent had the same name, so the name cannot identify a respawn. */
  private hasNamesakes = false;

  constructor(
    private readonly workbench: Workbench,
    private readonly games: Games,
  ) {
    games.store.subscribe(() => this.connectControls());
  }

  /** The designer has gone on to another run. */
  private get isReplaced(): boolean {
    const { editor } = this.workbench;
    if (this.run && this.run.editor !== editor) return true;
    return this.run?.id !== undefined && this.run.id !== editor.playback.run?.id;
  }

  /** What has become of the agent that a game's run shows. */
  describePresence(run: RunView): string {
    if (run.game?.source === 'recording') return 'recorded in a game';
    if (run.game?.source === 'check') return "a check's moment";
    if (!this.run || run.id !== (this.run.id ?? run.id)) return 'earlier in the game';
    if (!this.games.state.isOn) return 'the link is off';
    if (this.controlledIn(run)?.isHeld) return 'held still in the game';
    return isWatchedThere(this.games.state) ? 'in the game' : 'no longer in the game';
  }

  /** The agent that a run shows, if it is still there and its game takes commands. */
  controlledIn({ id }: Pick<RunView, 'id'>): AgentInfo | undefined {
    const { watched } = this.games.state;
    const game = this.games.find(watched?.game);
    if (id !== this.run?.id || !game?.hello.takesCommands) return undefined;
    return game.agents.find((agent) => agent.id === watched!.agent.id);
  }

  hold(isHeld: boolean): void {
    const { watched } = this.games.state;
    if (watched) this.games.send(watched.game, { type: 'hold', agent: watched.agent.id, isHeld });
  }

  isShown(game: number, agent: AgentInfo): boolean {
    const { watched } = this.games.state;
    return watched?.game === game && watched.agent.id === agent.id && !this.isReplaced;
  }

  watch(watched: LinkState['watched']): void {
    const { games } = this;
    const before = games.state.watched;
    if (watched && this.isShown(watched.game, watched.agent)) return;
    if (before) games.send(before.game, { type: 'watch', agent: null });
    if (watched) games.send(watched.game, { type: 'watch', agent: watched.agent.id });
    const hello = games.find(watched?.game)?.hello;
    if (hello) this.workbench.editor.view.pickVariant(variantOf(hello));
    [this.run, this.hasNamesakes] = [undefined, false];
    games.store.setState({ watched });
  }

  /** After a respawn or a restart, unless the designer has stopped to look at how it ended. */
  followRespawn(): void {
    const link = this.games.state;
    const [again, ...others] = namesakesOf(link);
    if (!again || others.length > 0 || this.hasNamesakes || isWatchedThere(link)) return;
    const { state, flags } = this.workbench.editor.playback;
    const isFollowing =
      this.run?.id === undefined || (state.isPlaying && !flags.getState().isInPast);
    if (!this.isReplaced && isFollowing) this.watch(again);
  }

  onTick(game: Game, tick: GameTick, brain: BrainDefinition | undefined): void {
    const { watched } = this.games.state;
    if (!brain || watched?.game !== game.id || watched.agent.id !== tick.agent) return;
    if (this.isReplaced) return this.watch(undefined);
    this.hasNamesakes ||= namesakesOf(this.games.state).length > 0;
    const { editor } = this.workbench;
    if (!this.run) {
      const run: WatchedRun = (this.run = { editor });
      return void editor.playback
        .showGame(watched.agent, game.hello.variant, { tick, brain })
        .then((id) => {
          run.id = id;
          // Tells those who ask what the run shows.
          this.games.store.setState({});
        });
    }
    editor.playback.gameFeed.add({ tick, brain });
    if (editor.playback.run?.game?.hasMisfits && !game.problem)
      this.games.update(game.id, {
        problem: 'Some of its ticks do not fit the brain, and are left out.',
      });
  }

  private connectControls(): void {
    const { gameControls } = this.workbench.editor.playback;
    const [id, { watched }] = [this.run?.id, this.games.state];
    const agent = id !== undefined && !this.isReplaced && this.controlledIn({ id });
    if (!agent) return gameControls.connect(undefined);
    gameControls.connect({
      runId: id,
      pinned: agent.pinned ?? [],
      isHeld: agent.isHeld === true,
      change: (change) => this.games.send(watched!.game, commandOf(change, agent.id)),
    });
  }
}
