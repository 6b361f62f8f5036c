/** The JSON that describes scenes and ties a brain to them. docs/sandbox.md explains it. */
import type { BrainDefinition, Literal, Outcome } from '../brain/definition.js';
import type { Shape } from '../senses/shapes.js';
import type { SightSettings } from '../senses/sight.js';
import type { Vector2 } from '../senses/vector.js';

export type WallDefinition = Shape & { blocksSight?: boolean; blocksMovement?: boolean };

export interface BodyDefinition {
  position: Vector2;
  facing?: Vector2;
  radius?: number;
  speed?: number;
  maxHealth?: number;
  /** `maxHealth` by default. */
  health?: number;
}

export interface NpcDefinition extends BodyDefinition {
  id: string;
  tree?: string;
  variant?: string;
  /** Degrees a second. Without it, the NPC turns at once. */
  turnRate?: number;
  sight?: Partial<SightSettings>;
  route?: Vector2[];
  /** Starting values for keys. */
  values?: Record<string, Literal>;
}

export interface PlayerDefinition extends BodyDefinition {
  damage?: number;
  reach?: number;
  /** The least time between two strikes. */
  strikeSeconds?: number;
  /** Strikes whenever it can, without the designer's help. */
  autoStrike?: boolean;
  /** Puts the player in a place at the start of a tick. */
  script?: { tick: number; position: Vector2 }[];
}

export interface SceneDefinition {
  note?: string;
  tickRate?: number;
  seed?: number;
  /** Nobody leaves this box. */
  bounds?: { from: Vector2; to: Vector2 };
  /** Tests line of sight at points this far apart instead of exactly. */
  sightStep?: number;
  walls?: WallDefinition[];
  coverSpots?: Vector2[];
  npcs?: NpcDefinition[];
  player?: PlayerDefinition;
}

export interface FactFields {
  health: object;
  healthFraction: object;
  seesHostile: object;
  sawHostile: { seconds?: number };
  ticksSeen: object;
  distance: object;
  lastKnownPosition: object;
  position: object;
  wasHit: object;
  inCover: object;
}
export type FactName = keyof FactFields;
export type KeyBinding = { [F in FactName]: { fact: F } & FactFields[F] }[FactName];

export interface BehaviourFields {
  standIn: { seconds?: number; result?: Outcome };
  idle: object;
  patrol: { pace?: number };
  chase: { pace?: number };
  search: { pace?: number; seconds?: number };
  flee: { pace?: number; distance?: number };
  strike: { reach?: number; damage?: number; seconds?: number };
  takeCover: { pace?: number };
  heal: { amount?: number; seconds?: number };
}
export type BehaviourName = keyof BehaviourFields;
export type ActionBinding = {
  [B in BehaviourName]: {
    behaviour: B;
    /** Added to number keys when the action succeeds. */
    effects?: Record<string, number>;
  } & BehaviourFields[B];
}[BehaviourName];

export interface Bindings {
  keys?: Record<string, KeyBinding>;
  actions?: Record<string, ActionBinding>;
}

export interface PlayableProject extends BrainDefinition {
  bindings?: Bindings;
  scenes?: Record<string, SceneDefinition>;
}

export const SCENE_DEFAULTS = { tickRate: 30, seed: 1 };
export const BODY_DEFAULTS = { radius: 0.4, speed: 3, maxHealth: 100 };
export const SIGHT_DEFAULTS = { range: 10, fov: 120 };
export const PLAYER_DEFAULTS = { damage: 20, reach: 2, strikeSeconds: 0.4 };
