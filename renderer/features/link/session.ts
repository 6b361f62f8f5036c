/** The editor's end of the live link: which games are there, what they run, and who is watched. */
import { freeze } from 'immer';
import { create } from 'zustand';
import type { BrainDefinition } from '../../../runtime/brain/format/definition.js';
import { messageOf } from '../../../runtime/brain/format/problems.js';
import type { AgentInfo, EditorMessage, GameTick, Hello } from '../../../runtime/link/protocol.js';
import { checkBrain } from '../../../schemas/check/project.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import type { Project } from '../../../schemas/format/project.js';
import type { LinkEvent } from '../../../schemas/host/link.js';
import { currentProject, useDocument } from '../../core/document/document.js';
import { currentRun, showGame, usePlayback } from '../../core/run/playback.js';
import type { Run } from '../../core/run/run.js';
import { pickVariant } from '../../core/variants/active.js';
import { host } from '../../shell/host/index.js';
import { GameRun } from './game-run.js';
import { useLinkSettings } from './settings.js';
import { describeRefusal, variantOf } from './status.js';

const PUSH_MS = 50;
const READ_PAUSE_MS = 15;
/** Ticks may still be on their way from brains this many edits old. */
const KEPT_BRAINS = 50;
/** The page that has the link on holds this. A browser lets go of it when the page is gone. */
const LOCK = 'switchpoint.link';

export interface Game {
  id: number;
  hello: Hello;
  agents: AgentInfo[];
  /** Why it does not run what the editor shows. */
  problem?: string;
  /** Of the brain that it was last sent. */
  trees?: string[];
  /** It has not answered that brain yet. */
  isLoading?: boolean;
}

interface LinkState {
  isOn: boolean;
  games: Game[];
  /** It outlasts the agent, so that one of the same name is watched after a respawn or a restart. */
  watched?: { game: number; agent: AgentInfo };
  /** Why the link stopped, or the last game was refused. */
  error?: string;
}

export const useLink = create<LinkState>(() => ({ isOn: false, games: [] }));

const brains = new Map<number, BrainDefinition>();
/** By game, its latest brain with the revision, or why it has none. */
const lastSent = new Map<number, { text: string; revision?: number }>();
/** By game, the revision that it has loaded. */
const running = new Map<number, number | undefined>();
let revision = 0;
let gameRun: GameRun | undefined;
/** Another of its name lived beside the watched agent, so the name does not tell who comes back. */
let hasNamesakes = false;
let starts = 0;
let releaseLock: (() => void) | undefined;

function send(game: number, message: EditorMessage): void {
  // A host that is gone is noticed by the reading.
  host.sendToGame({ game, message }).catch(() => undefined);
}

function updateGame(id: number, changes: Partial<Game>): void {
  useLink.setState(({ games }) => ({
    games: games.map((game) => (game.id === id ? { ...game, ...changes } : game)),
  }));
}

/** The parts that the game was built with, and every key. Or else why it can have none. */
function brainFor(
  { brain: name, trees, decisions, writtenVariant }: Hello,
  project: Project,
): BrainDefinition | string {
  if (name !== (project.name ?? ''))
    return `Open the project named "${name}" to watch and tune it.`;
  if (checkBrain(project).length > 0)
    return 'The game keeps its last brain until the errors are mended.';
  try {
    return exportBrain(project, {
      trees,
      decisions,
      allKeys: true,
      variant: writtenVariant,
    });
  } catch (error) {
    return `The game keeps its last brain. ${messageOf(error)}`;
  }
}

function pushBrains(): void {
  for (const { id, hello } of useLink.getState().games) {
    const brain = brainFor(hello, currentProject());
    const text = JSON.stringify(brain);
    if (text === lastSent.get(id)?.text) continue;
    if (typeof brain === 'string') {
      lastSent.set(id, { text });
      updateGame(id, { problem: brain });
    } else {
      brains.set(++revision, freeze(brain, true));
      lastSent.set(id, { text, revision });
      updateGame(id, { isLoading: true, trees: Object.keys(brain.trees ?? {}) });
      // Versions only add, and a game refuses by name an addition that it does not know.
      const version = Math.min(hello.formatVersion ?? 1, brain.version);
      send(id, { type: 'brain', revision, brain: { ...brain, version } });
    }
  }
}

function isWatchedThere({ games, watched }: LinkState): boolean {
  return games.some(
    ({ id, agents }) => id === watched?.game && agents.some((each) => each.id === watched.agent.id),
  );
}

/** What has become of the agent that a game's run shows. */
export function describePresence(run: Run, link: LinkState): string {
  if (run !== gameRun) return 'earlier in the game';
  if (!link.isOn) return 'the link is off';
  return isWatchedThere(link) ? 'in the game' : 'no longer in the game';
}

export function isShown({ watched }: LinkState, game: number, agent: AgentInfo): boolean {
  return (
    watched?.game === game &&
    watched.agent.id === agent.id &&
    (!gameRun || gameRun === currentRun())
  );
}

export function watchAgent(watched: LinkState['watched']): void {
  const before = useLink.getState().watched;
  if (watched && isShown(useLink.getState(), watched.game, watched.agent)) return;
  if (before) send(before.game, { type: 'watch', agent: null });
  if (watched) send(watched.game, { type: 'watch', agent: watched.agent.id });
  const { hello } = useLink.getState().games.find(({ id }) => id === watched?.game) ?? {};
  if (hello) pickVariant(variantOf(hello));
  [gameRun, hasNamesakes] = [undefined, false];
  useLink.setState({ watched });
}

function namesakesOf({ games, watched }: LinkState): NonNullable<LinkState['watched']>[] {
  return games.flatMap(({ id: game, agents }) =>
    agents
      .filter(({ name }) => name === watched?.agent.name)
      .map((agent) => ({ game, agent }))
      .filter(({ agent }) => game !== watched?.game || agent.id !== watched.agent.id),
  );
}

/** After a respawn or a restart, unless the designer has stopped to look at how it ended. */
function followRespawn(): void {
  const link = useLink.getState();
  const [again, ...others] = namesakesOf(link);
  if (!again || others.length > 0 || hasNamesakes || isWatchedThere(link)) return;
  const isLive = gameRun === currentRun() && usePlayback.getState().isPlaying && !gameRun?.isInPast;
  if (!gameRun || isLive) watchAgent(again);
}

function onTick(game: Game, tick: GameTick): void {
  const link = useLink.getState();
  const { watched } = link;
  const brain = brains.get(tick.revision);
  if (!brain || watched?.game !== game.id || watched.agent.id !== tick.agent) return;
  if (gameRun && gameRun !== currentRun()) return watchAgent(undefined);
  hasNamesakes ||= namesakesOf(link).length > 0;
  if (!gameRun)
    return showGame(
      (earlier) =>
        (gameRun = new GameRun(watched.agent, game.hello.variant, { tick, brain }, earlier)),
    );
  gameRun.receive({ tick, brain });
  if (gameRun.hasMisfits && !game.problem)
    updateGame(game.id, { problem: 'Some of its ticks do not fit the brain, and are left out.' });
}

function onLoaded(game: Game, loaded: number, error: string | undefined): void {
  if (loaded === lastSent.get(game.id)?.revision)
    updateGame(game.id, { isLoading: false, problem: error && describeRefusal(error) });
  if (error !== undefined) brains.delete(loaded);
  running.set(game.id, error === undefined ? loaded : running.get(game.id));
  const inUse = [...running.values()];
  for (const old of brains.keys())
    if (old < revision - KEPT_BRAINS && !inUse.includes(old)) brains.delete(old);
}

function onEvent(event: LinkEvent): void {
  const { games } = useLink.getState();
  const game = games.find(({ id }) => id === event.game);
  switch (event.type) {
    case 'hello':
      useLink.setState({
        games: [...games, { id: event.game, hello: event, agents: [] }],
        error: undefined,
      });
      return pushBrains();
    case 'left':
      for (const map of [lastSent, running]) map.delete(event.game);
      useLink.setState({ games: games.filter((each) => each !== game) });
      return followRespawn();
    case 'refused':
      return useLink.setState({ error: `A game was refused. ${event.reason}` });
    case 'agents':
      updateGame(event.game, { agents: event.agents });
      return followRespawn();
    case 'loaded':
      return game && onLoaded(game, event.revision, event.error);
    case 'tick':
      return game && onTick(game, event);
  }
}

function turnOff(error?: string): void {
  starts++;
  releaseLock?.();
  for (const map of [brains, lastSent, running]) map.clear();
  // The next link numbers its games afresh.
  useLink.setState(({ watched }) => ({
    isOn: false,
    games: [],
    error,
    watched: watched && { ...watched, game: 0 },
  }));
}

export async function stopLink(): Promise<void> {
  turnOff();
  await host.stopLink().catch(() => undefined);
}

/** Another tab that has the link on gives it up, as two cannot share what the games say. */
function takeLock(start: number): Promise<void> {
  return new Promise((onTaken) => {
    const hold = (): Promise<void> =>
      new Promise((release) => {
        releaseLock = release;
        onTaken();
      });
    navigator.locks
      .request(LOCK, { steal: true }, hold)
      .catch(() => start === starts && turnOff('The link was switched on in another tab.'));
  });
}

/** Called once, as the editor starts. A page that was reloaded or closed may have left the link on. */
export function stopAbandonedLink(): void {
  void navigator.locks.request(LOCK, { ifAvailable: true }, async (lock) => {
    if (lock) await host.stopLink().catch(() => undefined);
  });
}

export async function startLink(): Promise<void> {
  const start = ++starts;
  // Setting it is what stores a code that was only just made.
  useLinkSettings.setState({});
  try {
    await takeLock(start);
    await host.startLink(useLinkSettings.getState());
    useLink.setState({ isOn: true, error: undefined });
    for (;;) {
      const events = await host.readLink();
      if (start !== starts) return;
      if (!events) return turnOff();
      events.forEach(onEvent);
      await new Promise((resolve) => setTimeout(resolve, READ_PAUSE_MS));
    }
  } catch (error) {
    await stopLink();
    turnOff(messageOf(error));
  }
}

let timer: ReturnType<typeof setTimeout> | undefined;
useDocument.subscribe(({ history, opening }, before) => {
  if (opening === 0 && useLink.getState().isOn) return void stopLink();
  if (history.present === before.history.present || !useLink.getState().isOn) return;
  timer ??= setTimeout(() => {
    timer = undefined;
    pushBrains();
  }, PUSH_MS);
});
