/** All that can be seen of a run in one tick. Two runs are the same if these are, in every tick. */
import { isArray, isPlainObject } from 'remeda';
import type { Npc } from '../sandbox/npc.js';
import type { World } from '../sandbox/world.js';

/** The most telling first. */
export const ASPECTS = [
  'actions',
  'health',
  'pickups',
  'movement',
  'signals',
  'senses',
  'keys',
  'nodes',
  'scores',
] as const;
export type Aspect = (typeof ASPECTS)[number];

/** By whom or what it is about: a body's id, or a pickup's place in its list. */
export type Readings = Map<string, unknown>;
export type Observation = Record<Aspect, Readings>;

/** Finer differences may come from another computer's arithmetic. */
const STEPS_PER_UNIT = 1e5;

function sensed({ awareness: { events, memory } }: Npc): unknown {
  const percepts = memory.percepts.map(({ thing, sense, attitude, isActive }) => {
    const { time, position } = memory.trace(thing, sense)!;
    return [thing.id, sense, attitude, isActive, time, position];
  });
  return [events.map(({ kind, who }) => [kind, who]), percepts];
}

export function observe({ stage, agents: npcs }: World): Observation {
  const { bodies, pickups, scene, signals, time } = stage;
  const each = <T extends { id: string }>(all: T[], read: (one: T) => unknown): Readings =>
    new Map(all.map((one) => [one.id, read(one)]));
  const made = signals.filter((signal) => signal.time === time);
  return {
    actions: each(npcs, ({ log, isDown }) => [log.actions, log.state, isDown]),
    health: each(bodies, ({ health }) => health),
    pickups: new Map(scene.pickups?.map((_, index) => [String(index), pickups.isPresent(index)])),
    movement: each(bodies, ({ position, facing }) => [position, facing]),
    signals: each(bodies, (body) => [
      ...made.flatMap(({ source, ...signal }) => (source === body ? signal : [])),
      ...stage.shots.flying.flatMap(({ source, position }) =>
        source === body ? { kind: 'shot', at: position } : [],
      ),
    ]),
    senses: each(npcs, sensed),
    keys: each(npcs, ({ blackboard }) => blackboard),
    nodes: each(npcs, ({ log }) => [...log.statuses]),
    scores: each(npcs, ({ log }) => log.scores),
  };
}

/** The same for two readings that nobody could tell apart. */
export function canonical(value: unknown): string {
  if (typeof value === 'number') return String(Math.round(value * STEPS_PER_UNIT));
  if (isArray(value)) return `[${value.map(canonical).join()}]`;
  if (!isPlainObject(value)) return JSON.stringify(value ?? null);
  const names = Object.keys(value).sort();
  return `{${names.map((name) => `${name}:${canonical(value[name])}`).join()}}`;
}
