/** The JSON that describes a scene. docs/sandbox.md explains it. */
import type { BrainDefinition, Literal } from '../../../brain/format/definition.js';
import type { ProbeSettings } from '../../../senses/ground-probe.js';
import type { MemorySettings } from '../../../senses/memory.js';
import type { HearingSettings } from '../../../senses/perceiver.js';
import type { Shape } from '../../../senses/shapes.js';
import type { SightSettings } from '../../../senses/sight.js';
import type { AttitudeRule } from '../../../senses/teams.js';
import type { Vector2 } from '../../../senses/vector.js';
import type { Bindings } from './bindings.js';
import type { FromMap, LevelSource, StartsFromMap } from './level-source.js';

export interface Blocking {
  blocksSight?: boolean;
  blocksSound?: boolean;
  blocksMovement?: boolean;
  /** What blocks sight stops shots without this. */
  blocksShots?: boolean;
}
export type WallDefinition = Shape & Blocking & FromMap;

export interface PlaceDefinition extends FromMap {
  tag: string;
  position: Vector2;
}

export interface PickupDefinition extends PlaceDefinition {
  health?: number;
  /** Added to the number keys of the NPC that takes it. */
  effects?: Record<string, number>;
  /** Without it, a pickup is gone for good. */
  returnSeconds?: number;
}

export interface BodyDefinition {
  position: Vector2;
  facing?: Vector2;
  team?: string;
  radius?: number;
  /** In side view, where a body is a box twice its radius wide. */
  height?: number;
  speed?: number;
  maxHealth?: number;
  /** `maxHealth` by default. */
  health?: number;
}

export type ProbeDefinition = Partial<Omit<ProbeSettings, 'width' | 'height'>>;

export interface NpcDefinition extends BodyDefinition, StartsFromMap {
  id: string;
  tree?: string;
  variant?: string;
  /** Degrees a second. Without it, the NPC turns at once. */
  turnRate?: number;
  sight?: Partial<SightSettings & { eye: Vector2 }>;
  hearing?: Partial<HearingSettings>;
  touch?: boolean;
  memory?: MemorySettings;
  probe?: ProbeDefinition;
  route?: Vector2[];
  routeShape?: 'straight' | 'smooth';
  routeEnd?: 'loop' | 'backAndForth';
  /** Starting values for keys. */
  values?: Record<string, Literal>;
}

export type Gait = 'sneak' | 'walk' | 'run';

/** By one or the other. */
export interface Timed {
  tick?: number;
  seconds?: number;
}

/** It starts at its time at the earliest, and never before the step before it has ended. */
export interface ScriptStep extends Timed {
  position: Vector2;
  /** Without it, the player is put there at once. */
  gait?: Gait;
}

export type ReadyPlayer = 'fights' | 'flees' | 'sneaks';

export interface PlayerDefinition extends BodyDefinition {
  /** One of the project's. It wins over `plays`. */
  tree?: string;
  plays?: ReadyPlayer;
  /** With a tree, it sees this far all round. */
  sightRange?: number;
  jumpHeight?: number;
  damage?: number;
  reach?: number;
  /** The least time between two strikes. */
  strikeSeconds?: number;
  /** Strikes whenever it can, without the designer's help. */
  autoStrike?: boolean;
  /** It wins by getting here. */
  goal?: Vector2;
  script?: ScriptStep[];
}

export interface EventFields {
  noise: { position: Vector2; loudness?: number };
  strike: object;
  setHealth: { who: string; health: number };
  setKeys: { who: string; values?: Record<string, Literal> };
  send: { who: string; key?: string };
}
export type EventName = keyof EventFields;
export type SceneEvent = {
  [E in EventName]: { event: E } & Timed & EventFields[E];
}[EventName];

export interface SceneDefinition {
  note?: string;
  view?: 'topDown' | 'side';
  tickRate?: number;
  seed?: number;
  /** With any seed but its own, everyone starts up to this far from their place. */
  scatter?: number;
  gravity?: number;
  /** Tests line of sight at points this far apart instead of exactly. */
  sightStep?: number;
  source?: LevelSource;
  /** Nobody leaves this box. */
  bounds?: { from: Vector2; to: Vector2 };
  walls?: WallDefinition[];
  coverSpots?: Vector2[];
  places?: PlaceDefinition[];
  pickups?: PickupDefinition[];
  attitudes?: AttitudeRule[];
  npcs?: NpcDefinition[];
  player?: PlayerDefinition;
  events?: SceneEvent[];
}

export interface PlayableProject extends BrainDefinition {
  bindings?: Bindings;
  scenes?: Record<string, SceneDefinition>;
}

/** What events and candidates call the player. No NPC may have this id. */
export const PLAYER_ID = 'player';

export const SCENE_DEFAULTS = { tickRate: 30, seed: 1, gravity: 30 };
export const BODY_DEFAULTS = { radius: 0.4, height: 1.6, speed: 3, maxHealth: 100 };
export const TEAM_DEFAULTS = { npc: 'npcs', player: 'player' };
export const SIGHT_DEFAULTS = { range: 10, fov: 120 };
export const HEARING_DEFAULTS = { range: 8 };
export const PROBE_DEFAULTS = { lookAhead: 0.5, steepest: 0.5 };
export const PLAYER_DEFAULTS = {
  jumpHeight: 2.5,
  damage: 20,
  reach: 2,
  strikeSeconds: 0.4,
  sightRange: 10,
};

/** A player that runs a tree has an NPC's senses, and sees all round as someone at the screen does. */
export function playerAsNpc(player: PlayerDefinition): NpcDefinition & PlayerDefinition {
  const { team = TEAM_DEFAULTS.player, sightRange = PLAYER_DEFAULTS.sightRange } = player;
  const fights = player.tree === undefined && player.plays === 'fights';
  return {
    ...player,
    id: PLAYER_ID,
    team,
    sight: { range: sightRange, fov: 360 },
    ...(fights && { autoStrike: true }),
  };
}

/** Those who run the project's trees: the NPCs, and then the player if it has one. */
export function agentsOf({ npcs = [], player }: SceneDefinition = {}): NpcDefinition[] {
  return player?.tree === undefined ? npcs : [...npcs, playerAsNpc(player)];
}

export function probeSettingsOf(npc: NpcDefinition): ProbeSettings {
  const { radius, height } = { ...BODY_DEFAULTS, ...npc };
  return { ...PROBE_DEFAULTS, ...npc.probe, width: 2 * radius, height };
}

export function tagsIn({ scenes = {} }: PlayableProject): string[] {
  const all = Object.values(scenes).flatMap(({ places = [], pickups = [] }) => [
    ...places,
    ...pickups,
  ]);
  return [...new Set(all.map(({ tag }) => tag))];
}

export function teamsOf({ npcs = [], player }: SceneDefinition): string[] {
  const teams = npcs.map(({ team = TEAM_DEFAULTS.npc }) => team);
  return [...new Set([...teams, player?.team ?? TEAM_DEFAULTS.player])];
}

export function teamsIn({ scenes = {} }: PlayableProject): string[] {
  return [...new Set(Object.values(scenes).flatMap(teamsOf))];
}
