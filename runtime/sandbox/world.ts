import { own } from '../brain/json.js';
import { unknownName } from '../brain/suggest.js';
import type { Vector2 } from '../senses/vector.js';
import { PreviewBrains } from './brains.js';
import { Npc } from './npc.js';
import { Player, type PlayerInput } from './player.js';
import { SCENE_DEFAULTS, type PlayableProject, type SceneDefinition } from './scene.js';
import { Stage } from './stage.js';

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

  constructor(
    project: PlayableProject,
    readonly sceneName: string,
    seed?: number,
  ) {
    this.stage = new Stage(findScene(project, sceneName));
    this.seed = seed ?? this.stage.scene.seed ?? SCENE_DEFAULTS.seed;
    this.revise(project);
  }

  /** One tick: the player acts, every NPC senses, then each decides and acts. */
  step(input: PlayerInput = {}): void {
    this.stage.advance();
    this.player?.act(input, this.npcs, this.stage);
    for (const npc of this.npcs) npc.sense(this.player);
    for (const npc of this.npcs) npc.act();
  }

  /** Plays on with an edited project. Those who are still in the scene stay as they are. */
  revise(project: PlayableProject): void {
    const scene = findScene(project, this.sceneName);
    const brains = new PreviewBrains(project);
    this.stage.replaceScene(scene);
    const present = new Map(this.npcs.map((npc) => [npc.id, npc]));
    this.npcs = (scene.npcs ?? []).map((definition, index) => {
      const npc = present.get(definition.id);
      npc?.revise(definition, brains);
      return npc ?? new Npc(definition, this.stage, brains, this.seedFor(index));
    });
    if (this.player && scene.player) this.player.definition = scene.player;
    else this.player = scene.player && new Player(scene.player);
  }

  report(): TickReport {
    const agents = this.npcs.map(({ id, position, log, blackboard }): [string, AgentReport] => [
      id,
      { position, state: log.state ?? null, action: log.actionName ?? null, blackboard },
    ]);
    return { tick: this.stage.tick, agents: Object.fromEntries(agents) };
  }

  /** Spaced far apart, so that no NPC repeats another's luck from a neighbouring seed. */
  private seedFor(index: number): number {
    return this.seed + index * 0x9e3779b9;
  }
}
