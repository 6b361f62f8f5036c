import { SwitchCounter } from '../recording/switches.js';
import type { PlayableProject } from '../sandbox/format/scene.js';
import type { TickLog } from '../sandbox/tick-log.js';
import { World } from '../sandbox/world.js';
import { Referee, type Outcome } from './referee.js';

export interface RunRequest {
  scene: string;
  ticks: number;
  seed: number;
  /** Null for the NPCs as the scene has them. */
  variant: string | null;
}

export interface BodyMeasures {
  /** Until it was first down, or else the whole run. */
  secondsAlive: number;
  survived: boolean;
  damageDealt: number;
  damageTaken: number;
}

export interface NpcMeasures extends BodyMeasures {
  /** By action, of the time for which it was up. */
  shares: Record<string, number>;
  switchesPerSecond: number;
  /** Until it first saw a hostile. Null if it never did. */
  secondsToNotice: number | null;
}

export interface RunResult extends Pick<RunRequest, 'seed' | 'variant'> {
  npcs: Record<string, NpcMeasures>;
  player: BodyMeasures | null;
  outcome: Outcome;
}

/** Under a parallel, several run at once. One that was only tried on the way to another takes no time. */
function actionsUnderWay({ runningActions, actionName }: TickLog): Set<string> {
  return new Set(actionName === undefined ? runningActions : [...runningActions, actionName]);
}

function worldFor(project: PlayableProject, { scene, seed, variant }: RunRequest): World {
  return new World(project, scene, { seed, variant: variant ?? undefined, skipsUnreadLists: true });
}

export function measureRun(project: PlayableProject, request: RunRequest): RunResult {
  const { ticks, seed, variant } = request;
  const world = worldFor(project, request);
  const tallies = world.npcs.map((npc) => ({
    npc,
    byAction: new Map<string, number>(),
    switches: new SwitchCounter(),
    noticeTick: undefined as number | undefined,
    ticksAlive: 0,
    hasFallen: false,
  }));
  const { player } = world;
  const referee = new Referee(world);
  let playerFellAt: number | undefined;
  for (let tick = 1; tick <= ticks; tick++) {
    world.step();
    referee.watch();
    if (player?.isDown) playerFellAt ??= tick;
    for (const tally of tallies) {
      const { isDown, log, awareness, stage } = tally.npc;
      if ((tally.hasFallen ||= isDown)) continue;
      tally.ticksAlive++;
      tally.switches.note(log.actionName, stage.time);
      for (const action of actionsUnderWay(log))
        tally.byAction.set(action, (tally.byAction.get(action) ?? 0) + 1);
      if (awareness.threat?.isSeen) tally.noticeTick ??= tick;
    }
  }
  const { dt } = world.stage;
  const npcs = tallies.map(
    ({ npc, byAction, switches, noticeTick, ticksAlive, hasFallen }): [string, NpcMeasures] => [
      npc.id,
      {
        shares: Object.fromEntries(
          [...byAction].map(([action, count]) => [action, count / ticksAlive]),
        ),
        switchesPerSecond: switches.count / (ticksAlive * dt) || 0,
        secondsToNotice: noticeTick === undefined ? null : noticeTick * dt,
        secondsAlive: ticksAlive * dt,
        survived: !hasFallen,
        damageDealt: npc.damageDealt,
        damageTaken: npc.damageTaken,
      },
    ],
  );
  return {
    seed,
    variant,
    npcs: Object.fromEntries(npcs),
    player: player
      ? {
          survived: playerFellAt === undefined,
          secondsAlive: (playerFellAt === undefined ? ticks : playerFellAt - 1) * dt,
          damageDealt: player.damageDealt,
          damageTaken: player.damageTaken,
        }
      : null,
    outcome: referee.outcome,
  };
}

/** The same outcome as `measureRun` gives, without playing on once it is decided. */
export function playToOutcome(project: PlayableProject, request: RunRequest): Outcome {
  const world = worldFor(project, request);
  const referee = new Referee(world);
  while (world.stage.tick < request.ticks && !referee.isDecided) {
    world.step();
    referee.watch();
  }
  return referee.outcome;
}
