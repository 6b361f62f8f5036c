import { own } from '../../brain/format/own.js';
import { unknownName } from '../../brain/format/suggest.js';
import { nextRandom } from '../../brain/state/random.js';
import { RANDOM } from '../../brain/state/state.js';
import { atAngle, scale, type Vector2 } from '../../senses/vector.js';
import type { Body } from './bodies/body.js';
import { separate } from './bodies/collisions.js';
import { Player, type PlayerInput } from './bodies/player.js';
import { Stage } from './bodies/stage.js';
import { PreviewBrains } from './brains.js';
import {
  SCENE_DEFAULTS,
  type PlayableProject,
  type SceneDefinition,
  type SceneEvent,
} from './format/scene.js';
import { Npc } from './npc.js';

export interface AgentReport {
  position: Vector2;
  state: string | null;
  action: string | null;
  blackboard: Record<string, unknown>;
}

export interface TickReport {
  tick: number;
  agents: Record<string, AgentReport>;
}

export interface WorldOptions {
  /** The scene's own by default. */
  seed?: number;
  /** Every NPC runs it, in place of its own. */
  variant?: string;
  explains?: boolean;
}

function findScene({ scenes }: PlayableProject, name: string): SceneDefinition {
  const scene = own(scenes, name);
  if (!scene) throw new Error(unknownName('scene', name, Object.keys(scenes ?? {})));
  return scene;
}

/** A scene in play. The same project, seed and input always give the same run. */
export class World {
  readonly stage: Stage;
  readonly seed: number;
  npcs: Npc[] = [];
  player: Player | undefined;
  variant: string | undefined;
  private offStage: Player | undefined;

  constructor(
    public project: PlayableProject,
    readonly sceneName: string,
    { seed, variant, explains = false }: WorldOptions = {},
  ) {
    this.stage = new Stage(findScene(project, sceneName), explains);
    const ownSeed = this.stage.scene.seed ?? SCENE_DEFAULTS.seed;
    this.seed = seed ?? ownSeed;
    this.revise(project, variant);
    if (this.seed !== ownSeed) this.scatter();
  }

  /** One tick: events happen and the player acts, every NPC senses, each decides and acts, and bodies settle. */
  step(input: PlayerInput = {}): void {
    const { stage, npcs, player } = this;
    stage.advance();
    for (const body of stage.bodies) body.before = body.pose;
    for (const event of stage.scene.events ?? []) if (event.tick === stage.tick) this.happen(event);
    player?.act(input);
    stage.senses.update(stage.dt);
    for (const npc of npcs) npc.sense();
    for (const npc of npcs) npc.act();
    separate(stage.bodies);
    for (const body of stage.bodies) body.fall();
    stage.pickups.handOut(stage.bodies);
  }

  /** Plays on with an edited project. Those who are still in the scene stay as they are. */
  revise(project: PlayableProject, variant?: string): void {
    const { stage } = this;
    [this.project, this.variant] = [project, variant];
    const scene = findScene(project, this.sceneName);
    const brains = new PreviewBrains(project);
    stage.replaceScene(scene);
    const present = new Map(this.npcs.map((npc) => [npc.id, npc]));
    this.npcs = (scene.npcs ?? []).map((given, index) => {
      const definition = variant === undefined ? given : { ...given, variant };
      const npc = present.get(definition.id);
      present.delete(definition.id);
      npc?.revise(definition, brains);
      return npc ?? new Npc(definition, stage, brains, this.seedFor(index));
    });
    if (this.player && scene.player) this.player.revise(scene.player);
    else this.player = scene.player && new Player(scene.player, stage);
    this.replaceBodies(this.player ? [...this.npcs, this.player] : this.npcs);
    for (const npc of this.npcs) npc.readFacts();
  }

  report(): TickReport {
    const agents = this.npcs.map(({ id, position, log, blackboard }): [string, AgentReport] => [
      id,
      { position, state: log.state ?? null, action: log.actionName ?? null, blackboard },
    ]);
    return { tick: this.stage.tick, agents: Object.fromEntries(agents) };
  }

  private scatter(): void {
    const { bodies, scene } = this.stage;
    const luck = { cells: Array.from({ length: RANDOM + 1 }, () => this.seedFor(-1) >>> 0) };
    for (const body of bodies) {
      body.moveBy(
        scale(
          atAngle(2 * Math.PI * nextRandom(luck)),
          (scene.scatter ?? 0) * Math.sqrt(nextRandom(luck)),
        ),
      );
      body.before = body.pose;
    }
    for (const npc of this.npcs) npc.readFacts();
  }

  private replaceBodies(bodies: Body[]): void {
    const { stage } = this;
    const staying = new Set(bodies);
    for (const gone of stage.bodies.filter((body) => !staying.has(body))) {
      stage.senses.remove(gone);
      for (const { perceiver } of this.npcs) perceiver.memory.forget(gone);
    }
    for (const body of bodies) stage.senses.add(body);
    stage.bodies = bodies;
  }

  private happen(event: SceneEvent): void {
    const { stage, npcs, player } = this;
    switch (event.event) {
      case 'noise':
        return stage.makeNoise(player ?? this.absentPlayer(), event.loudness ?? 1, event.position);
      case 'strike':
        return player?.strikeNearest();
      case 'setHealth':
        return stage.bodies.find(({ id }) => id === event.who)?.setHealth(event.health);
      case 'setKeys':
        return npcs.find(({ id }) => id === event.who)?.setKeys(event.values);
    }
  }

  /** Throws the timed noises of a scene without a player. Nobody can see or strike it. */
  private absentPlayer(): Player {
    return (this.offStage ??= new Player({ position: [0, 0], health: 0 }, this.stage));
  }

  /** Spaced far apart, so that no NPC repeats another's luck from a neighbouring seed. */
  private seedFor(index: number): number {
    return this.seed + index * 0x9e3779b9;
  }
}
