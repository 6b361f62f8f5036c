/** What the designer does to one of a game's agents: setting keys, sending events and holding it. */
import type { BrainAgent } from '../brain/agent.js';
import { isList } from '../brain/format/json.js';
import { holdsGameObjects } from '../brain/format/key-types.js';
import { messageOf } from '../brain/format/problems.js';
import { mismatch } from '../brain/format/values.js';
import { findKey } from '../brain/state/keys.js';
import { decodeKey } from './key-values.js';
import type { AgentInfo, Command } from './protocol.js';

interface Listeners {
  send: (event: string) => void;
  onHold: (isHeld: boolean) => void;
  onDeclined: (message: string) => void;
  /** The agent's entry in the editor's list has changed. */
  onListed: () => void;
}

/** A game may go on changing the array that it gave. */
const copyOf = (value: unknown): unknown => (isList(value) ? [...value] : value);

export class Commands {
  /** The keys that the game sets. */
  readonly gameKeys = new Set<string>();
  private readonly pins = new Map<string, { editors: unknown; games: unknown }>();

  constructor(
    private readonly agent: BrainAgent,
    private readonly info: AgentInfo,
    private readonly listeners: Listeners,
  ) {}

  /** Keeps the game's value for a pinned key until that is released. A wrong one is left to throw. */
  keepsAside(key: string, value: unknown): boolean {
    const pin = this.pins.get(key);
    const definition = pin && this.agent.tree.keys.get(key)?.definition;
    if (!definition || mismatch(definition, value)) return false;
    pin.games = copyOf(value);
    return true;
  }

  follow(command: Command): void {
    this.attempt(() => {
      if (command.type === 'set') this.set(command.key, command.value);
      else if (command.type === 'release') this.release(command.key);
      else if (command.type === 'send') this.listeners.send(command.event);
    });
    if (command.type === 'hold') this.hold(command.isHeld);
  }

  /** The tree, a teammate or a restore may have written over them. */
  writePins(): void {
    for (const [key, { editors }] of this.pins)
      if (!this.attempt(() => this.agent.set(key, editors))) this.unpin(key);
  }

  hold(isHeld: boolean): void {
    if (isHeld === (this.info.isHeld ?? false)) return;
    this.info.isHeld = isHeld || undefined;
    this.listeners.onListed();
    this.listeners.onHold(isHeld);
  }

  endAll(): void {
    for (const key of this.pins.keys()) this.attempt(() => this.release(key));
    this.hold(false);
  }

  private set(key: string, sent: unknown): void {
    const { agent, pins } = this;
    const { definition, read, held = read } = findKey(agent.tree.keys, key);
    if (holdsGameObjects(definition) && definition.of === undefined)
      throw new Error(`"${key}" holds the game's own objects, so only the game can set it.`);
    // A target holds its record's id even while its list lacks that record.
    const { games } = pins.get(key) ?? { games: copyOf(held(agent)) };
    const editors = decodeKey(definition, sent);
    agent.set(key, editors);
    if (!this.gameKeys.has(key)) return;
    pins.set(key, { editors, games });
    this.listPins();
  }

  private release(key: string): void {
    const pin = this.pins.get(key);
    if (!pin) return;
    this.unpin(key);
    this.agent.set(key, pin.games);
  }

  private unpin(key: string): void {
    this.pins.delete(key);
    this.listPins();
  }

  private listPins(): void {
    this.info.pinned = this.pins.size > 0 ? [...this.pins.keys()] : undefined;
    this.listeners.onListed();
  }

  private attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.listeners.onDeclined(messageOf(error));
      return false;
    }
  }
}
