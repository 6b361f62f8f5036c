/** The keys that steer the player, gathered between ticks. */
import { own } from '../../runtime/brain/json.js';
import type { PlayerInput } from '../../runtime/sandbox/player.js';
import { add, type Vector2 } from '../../runtime/senses/vector.js';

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
export const STRIKE_KEY = 'Space';

const held = new Set<string>();
/** Pressed since the last tick, so that a tap shorter than a tick still counts. */
const tapped = new Set<string>();

export function isSteeringKey(code: string): boolean {
  return code === STRIKE_KEY || own(DIRECTIONS, code) !== undefined;
}

export function tap(code: string): void {
  tapped.add(code);
}

export function press(code: string): void {
  held.add(code);
  tap(code);
}

export function release(code: string): void {
  held.delete(code);
}

export function releaseAll(): void {
  held.clear();
  tapped.clear();
}

export function takeInput(): PlayerInput {
  const codes = [...new Set([...held, ...tapped])];
  tapped.clear();
  return {
    move: codes.reduce<Vector2>((sum, code) => add(sum, own(DIRECTIONS, code) ?? [0, 0]), [0, 0]),
    strike: codes.includes(STRIKE_KEY),
  };
}
