/** The games at the other end of the link. */

import { createStore } from 'zustand';
import type { AgentInfo, EditorMessage, Hello } from '../../../runtime/link/protocol.js';
import type { Host } from '../../../schemas/host/host.js';

export interface Game {
  id: number;
  hello: Hello;
  agents: AgentInfo[];
  /** Why it does not run what the editor shows. */
  problem?: string;
  /** What it does otherwise than the editor, for being older. */
  shortfall?: string;
  /** Of the brain that it was last sent. */
  trees?: string[];
  /** It has not answered that brain yet. */
  isLoading?: boolean;
}

export interface LinkState {
  isOn: boolean;
  games: Game[];
  /** It outlasts the agent, so that one of the same name is watched after a respawn or a restart. */
  watched?: { game: number; agent: AgentInfo };
  /** Why the link stopped, or the last game was refused. */
  error?: string;
}

export function isWatchedThere({ games, watched }: LinkState): boolean {
  return games.some(
    ({ id, agents }) => id === watched?.game && agents.some((each) => each.id === watched.agent.id),
  );
}

export function namesakesOf({ games, watched }: LinkState): NonNullable<LinkState['watched']>[] {
  return games.flatMap(({ id: game, agents }) =>
    agents
      .filter(({ name }) => name === watched?.agent.name)
      .map((agent) => ({ game, agent }))
      .filter(({ agent }) => game !== watched?.game || agent.id !== watched.agent.id),
  );
}

export class Games {
  readonly store = createStore<LinkState>(() => ({ isOn: false, games: [] }));

  constructor(private readonly host: Host) {}

  get state(): LinkState {
    return this.store.getState();
  }

  find(id: number | undefined): Game | undefined {
    return this.state.games.find((game) => game.id === id);
  }

  update(id: number, changes: Partial<Game>): void {
    this.store.setState(({ games }) => ({
      games: games.map((game) => (game.id === id ? { ...game, ...changes } : game)),
    }));
  }

  /** Lets go of every NPC and key that is held in a game. */
  letAllGo({ id, agents }: Game): void {
    for (const { id: agent, isHeld, pinned = [] } of agents) {
      for (const key of pinned) this.send(id, { type: 'release', agent, key });
      if (isHeld) this.send(id, { type: 'hold', agent, isHeld: false });
    }
  }

  send(game: number, message: EditorMessage): void {
    // The reading loop reports a lost host.
    this.host.sendToGame({ game, message }).catch(() => undefined);
  }
}
