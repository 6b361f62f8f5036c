/** What the designer does with the player, gathered between ticks. */
import { create } from 'zustand';
import { own } from '../../../runtime/brain/format/own.js';
import type { Pose } from '../../../runtime/design-time/sandbox/bodies/body.js';
import type { PlayerInput } from '../../../runtime/design-time/sandbox/bodies/player.js';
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

/** How the player goes while no key says otherwise. */
export const useGait = create<{ gait: Gait }>(() => ({ gait: 'walk' }));

let goal: Vector2 | undefined;
/** One lands in each tick. */
const throws: Vector2[] = [];
let pointer: Vector2 | undefined;

export function leadTo(point: Vector2 | undefined): void {
  goal = point;
}

export function aimThrow(point: Vector2): void {
  throws.push(point);
}

export function dropThrows(): void {
  throws.length = 0;
}

/** At the pointer, or else ahead of the player. */
export function aimOf(player: Pose): Vector2 {
  return pointer ?? add(player.position, scale(player.facing, THROW_DISTANCE));
}

/** Where the throw key aims. Without it, the noise lands ahead of the player. */
export function pointAt(point: Vector2 | undefined): void {
  pointer = point;
}

const held = new Set<string>();
/** Pressed since the last tick, so that a tap shorter than a tick still counts. */
const tapped = new Set<string>();

export function isDirectionKey(code: string): boolean {
  return own(DIRECTIONS, code) !== undefined;
}

function isSteeringKey(code: string): boolean {
  return code === STRIKE_KEY || isDirectionKey(code) || own(GAIT_KEYS, code) !== undefined;
}

export function tap(code: string): void {
  tapped.add(code);
}

function press(code: string): void {
  if (!held.has(code)) tap(code);
  held.add(code);
}

export function releaseAll(): void {
  held.clear();
  tapped.clear();
}

/** As play begins. A strike that was asked for meanwhile still happens. */
export function releaseSteering(): void {
  const strikes = tapped.has(STRIKE_KEY);
  releaseAll();
  if (strikes) tap(STRIKE_KEY);
}

export function takeInput(): PlayerInput {
  const codes = [...new Set([...held, ...tapped])];
  const input = {
    move: codes.reduce<Vector2>((sum, code) => add(sum, own(DIRECTIONS, code) ?? [0, 0]), [0, 0]),
    goal,
    gait: codes.map((code) => own(GAIT_KEYS, code)).find(Boolean) ?? useGait.getState().gait,
    strike: codes.includes(STRIKE_KEY),
    throwAt: throws.shift(),
  };
  tapped.clear();
  return input;
}

function hasModifier(event: Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'altKey'>): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

export function steer(
  event: Pick<KeyboardEvent, 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'preventDefault'>,
): void {
  if (!isSteeringKey(event.code) || hasModifier(event)) return;
  event.preventDefault();
  press(event.code);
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

/** Letters and Shift steer from anywhere outside a field; arrows and Space need the canvas's focus. */
export function listenForSteering(onDirection: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!/^(Key|Shift)/.test(event.code) || event.defaultPrevented || isTyping()) return;
    steer(event);
    if (event.defaultPrevented && isDirectionKey(event.code)) onDirection();
  };
  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', ({ code }) => held.delete(code), { signal });
  window.addEventListener('blur', releaseAll, { signal });
  return () => listening.abort();
}
