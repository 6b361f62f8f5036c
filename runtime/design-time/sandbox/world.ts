import { own } from '../../brain/format/own.js';
import { unknownName } from '../../brain/format/suggest.js';
import { nextRandom } from '../../brain/state/random.js';
import { RANDOM } from '../../brain/state/state.js';
import { atAngle, scale, type Vector2 } from '../../senses/vector.js';
import type { Body } from './bodies/body.js';
import { separate } from './bodies/collisions.js';
import type { PlayerInput } from './bodies/controls.js';
import { Player } from './bodies/player.js';
import { Stage } from './bodies/stage.js';
import { PreviewBrains } from './brains.js';
import {
  agentsOf,
  playerAsNpc,
  SCENE_DEFAULTS,
  TEAM_DEFAULTS,
  type NpcDefinition,
  type PlayableProject,
  type PlayerDefinition,
  type SceneDefinition,
  type SceneEvent,
} from './format/scene.js';
import { comesNow } from './format/timing.js';
import { Npc } from './npc.js';
import { readyProject } from './ready-players.js';
import { Team } from './team.js';
import { TreePlayer } from './tree-player.js';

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
  /** For a run whose keys nobody looks at. It plays the same, in less time. */
  skipsUnreadLists?: boolean;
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
  player: Player | TreePlayer | undefined;
  /** Those who run the project's trees: the NPCs, and then the player if it has one. */
  agents: Npc[] = [];
  /** The agents, and a player that runs a ready tree. */
  private actors: Npc[] = [];
  variant: string | undefined;
  private offStage: Player | undefined;
  private readonly teams = new Map<string, Team>();
  private readonly skipsUnreadLists: boolean;

  constructor(
    public project: PlayableProject,
    readonly sceneName: string,
    { seed, variant, explains = false, skipsUnreadLists = false }: WorldOptions = {},
  ) {
    this.skipsUnreadLists = skipsUnreadLists;
    this.stage = new Stage(findScene(project, sceneName), explains);
    const ownSeed = this.stage.scene.seed ?? SCENE_DEFAULTS.seed;
    this.seed = seed ?? ownSeed;
    this.revise(project, variant);
    if (this.seed !== ownSeed) this.scatter();
  }

  /** One tick: events happen and the player acts, every NPC senses, each decides and acts, and bodies settle. */
  step(input: PlayerInput = {}): void {
    const { stage, actors, player } = this;
    stage.advance();
    for (const body of stage.bodies) body.before = body.pose;
    for (const event of stage.scene.events ?? []) if (comesNow(event, stage)) this.happen(event);
    player?.controls.act(input);
    stage.senses.update(stage.dt);
    for (const npc of actors) npc.sense();
    for (const npc of actors) npc.moveKeys();
    this.readFacts();
    for (const npc of actors) npc.act();
    separate(stage.bodies);
    if (stage.isSideView) for (const body of stage.bodies) body.fall();
    stage.shots.fly();
    stage.pickups.handOut(stage.bodies);
  }

  /**
   * Plays on with an edited project. Those who are still in the scene stay as they are. With
   * `keepsValues`, no key takes an edited starting value.
   */
  revise(project: PlayableProject, variant?: string, keepsValues = false): void {
    const { stage } = this;
    [this.project, this.variant] = [project, variant];
    const scene = findScene(project, this.sceneName);
    stage.replaceScene(scene);
    const [before, count] = [this.player, scene.npcs?.length ?? 0];
    const wasAgent = before === this.agents.at(-1);
    const agents = agentsOf(scene).map((npc) =>
      variant === undefined ? npc : { ...npc, variant },
    );
    this.replaceAgents(agents, count, keepsValues);
    this.npcs = this.agents.slice(0, count);
    this.player =
      (this.agents[count] as TreePlayer | undefined) ??
      (scene.player && this.ownPlayer(scene.player, wasAgent ? undefined : before));
    // Who plays it has changed, and it stays as it was.
    if (before && this.player && this.player !== before && stage.tick > 0) {
      this.player.place(before.position);
      this.player.setHealth(before.health);
    }
    this.actors = this.player instanceof Npc ? [...this.npcs, this.player] : this.npcs;
    this.replaceBodies(this.player ? [...this.npcs, this.player] : this.npcs);
    this.readFacts();
  }

  readFacts(): void {
    for (const npc of this.actors) npc.readFacts();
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
    this.readFacts();
  }

  /** A player that runs none of the project's trees. */
  private ownPlayer(definition: PlayerDefinition, old: World['player']): Player | TreePlayer {
    const { stage } = this;
    if (!definition.plays) {
      if (old instanceof Player) return (old.revise(definition), old);
      return new Player(definition, stage);
    }
    const brains = new PreviewBrains(readyProject(definition, definition.plays));
    if (old instanceof TreePlayer) return (old.revise(playerAsNpc(definition), brains, false), old);
    const team = new Team();
    const player = new TreePlayer(playerAsNpc(definition), stage, brains, this.seedFor(-2), team);
    team.members.push(player);
    return player;
  }

  /** One after the last NPC is the player. */
  private replaceAgents(
    definitions: NpcDefinition[],
    npcCount: number,
    keepsValues: boolean,
  ): void {
    const brains = new PreviewBrains(this.project, this.skipsUnreadLists);
    const present = new Map(this.npcs.map((npc) => [npc.id, npc]));
    const kept = definitions.map(({ id }, index) => {
      if (index === npcCount) return this.agents[this.npcs.length];
      const npc = present.get(id);
      present.delete(id);
      return npc;
    });
    // Those who leave clean up and give back their claims first.
    const staying = new Set(kept);
    for (const npc of this.agents) if (!staying.has(npc)) npc.agent.halt();
    for (const team of this.teams.values())
      team.members = team.members.filter((npc) => staying.has(npc));
    kept.forEach((npc, index) => npc?.revise(definitions[index]!, brains, keepsValues));

    for (const team of this.teams.values()) team.members = [];
    this.agents = definitions.map((definition, index) => {
      const { team: name = TEAM_DEFAULTS.npc } = definition;
      if (!this.teams.has(name)) this.teams.set(name, new Team());
      const team = this.teams.get(name)!;
      if (team.members.length === 0)
        team.group.keepOnly(brains.program(definition.variant).declared);
      const Kind = index < npcCount ? Npc : TreePlayer;
      const npc =
        kept[index] ?? new Kind(definition, this.stage, brains, this.seedFor(index), team);
      npc.joinTeam(team);
      team.members.push(npc);
      return npc;
    });
    for (const [name, { members }] of this.teams) if (members.length === 0) this.teams.delete(name);
  }

  private replaceBodies(bodies: Body[]): void {
    const { stage } = this;
    const staying = new Set(bodies);
    for (const gone of stage.bodies.filter((body) => !staying.has(body))) {
      stage.senses.remove(gone);
      for (const { perceiver } of this.actors) perceiver.memory.forget(gone);
    }
    for (const body of bodies) stage.senses.add(body);
    stage.bodies = bodies;
  }

  private happen(event: SceneEvent): void {
    const { stage, agents, player } = this;
    switch (event.event) {
      case 'noise':
        return stage.makeNoise(player ?? this.absentPlayer(), event.loudness ?? 1, event.position);
      case 'strike':
        return player?.controls.strikeNearest();
      case 'setHealth':
        return stage.bodies.find(({ id }) => id === event.who)?.setHealth(event.health);
      case 'setKeys':
        return agents.find(({ id }) => id === event.who)?.setKeys(event.values);
      case 'send':
        return agents.find(({ id }) => id === event.who)?.send(event.key ?? '', { kind: 'scene' });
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
