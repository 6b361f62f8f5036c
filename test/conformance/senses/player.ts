/** Plays the sense cases, which docs/conformance.md describes. */
import {
  attitudeOf,
  exactLineOfSight,
  firstHit,
  GroundProbe,
  Senses,
} from '../../../runtime/senses/index.js';

export const INPUTS = 'set configure remove noises hits shares forget ticks'.split(' ');
export const EXPECTATIONS = 'events sees checks lastKnown predicted'.split(' ');
export const TICK_RATE = 4;

export function wallsThat(blocks, walls = []) {
  return walls.filter((wall) => wall[blocks] !== false);
}

/** For each `PERCEIVER THING` that an expectation names, what `read` gives. */
export function byPair(expected = {}, read) {
  return Object.fromEntries(Object.keys(expected).map((pair) => [pair, read(...pair.split(' '))]));
}

/** By perceiver, its texts joined. Those who have none are left out. */
export function joined(lists) {
  const filled = lists.filter(([, texts]) => texts.length > 0);
  return Object.fromEntries(filled.map(([name, texts]) => [name, texts.join(', ')]));
}

export function knownAs(trace, nameOf) {
  if (!trace) return null;
  const { time, position, told } = trace;
  return { time, position, ...(told && { by: nameOf(told.by), told: told.time }) };
}

/** Gives what each step found. The hook `onRay` hears of each ray, and `afterTick` may add a rule. */
export function playWorld({ dimensions = 2, tickRate = TICK_RATE, ...setup }, hooks = {}) {
  const caster = (blocks) => {
    const isOpen = exactLineOfSight(wallsThat(blocks, setup.walls));
    return (from, to) => (hooks.onRay?.({ from, to, blocks, isOpen }), isOpen(from, to));
  };
  let events = [];
  const senses = new Senses({
    dimensions,
    isVisible: caster('blocksSight'),
    isAudible: caster('blocksSound'),
    attitude: (of, towards) => attitudeOf(of.team, towards.team, setup.attitudes),
    onEvent: (event) => events.push(event),
  });
  const things = {};
  const perceivers = {};
  for (const [name, { senses: settings, ...fields }] of Object.entries(setup.things)) {
    things[name] = { name, ...fields };
    if (settings) perceivers[name] = senses.addPerceiver(things[name], settings);
    else senses.add(things[name]);
  }
  const removed = new Set();

  function apply({ set = {}, configure = {}, remove = [], noises = [], hits = [], ...step }) {
    for (const [name, fields] of Object.entries(set)) Object.assign(things[name], fields);
    for (const [name, settings] of Object.entries(configure)) perceivers[name].configure(settings);
    for (const name of remove) {
      senses.remove(things[name]);
      removed.add(name);
    }
    for (const noise of noises) senses.makeNoise({ ...noise, source: things[noise.source] });
    for (const [attacker, victim] of hits) senses.hit(things[attacker], things[victim]);
    for (const { teller, about, to, range } of step.shares ?? []) {
      const audience = to ? { to: to.map((name) => things[name]) } : { range };
      senses.share({ teller: things[teller], about: things[about], ...audience });
    }
    for (const [who, whom] of step.forget ?? []) perceivers[who].memory.forget(things[whom]);
  }

  const eventsOf = (name) =>
    events
      .filter(({ perceiver }) => perceiver.name === name)
      .map(({ type, percept }) =>
        [type, percept.sense, percept.thing.name, percept.attitude].join(' '),
      );
  const seenBy = (name) =>
    Object.keys(things).filter((other) => perceivers[name].memory.isActive(things[other], 'sight'));

  return setup.steps.map((step) => {
    events = [];
    apply(step);
    for (let tick = 0; tick < (step.ticks ?? 1); tick++) {
      senses.update(1 / tickRate);
      hooks.afterTick?.(
        Object.values(perceivers),
        ({ name, isAbsent }) => isAbsent || removed.has(name),
      );
    }
    const names = Object.keys(perceivers).filter((name) => !removed.has(name));
    return {
      events: joined(names.map((name) => [name, eventsOf(name)])),
      sees: joined(names.map((name) => [name, seenBy(name)])),
      checks: byPair(step.checks, (who, whom) => perceivers[who].check(things[whom])),
      lastKnown: byPair(step.lastKnown, (who, whom) =>
        knownAs(perceivers[who].memory.lastKnown(things[whom]), ({ name }) => name),
      ),
      predicted: byPair(
        step.predicted,
        (who, whom) => perceivers[who].memory.predict(things[whom], senses.time) ?? null,
      ),
    };
  });
}

/** Gives the footing of each reading, or `refused`. */
export function playProbe({ probe: settings, walls = [], readings = [] }) {
  let probe;
  try {
    probe = new GroundProbe(settings);
  } catch (error) {
    if (error instanceof RangeError) return 'refused';
    throw error;
  }
  const cast = (from, to) => firstHit(walls, from, to);
  return readings.map(({ centre, heading }) => probe.read(centre, heading, cast).footing);
}
