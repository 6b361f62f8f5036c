import type { JsonObject } from '../json/values.js';
import type { PlayableProject } from '../sandbox/format/scene.js';
import { World } from '../sandbox/world.js';
import { frameOf, npcIn, type NpcFrame } from './frame.js';
import { ASPECTS, canonical, observe, type Aspect } from './observation.js';
import { Recorder } from './recorder.js';
import { playScript, ticksOf, withoutRevisions } from './script.js';
import type { Work } from './work.js';

export interface Side {
  /** Nothing if it is not in that run. */
  value: unknown;
  npc: NpcFrame | undefined;
}

export interface Difference {
  aspect: Aspect;
  tick: number;
  id: string;
  /** The key, or the decision. */
  name?: string;
  before: Side;
  after: Side;
}

export interface Replay {
  recorder: Recorder;
  /** The first in each aspect, the most telling first. */
  differences: Difference[];
}

type Mismatch = Pick<Difference, 'name'> & { values: [before: unknown, after: unknown] };

/** A key or decision that only one run has is a difference of the projects, not of what happened. */
function mismatchOf(aspect: Aspect, before: unknown, after: unknown): Mismatch | undefined {
  if (!before || !after || (aspect !== 'keys' && aspect !== 'scores'))
    return canonical(before) === canonical(after) ? undefined : { values: [before, after] };
  const [old, now] = [before, after] as [JsonObject, JsonObject];
  const name = Object.keys(old).find(
    (each) => Object.hasOwn(now, each) && canonical(old[each]) !== canonical(now[each]),
  );
  return name === undefined ? undefined : { name, values: [old[name], now[name]] };
}

function noteDifferences(worlds: [World, World], found: Map<Aspect, Difference>): void {
  const [before, after] = [observe(worlds[0]), observe(worlds[1])];
  for (const aspect of ASPECTS)
    for (const id of found.has(aspect) ? [] : [...before[aspect].keys(), ...after[aspect].keys()]) {
      const mismatch = mismatchOf(aspect, before[aspect].get(id), after[aspect].get(id));
      if (!mismatch) continue;
      const side = (index: 0 | 1): Side => ({
        value: mismatch.values[index],
        npc: npcIn(frameOf(worlds[index], undefined), id),
      });
      const { tick } = worlds[0].stage;
      found.set(aspect, { aspect, tick, id, name: mismatch.name, before: side(0), after: side(1) });
      break;
    }
}

/**
 * Plays a run again from its start, with the same seed and input and another project. The old run
 * is played beside it, as its frames hold too little and may not reach back to the start.
 */
export function* replay(old: Recorder, project: PlayableProject, variant?: string): Work<Replay> {
  const { setup, script, lastTick } = old;
  const original = new World(setup.project, setup.scene, setup);
  const originalTicks = playScript(original, script, lastTick);
  const recorder = new Recorder({ ...setup, project, variant });
  const found = new Map<Aspect, Difference>();
  for (const { tick, changes, input } of ticksOf(withoutRevisions(script), lastTick)) {
    for (const change of changes) recorder.append(change);
    recorder.step(input);
    yield tick / lastTick;
    // Once someone acts differently, nothing later can be the first difference or the chief one.
    if (found.has('actions')) continue;
    originalTicks.next();
    noteDifferences([original, recorder.world], found);
  }
  return { recorder, differences: ASPECTS.flatMap((aspect) => found.get(aspect) ?? []) };
}
