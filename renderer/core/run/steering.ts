/** What the designer does with the player, gathered between ticks. */
import { createStore } from 'zustand';
import { own } from '../../../runtime/brain/format/own.js';
import type { Pose } from '../../../runtime/design-time/sandbox/bodies/body.js';
import type { PlayerInput } from '../../../runtime/design-time/sandbox/bodies/controls.js';
import type { Gait } from '../../../runtime/design-time/sandbox/format/scene.js';
import { add, scale, type Vector2 } from '../../../runtime/senses/vector.js';
import { isTyping } from '../../ui/focus.js';

/** By the key's place on the keyboard, so that other layouts steer the same way. */
const DIRECTIONS: Record<string, Vector2> = {
  KeyW: [0, 1],
  KeyA: [-1, 0],
  KeyS: [0, -1],
  KeyD: [1, 0],
  ArrowUp: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, -1],
  ArrowRight: [1, 0],
};
const GAIT_KEYS: Record<string, Gait> = { KeyC: 'sneak', ShiftLeft: 'run', ShiftRight: 'run' };
export const STRIKE_KEY = 'Space';
const THROW_KEY = 'KeyT';
const THROW_DISTANCE = 5;

export function isDirectionKey(code: string): boolean {
  return own(DIRECTIONS, code) !== undefined;
}

function isSteeringKey(code: string): boolean {
  return code === STRIKE_KEY || isDirectionKey(code) || own(GAIT_KEYS, code) !== undefined;
}

function hasModifier(event: Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'altKey'>): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

export function listenForThrows(onThrow: () => void): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, repeat, defaultPrevented } = event;
    if (code !== THROW_KEY || repeat || defaultPrevented || hasModifier(event) || isTyping())
      return;
    event.preventDefault();
    onThrow();
  };
  window.addEventListener('keydown', onKeyDown);
  return () => window.removeEventListener('keydown', onKeyDown);
}

export class Steering {
  /** How the player goes while no key says otherwise. */
  readonly store = createStore<{ gait: Gait }>(() => ({ gait: 'walk' }));
  private goal: Vector2 | undefined;
  private pointer: Vector2 | undefined;
  /** One lands in each tick. */
  private throws: Vector2[] = [];
  private readonly held = new Set<string>();
  /** Pressed since the last tick, so that a tap shorter than a tick still counts. */
  private readonly tapped = new Set<string>();

  leadTo(point: Vector2 | undefined): void {
    this.goal = point;
  }

  pointAt(point: Vector2 | undefined): void {
    this.pointer = point;
  }

  /** Without a point, it lands at the pointer or else ahead of the player. */
  throwFrom(player: Pose, point = this.pointer): void {
    this.throws.push(point ?? add(player.position, scale(player.facing, THROW_DISTANCE)));
  }

  tap(code: string): void {
    this.tapped.add(code);
  }

  /** For another run. */
  reset(): void {
    this.releaseAll();
    this.throws = [];
  }

  /** As play begins. A strike that was asked for meanwhile still happens. */
  releaseKeys(): void {
    const strikes = this.tapped.has(STRIKE_KEY);
    this.releaseAll();
    if (strikes) this.tap(STRIKE_KEY);
  }

  takeInput(): PlayerInput {
    const codes = [...new Set([...this.held, ...this.tapped])];
    this.tapped.clear();
    return {
      move: codes.reduce<Vector2>((sum, code) => add(sum, own(DIRECTIONS, code) ?? [0, 0]), [0, 0]),
      goal: this.goal,
      gait: codes.map((code) => own(GAIT_KEYS, code)).find(Boolean) ?? this.store.getState().gait,
      strike: codes.includes(STRIKE_KEY),
      throwAt: this.throws.shift(),
    };
  }

  steer(
    event: Pick<KeyboardEvent, 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'preventDefault'>,
  ): void {
    if (!isSteeringKey(event.code) || hasModifier(event)) return;
    event.preventDefault();
    if (!this.held.has(event.code)) this.tap(event.code);
    this.held.add(event.code);
  }

  /** Letters and Shift steer from anywhere outside a field; arrows and Space need the canvas's focus. */
  listen(onDirection: () => void): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!/^(Key|Shift)/.test(event.code) || event.defaultPrevented || isTyping()) return;
      this.steer(event);
      if (event.defaultPrevented && isDirectionKey(event.code)) onDirection();
    };
    window.addEventListener('keydown', onKeyDown, { signal });
    window.addEventListener('keyup', ({ code }) => this.held.delete(code), { signal });
    window.addEventListener('blur', () => this.releaseAll(), { signal });
    return () => listening.abort();
  }

  private releaseAll(): void {
    this.held.clear();
    this.tapped.clear();
  }
}
