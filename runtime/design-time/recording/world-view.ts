/** A world at one tick, as plain data: all that a picture of the scene is drawn from. */
import type { ProbeReading } from '../../senses/ground-probe.js';
import type { Sighting } from '../../senses/sight.js';
import type { Vector2 } from '../../senses/vector.js';
import type { Body, Pose, WindUp } from '../sandbox/bodies/body.js';
import type { Shot } from '../sandbox/bodies/shots.js';
import { SIGNAL_SECONDS } from '../sandbox/bodies/stage.js';
import { Npc } from '../sandbox/npc.js';
import type { World } from '../sandbox/world.js';
import { actionView, type ActionView } from './node-view.js';
import { placedCandidates, type PlacedCandidates } from './placed-candidates.js';

export interface BodyView extends Pose {
  id: string;
  team: string;
  /** As it was before this tick. */
  before: Pose;
  radius: number;
  /** In side view, where it is a box. */
  size: Vector2 | undefined;
  health: number;
  maxHealth: number;
  isDown: boolean;
  windUp: WindUp | undefined;
}

export interface NpcView extends BodyView {
  action: ActionView | undefined;
  actionName: string | undefined;
  /** Where it waits, while no action runs. */
  wait: ActionView | undefined;
  path: Vector2[];
  sight: NonNullable<Npc['perceiver']['sight']>;
  seesThreat: boolean;
  /** From 0 to 1, if a key follows it. */
  suspicion: number | undefined;
  /** To the hostiles that it sees. The watched NPC has those that it fails to see too. */
  sightLines: { to: string; sighting: Sighting }[];
  /** Where it last knew hostiles to be. `freshness` falls from 1 as it forgets. */
  memories: { position: Vector2; radius: number; freshness: number }[];
  probe: ProbeReading | undefined;
}

export interface PlayerView extends BodyView {
  reach: number;
  isAtGoal: boolean;
  /** It finds no way to where it is going. */
  isStuck: boolean;
  /** The action of its tree. */
  doing: string | undefined;
}

export type SignalView = { at: Vector2; freshness: number } & (
  | { kind: 'strike'; to: Vector2; isPlayers: boolean }
  /** A noise's radius is as far as the watched NPC would hear it. */
  | { kind: 'noise' | 'shout' | 'miss'; radius: number }
);

export interface WorldView {
  sceneName: string;
  seed: number;
  tick: number;
  time: number;
  dt: number;
  /** With the player last, if it runs one of the project's trees. */
  npcs: NpcView[];
  player: PlayerView | undefined;
  signals: SignalView[];
  shots: (Pick<Shot, 'position' | 'before' | 'heading'> & { isPlayers: boolean })[];
  /** Whether each of the scene's pickups is there. */
  pickups: boolean[];
  /** The watched NPC's. */
  candidates: PlacedCandidates[];
}

/** Nothing where it would be seen, but there has been no look since. */
export function sightingOf({ perceiver }: Npc, body: Body): Sighting | undefined {
  if (body.isDown) return undefined;
  if (perceiver.memory.isActive(body, 'sight')) return 'seen';
  const sighting = perceiver.check(body);
  return sighting === 'seen' ? undefined : sighting;
}

function bodyView(body: Body): BodyView {
  const { id, team, position, facing, before, radius, size, health, maxHealth, isDown } = body;
  const windUp = !isDown && body.windUp?.tick === body.stage.tick ? body.windUp : undefined;
  return { id, team, position, facing, before, radius, size, health, maxHealth, isDown, windUp };
}

function npcView(npc: Npc, isWatched: boolean): NpcView {
  const { log, awareness, stage } = npc;
  const seen = awareness.hostiles.flatMap(({ body, isSeen }) => (isSeen ? body : []));
  const memorySeconds = awareness.memory.settings.seconds || 1;
  return {
    ...bodyView(npc),
    action: log.action && actionView(log.action),
    actionName: log.actionName,
    wait: log.wait && actionView(log.wait),
    path: [...npc.locomotion.path],
    sight: npc.perceiver.sight!,
    seesThreat: awareness.threat?.isSeen === true,
    suspicion: npc.suspicion,
    sightLines: (isWatched ? stage.bodies : seen).flatMap((body) => {
      const sighting = stage.attitude(npc, body) === 'hostile' && sightingOf(npc, body);
      return sighting ? { to: body.id, sighting } : [];
    }),
    memories: awareness.hostiles.flatMap(({ body, position, time, isSeen }) =>
      isSeen
        ? []
        : { position, radius: body.radius, freshness: 1 - (stage.time - time) / memorySeconds },
    ),
    probe: stage.isSideView ? npc.probe() : undefined,
  };
}

function signalsIn({ stage, player }: World, watched: Npc | undefined): SignalView[] {
  return stage.signals.map((signal) => {
    const { kind, at, time, source } = signal;
    const freshness = 1 - (stage.time - time) / SIGNAL_SECONDS[kind];
    if (kind === 'strike')
      return { kind, at, freshness, to: signal.to, isPlayers: source === player };
    if (kind === 'miss') return { kind, at, freshness, radius: signal.reach };
    const radius =
      kind === 'shout' ? signal.range : signal.loudness * (watched?.perceiver.hearingRange ?? 0);
    return { kind, at, freshness, radius };
  });
}

export function worldView(world: World, watched: Npc | undefined): WorldView {
  const { sceneName, seed, stage, agents, player } = world;
  return {
    sceneName,
    seed,
    tick: stage.tick,
    time: stage.time,
    dt: stage.dt,
    npcs: agents.map((npc) => npcView(npc, npc === watched)),
    player: player && {
      ...bodyView(player),
      reach: player.controls.reach,
      isAtGoal: player.isAtGoal,
      isStuck: player.locomotion.progress === 'noWay' && player.isStanding,
      doing: player instanceof Npc ? player.log.actionName : undefined,
    },
    signals: signalsIn(world, watched),
    shots: stage.shots.flying.map(({ position, before, heading, source }) => ({
      position,
      before,
      heading,
      isPlayers: source === player,
    })),
    pickups: (stage.scene.pickups ?? []).map((_, index) => stage.pickups.isPresent(index)),
    candidates: watched
      ? placedCandidates(watched, Object.keys(world.project.decisions ?? {}))
      : [],
  };
}
