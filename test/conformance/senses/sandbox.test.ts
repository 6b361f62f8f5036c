/** Builds a real scene from each flat case, so that the sandbox is held to the same answers. */
import { expect, test } from 'vitest';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { attitudeOf } from '../../../runtime/senses/index.js';
import { CASES, compared } from './cases.js';
import { byPair, joined, knownAs, playWorld, TICK_RATE } from './player.js';

const IDLE = { main: { root: { type: 'wait', seconds: 1000 } } };
/** With a range of 0 alone, it would see what is at its eye. */
const BLIND = { range: 0, eye: [0, 1000] };
const flat = (vector) => vector?.slice(0, 2);
const projectOf = (scene) => ({ name: 'case', trees: IDLE, scenes: { case: scene } });

function npcOf([id, { position, facing, team, radius, senses = {} }]) {
  const { sight = BLIND, hearing = { range: 0 }, touch, memory } = senses;
  return {
    id,
    position: flat(position),
    facing: flat(facing),
    // Everyone in a scene has a team and a body, so a team of one and a speck stand in for none.
    team: team ?? `only ${id}`,
    radius: radius ?? 0.01,
    sight: { ...sight, ...(sight.eye && { eye: flat(sight.eye) }) },
    hearing,
    touch,
    memory,
  };
}

function sceneOf({ tickRate = TICK_RATE, walls = [], attitudes = [] }, things) {
  // Those who only get sensed come last, so that the others keep their moments to look.
  const entries = Object.entries(things).toSorted(([, a], [, b]) => !a.senses - !b.senses);
  const npcs = entries.map(npcOf);
  const teams = [...new Set(npcs.map(({ team }) => team))];
  const neutral = teams
    .flatMap((team) => teams.map((towards) => ({ team, towards, attitude: 'neutral' })))
    .filter(({ team, towards }) => team.startsWith('only ') || towards.startsWith('only '));
  return {
    tickRate,
    // A case may put someone inside a wall.
    walls: walls.map((wall) => ({ ...wall, blocksMovement: false })),
    attitudes: [...attitudes, ...neutral],
    npcs,
  };
}

function play(each) {
  const things = structuredClone(each.things);
  const world = new World(projectOf(sceneOf(each, things)), 'case');
  const { stage } = world;
  const npc = (name) => world.npcs.find(({ id }) => id === name);
  const memoryOf = (name) => npc(name).perceiver.memory;
  // Bodies push each other apart as a tick ends.
  const pose = () => {
    for (const body of world.npcs) body.place(flat(things[body.id].position));
  };
  return each.steps.map(({ set = {}, configure = {}, remove = [], ...step }) => {
    for (const [name, fields] of Object.entries(set)) Object.assign(things[name], fields);
    for (const [name, senses] of Object.entries(configure)) things[name].senses = senses;
    for (const name of remove) things[name].isAbsent = true;
    world.revise(projectOf(sceneOf(each, things)));
    for (const body of world.npcs) body.setHealth(things[body.id].isAbsent ? 0 : 100);
    pose();
    for (const { source, loudness = 1, position } of step.noises ?? [])
      stage.makeNoise(npc(source), loudness, position);
    for (const [attacker, victim] of step.hits ?? [])
      // The stage itself would not report the blow of one who has fallen.
      if (npc(attacker).isDown) stage.senses.hit(npc(attacker), npc(victim));
      else stage.strike(npc(attacker), npc(victim), 0);
    for (const { teller, about, to, range } of step.shares ?? [])
      if (to) stage.senses.share({ teller: npc(teller), about: npc(about), to: to.map(npc) });
      else stage.shout(npc(teller), range, npc(about));
    for (const [who, whom] of step.forget ?? []) memoryOf(who).forget(npc(whom));
    for (let tick = 0; tick < (step.ticks ?? 1); tick++) {
      world.step();
      pose();
    }
    const names = Object.keys(things);
    const seenBy = (name) => names.filter((other) => memoryOf(name).isActive(npc(other), 'sight'));
    return {
      sees: joined(names.filter((name) => things[name].senses).map((name) => [name, seenBy(name)])),
      checks: byPair(step.checks, (who, whom) => npc(who).perceiver.check(npc(whom))),
      lastKnown: byPair(step.lastKnown, (who, whom) =>
        knownAs(memoryOf(who).lastKnown(npc(whom)), ({ id }) => id),
      ),
      predicted: byPair(
        step.predicted,
        (who, whom) => memoryOf(who).predict(npc(whom), stage.time) ?? null,
      ),
    };
  });
}

/** A rule of the sandbox's own: an NPC forgets the hostiles that it sees fall. */
function forgettingTheFallen({ attitudes }) {
  const seen = new Map();
  return (perceivers, isDown) => {
    for (const { thing: own, memory } of perceivers) {
      for (const thing of seen.get(own) ?? []) if (isDown(thing)) memory.forget(thing);
      const isHostile = ({ team }) => attitudeOf(own.team, team, attitudes) === 'hostile';
      seen.set(
        own,
        memory.things.filter((thing) => isHostile(thing) && memory.isActive(thing, 'sight')),
      );
    }
  };
}

/** Asks of every pair. Where the case does not say, or someone falls, TypeScript's senses answer. */
function withAllAsked(each) {
  const names = Object.keys(each.things);
  const perceivers = names.filter((name) => each.things[name].senses);
  const pairs = perceivers.flatMap((who) => names.map((whom) => [`${who} ${whom}`, null]));
  const asking = each.steps.map((step) => ({ ...step, lastKnown: Object.fromEntries(pairs) }));
  const found = playWorld({ ...each, steps: asking }, { afterTick: forgettingTheFallen(each) });
  const hasFalls = /"(isAbsent|remove)"/.test(JSON.stringify(each));
  const steps = each.steps.map((step, at) =>
    hasFalls
      ? { ...step, ...found[at] }
      : { ...found[at], ...step, lastKnown: { ...found[at].lastKnown, ...step.lastKnown } },
  );
  return { ...each, steps };
}

const FLAT = CASES.filter(({ things, dimensions = 2 }) => things && dimensions === 2);

test.each(FLAT)('$name', (each) => {
  // Seen from above nobody is a box or a point, so other things touch.
  const touchesAlike = !/"(size|Two points never touch)"/.test(JSON.stringify(each));
  const names = ['sees', 'checks', 'predicted', ...(touchesAlike ? ['lastKnown'] : [])];
  const full = withAllAsked(each);
  const [actual, expected] = compared(play(full), full, { names });
  expect(actual).toEqual(expected);
});

test.each(CASES.filter(({ readings }) => readings))('$name', ({ probe, walls, readings }) => {
  const { width, height, ...settings } = probe;
  const walker = { id: 'walker', position: [0, 50], radius: width / 2, height, probe: settings };
  const [npc] = new World(projectOf({ view: 'side', walls, npcs: [walker] }), 'case').npcs;
  const ledges = readings.map(({ centre, heading }) => npc.isLedgeAt(centre, heading));
  expect(ledges).toEqual(readings.map(({ footing }) => footing === 'ledge'));
});
