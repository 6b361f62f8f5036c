/** All that a designer did during a run. With the project and the seed, it gives the run again. */
import type { Outcome } from '../../brain/format/definition.js';
import type { GameTick } from '../../link/protocol.js';
import type { Vector2 } from '../../senses/vector.js';
import type { PlayerInput } from '../sandbox/bodies/controls.js';
import type { PlayableProject } from '../sandbox/format/scene.js';
import type { World } from '../sandbox/world.js';
import { mirrorTick } from './mirror.js';

export interface InterventionFields {
  place: { position: Vector2 };
  setHealth: { health: number };
  setKey: { key: string; value?: unknown };
  release: { key: string };
  send: { key: string };
  answer: { condition: string; value: boolean };
  force: { node: string; result?: Outcome };
}
export type Intervention = {
  [I in keyof InterventionFields]: { change: I; who: string } & InterventionFields[I];
}[keyof InterventionFields];

export interface Revision {
  change: 'revise';
  project: PlayableProject;
  variant?: string;
  /** No key takes an edited starting value, as in a version 1 recording. */
  keepsValues?: boolean;
}
/** A game's own tick, for the scene's only NPC. */
export interface MirroredTick {
  change: 'mirror';
  tick: GameTick;
  /** How much memory it takes, where a small one is 1. */
  weight: number;
}
export type ScriptChange = Intervention | Revision | MirroredTick;

export interface Cue<C extends ScriptChange = ScriptChange> {
  tick: number;
  /** Made just before the tick. */
  changes?: C[];
  /** From this tick until the next cue that has one. */
  input?: PlayerInput;
}

/** A change to someone who is no longer in the scene does nothing. */
export function applyChange(world: World, change: ScriptChange): void {
  if (change.change === 'revise')
    return world.revise(change.project, change.variant, change.keepsValues);
  if (change.change === 'mirror')
    return void (world.npcs[0]!.standIn = () => mirrorTick(world.npcs[0]!, change.tick));
  const body = world.stage.bodies.find(({ id }) => id === change.who);
  const npc = world.agents.find((each) => each === body);
  if (change.change === 'place') body?.place(change.position);
  else if (change.change === 'setHealth') body?.setHealth(change.health);
  else if (change.change === 'setKey') npc?.holdKey(change.key, change.value);
  else if (change.change === 'release') npc?.releaseKey(change.key);
  else if (change.change === 'send') npc?.send(change.key, { kind: 'hand' });
  else if (change.change === 'answer') npc?.answers.set(change.condition, change.value);
  else if (change.result) npc?.log.forced.set(change.node, change.result);
  else npc?.log.forced.delete(change.node);
  world.readFacts();
}

/** Two changes with one subject, such as the steps of a drag, count as the later one. */
export function targetOf(change: ScriptChange): string {
  return JSON.stringify(
    ['change', 'who', 'key', 'condition', 'node'].map((field): unknown =>
      Reflect.get(change, field),
    ),
  );
}

/** Without what does nothing, so that standing still is `{}`. */
export function tidyInput({ move, goal, gait, strike, throwAt }: PlayerInput): PlayerInput {
  const isMoving = move?.some((part) => part !== 0);
  return {
    ...(isMoving && { move }),
    ...(goal && { goal }),
    ...((isMoving || goal) && gait && gait !== 'walk' && { gait }),
    ...(strike && { strike }),
    ...(throwAt && { throwAt }),
  };
}

/** What a script does in the scene, without its edits of the project. */
export function withoutRevisions(script: Cue[], lastTick = Infinity): Cue<Intervention>[] {
  return script.flatMap(({ tick, input, changes = [] }) => {
    const kept = changes.filter((each) => 'who' in each);
    const isNeeded = tick <= lastTick && (input !== undefined || kept.length > 0);
    return isNeeded
      ? { tick, ...(kept.length > 0 && { changes: kept }), ...(input && { input }) }
      : [];
  });
}

/** The keys, answers and results that the designer still holds after a tick's changes. */
export function holdsIn(script: Cue[], tick: number, world: World): Intervention[] {
  const latest = new Map<string, Intervention>();
  for (const { changes = [] } of withoutRevisions(script, tick + 1))
    for (const change of changes) {
      // In order, since teammates may hold one shared key.
      latest.delete(targetOf(change));
      latest.set(targetOf(change), change);
    }
  return [...latest.values()].filter((change) => {
    const npc = world.agents.find(({ id }) => id === change.who);
    if (change.change === 'setKey') return npc?.heldKeys.includes(change.key);
    if (change.change === 'answer') return npc?.answers.get(change.condition);
    return change.change === 'force' && npc?.log.forced.has(change.node);
  });
}

/** Each tick from the first, with what the script has for it. */
export function* ticksOf(script: Cue[], ticks: number): Generator<Required<Cue>> {
  const cues = new Map(script.map((cue) => [cue.tick, cue]));
  let input: PlayerInput = {};
  for (let tick = 1; tick <= ticks; tick++) {
    const cue = cues.get(tick);
    input = cue?.input ?? input;
    yield { tick, input, changes: cue?.changes ?? [] };
  }
}

/** Plays a new world, and stops after each tick. */
export function* playScript(world: World, script: Cue[], ticks: number): Generator<number> {
  for (const { tick, input, changes } of ticksOf(script, ticks)) {
    for (const change of changes) applyChange(world, change);
    world.step(input);
    yield tick;
  }
}
