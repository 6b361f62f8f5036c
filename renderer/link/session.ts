/** The editor's end of the live link: which games are there, what they run, and who is watched. */
import { freeze } from 'immer';
import { create } from 'zustand';
import type { BrainDefinition } from '../../runtime/brain/definition.js';
import { messageOf } from '../../runtime/brain/problems.js';
import type { AgentInfo, EditorMessage, GameTick, Hello } from '../../runtime/link/protocol.js';
import { checkBrain } from '../../schemas/check.js';
import { exportBrain } from '../../schemas/export.js';
import type { Project } from '../../schemas/format/project.js';
import type { LinkEvent } from '../../schemas/link.js';
import { currentProject, useDocument } from '../document/store.js';
import { currentRun, showGame } from '../sandbox/playback.js';
import { host } from '../shell/host/index.js';
import { pickVariant } from '../variants/active.js';
import { GameRun } from './game-run.js';
import { useLinkSettings } from './settings.js';

const PUSH_MS = 50;
const READ_PAUSE_MS = 15;
/** Ticks may still be on their way from brains this many edits old. */
const KEPT_BRAINS = 50;

export interface Game {
  id: number;
  hello: Hello;
  agents: AgentInfo[];
  /** Why it does not run what the editor shows. */
  problem?: string;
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
const lastSent = new Map<number, string>();
/** By game, the revision that it has loaded. */
const running = new Map<number, number | undefined>();
let revision = 0;
let gameRun: GameRun | undefined;
let starts = 0;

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
    if (text === lastSent.get(id)) continue;
    lastSent.set(id, text);
    if (typeof brain === 'string') updateGame(id, { problem: brain });
    else {
      brains.set(++revision, freeze(brain, true));
      send(id, { type: 'brain', revision, brain });
    }
  }
}

export function variantOf({ variant, writtenVariant }: Hello): string | undefined {
  return variant ?? writtenVariant;
}

export function isWatchedThere({ games, watched }: LinkState): boolean {
  return games.some(
    ({ id, agents }) => id === watched?.game && agents.some((each) => each.id === watched.agent.id),
  );
}

export function watchAgent(watched: LinkState['watched']): void {
  const before = useLink.getState().watched;
  if (before) send(before.game, { type: 'watch', agent: null });
  if (watched) send(watched.game, { type: 'watch', agent: watched.agent.id });
  const { hello } = useLink.getState().games.find(({ id }) => id === watched?.game) ?? {};
  if (hello) pickVariant(variantOf(hello));
  gameRun = undefined;
  useLink.setState({ watched });
}

function onAgents(game: number, agents: AgentInfo[]): void {
  updateGame(game, { agents });
  const { watched } = useLink.getState();
  const isThere = isWatchedThere(useLink.getState());
  const same = watched && !isThere && agents.find(({ name }) => name === watched.agent.name);
  if (same) watchAgent({ game, agent: same });
}

function onTick(game: Game, tick: GameTick): void {
  const { watched } = useLink.getState();
  const brain = brains.get(tick.revision);
  if (!brain || watched?.game !== game.id || watched.agent.id !== tick.agent) return;
  if (gameRun && gameRun !== currentRun()) return watchAgent(undefined);
  if (!gameRun)
    return showGame((gameRun = new GameRun(watched.agent, game.hello.variant, { tick, brain })));
  gameRun.receive({ tick, brain });
  if (gameRun.hasMisfits && !game.problem)
    updateGame(game.id, { problem: 'Some of its ticks do not fit the brain, and are left out.' });
}

function onLoaded(game: Game, loaded: number, error: string | undefined): void {
  if (game.problem !== error)
    updateGame(game.id, { problem: error && `The game keeps its last brain. ${error}` });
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
      return useLink.setState({ games: games.filter((each) => each !== game) });
    case 'refused':
      return useLink.setState({ error: `A game was refused. ${event.reason}` });
    case 'agents':
      return onAgents(event.game, event.agents);
    case 'loaded':
      return game && onLoaded(game, event.revision, event.error);
    case 'tick':
      return game && onTick(game, event);
  }
}

function turnOff(error?: string): void {
  starts++;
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

export async function startLink(): Promise<void> {
  const start = ++starts;
  // Setting it is what stores a code that was only just made.
  useLinkSettings.setState({});
  try {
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
