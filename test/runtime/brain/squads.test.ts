import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { nodesUnder, rootsOf } from '../../../runtime/brain/format/walk.js';
import { createGroup, loadBrain } from '../../../runtime/brain/index.js';
import { foes, PLACES, rosterProject, tickInput } from '../../support/arbitraries.js';
import { HEADER } from '../../support/brains.js';

const SIZE = 4;
const copy = (json) => JSON.parse(JSON.stringify(json));
const nodesOf = (file) => nodesUnder(rootsOf(file));

/** With ids that a swap can rely on. */
function named(project) {
  const file = copy(project);
  fillIds(file);
  for (const node of nodesOf(file)) node.id = `_${String(node.id)}`;
  return file;
}

/** The same brain, in which about one node in five is another node. */
function edited(file, salt) {
  const next = copy(file);
  nodesOf(next).forEach((node, index) => {
    if ((index * 7 + salt) % 5 === 0) node.id += `_${salt}`;
  });
  return next;
}

const step = fc.record({
  who: fc.nat(SIZE - 1),
  input: tickInput,
  foes,
  throws: fc.constantFrom('start', 'tick', 'halt', ...Array(9).fill(null)),
  event: fc.constantFrom('halt', 'save', 'restore', 'swap', 'hit', 'call', ...Array(8).fill(null)),
  salt: fc.nat(4),
});
const steps = fc.array(step, { minLength: 30, maxLength: 60 });

/** Some agents of one group. `running` has each one's running actions, by their arguments. */
function squad(file, group = createGroup()) {
  const [log, saved] = [[], []];
  const running = Array.from({ length: SIZE }, () => new Set());
  let [now, calls] = [undefined, 0];
  const note = (stage, { self, args, state }) => {
    log.push(`${stage} ${self} ${args.name}`);
    state.run ??= { ...args };
    running[self][stage === 'halt' ? 'delete' : 'add'](state.run);
    if (now?.throws === stage) throw new Error('broken');
  };
  const work = {
    start: (context) => note('start', context),
    resume: (context) => running[context.self].add((context.state.run = { ...context.args })),
    halt: (context) => note('halt', context),
    tick(context) {
      note('tick', context);
      const answer = now.input.answers[calls++ % now.input.answers.length];
      if (answer !== 'running') running[context.self].delete(context.state.run);
      return answer;
    },
  };
  const load = (json) => loadBrain(json, { actions: { work }, onProblem: () => undefined });
  const brain = load(file);
  const agents = running.map((_, self) => brain.createAgent({ self, group }));

  function play(next) {
    [now, calls] = [next, 0];
    const { who, input, event, salt, from = who } = next;
    const agent = agents[who];
    for (const key of ['p', 'q', 'x']) agent.set(key, input[key]);
    agent.set('foes', copy(next.foes));
    if (event === 'hit' || event === 'call') agent.send(event);
    if (event === 'halt') agent.halt();
    else if (event === 'save') saved[who] = copy(agent.save());
    else if (event === 'restore') agent.restore(saved[from] ?? agents[from].save());
    else if (event === 'swap') agent.swap(load(edited(file, salt)));
    else log.push(agent.tick(0.5));
  }
  return { group, agents, running, log, play };
}

/** An outsider's count of the places that are held. */
function observer(group) {
  const counts = ['claims("slot")', 'claims("pair")', 'count(beds, claims("bed", it) > 0)'];
  const values = { slot: counts[0], pair: counts[1], bed: counts[2] };
  const agent = loadBrain({
    ...HEADER,
    blackboard: {
      ...Object.fromEntries(
        ['slot', 'pair', 'bed', 'crowded'].map((key) => [key, { type: 'number' }]),
      ),
      beds: { type: 'list', default: ['a', 'b', 'c'].map((id) => ({ id })) },
    },
    trees: {
      main: {
        root: { type: 'set', values: { ...values, crowded: 'count(beds, claims("bed", it) > 1)' } },
      },
    },
  }).createAgent({ group });
  return (name) => (agent.tick(0), agent.get(name));
}

/** Tells each action its own name, and the claims that it stands under. */
function withClaimArguments(file) {
  const visit = (node, above) => {
    if (node.type === 'action') node.args = { name: node.id, under: above };
    for (const child of node.children ?? [])
      visit(child, node.type === 'claim' ? [...above, node.name] : above);
  };
  for (const root of rootsOf(file)) visit(root, []);
  return file;
}

function withMoreClaims(project) {
  const names = { invert: 'slot', succeed: 'pair', fail: 'slot' };
  return JSON.parse(JSON.stringify(project), (_, node) => {
    const name = names[node?.type];
    return name ? { ...node, type: 'claim', name, max: PLACES[name] } : node;
  });
}

test(
  'claims never exceed their places and none leaks, whatever is halted, swapped, restored or throws',
  { tags: 'broad' },
  () => {
    let [full, contested] = [0, 0];
    fc.assert(
      fc.property(rosterProject, steps, (project, all) => {
        const file = withClaimArguments(named(withMoreClaims(project)));
        const { group, agents, running, play } = squad(file);
        const held = observer(group);
        const claimNodes = nodesOf(file).filter(({ type }) => type === 'claim');
        const isInClaim = (agent, name) =>
          Object.keys(agent.save().state).some((slot) =>
            claimNodes.some(
              (node) =>
                node.name === name &&
                new RegExp(`(^|/)${String(node.id)}(_\\d)?\\.child$`).test(slot),
            ),
          );
        for (const each of all) {
          // Another member's snapshot often holds a place that is taken.
          play({ ...each, from: each.salt % SIZE });
          expect(held('crowded')).toBe(0);
          for (const name of ['slot', 'pair']) {
            const acting = running.filter((runs) =>
              [...runs].some(({ under }) => under.includes(name)),
            );
            const wanting =
              claimNodes.length > 0 ? agents.filter((agent) => isInClaim(agent, name)) : [];
            expect(acting.length).toBeLessThanOrEqual(PLACES[name]);
            expect(held(name)).toBe(Math.min(wanting.length, PLACES[name]));
            full += Number(acting.length === PLACES[name]);
            contested += Number(wanting.length > PLACES[name]);
          }
        }
        for (const agent of agents) agent.halt();
        expect(Object.keys(PLACES).map(held)).toEqual([0, 0, 0]);
        expect(running.flatMap((runs) => [...runs])).toEqual([]);
      }),
      { numRuns: 500 },
    );
    expect(full).toBeGreaterThan(500);
    expect(contested).toBeGreaterThan(20);
  },
);

test(
  'a cleanup writes exactly once a run, whatever is halted, swapped, restored or throws',
  { tags: 'broad' },
  () => {
    const ends = { exit: 0, halt: 0 };
    fc.assert(
      fc.property(rosterProject, steps, (project, all) => {
        const file = named(project);
        file.blackboard.writes = { type: 'number' };
        for (const node of nodesOf(file))
          if (node.type === 'cleanup') node.values = { ...node.values, writes: 'writes + 1' };
        const { agents, play } = squad(file);
        const [agent] = agents;
        let runs = { open: new Set(), ended: 0 };
        const end = (how) => (node, status) => {
          if (status === 'running' || !runs.open.delete(node.instance)) return;
          runs.ended++;
          ends[how]++;
        };
        agent.trace({
          enter: (node) => node.definition.type === 'cleanup' && runs.open.add(node.instance),
          exit: end('exit'),
          halt: end('halt'),
        });
        let saved;
        for (const each of all) {
          const isOwn = each.who < 3;
          // What an edit loses of a snapshot is lost with its run, so only the same brain restores.
          if (each.event === 'swap') saved = undefined;
          if (isOwn && each.event === 'restore' && !saved) continue;
          play({ ...each, who: isOwn ? 0 : 1 });
          if (isOwn && each.event === 'save') saved = structuredClone(runs);
          if (isOwn && each.event === 'restore') runs = structuredClone(saved);
          expect(agent.get('writes')).toBe(runs.ended);
        }
        agent.halt();
        expect([agent.get('writes'), runs.open.size]).toEqual([runs.ended, 0]);
      }),
      { numRuns: 500 },
    );
    expect(Math.min(ends.exit, ends.halt)).toBeGreaterThan(100);
  },
);

/** A test that reads the clock is never cached. */
const uncached = (file) =>
  JSON.parse(JSON.stringify(file), (field, value) =>
    field === 'when' ? `(${value}) and time >= 0` : value,
  );

/** A formula of some size, since the very simplest are not worth caching. */
const cached = (file) =>
  JSON.parse(JSON.stringify(file), (field, value) =>
    field === 'when' ? `(${value}) and 1 > 0` : value,
  );

const stateOf = ({ agents, group }) => [
  group.save(),
  ...agents
    .map((agent) => agent.save())
    .map(({ time, random, keys, state }) => ({ time, random, keys, state })),
];

test('cached and uncached agents agree, and so do traced ones', { tags: 'broad' }, () => {
  fc.assert(
    fc.property(rosterProject, steps, (project, all) => {
      const file = withClaimArguments(named(project));
      const [awake, ...others] = [uncached(file), cached(file), file, file].map((each) =>
        squad(each),
      );
      for (const agent of others.at(-1).agents) agent.trace({});
      for (const each of [awake, ...others]) all.forEach(each.play);
      for (const { log } of others) expect(log).toEqual(awake.log);
      for (const each of others) expect(stateOf(each)).toEqual(stateOf(awake));
    }),
    { numRuns: 300 },
  );
});

test(
  'a saved squad goes on alike, restored in any order, into new agents or busy ones',
  { tags: 'broad' },
  () => {
    const calm = steps.map((all) =>
      all.filter(({ event }) => !['save', 'restore', 'swap'].includes(event)),
    );
    const order = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });
    const elsewhere = fc.oneof(fc.constant([]), calm);
    fc.assert(
      fc.property(
        rosterProject,
        calm,
        elsewhere,
        calm,
        order,
        (project, before, other, after, turns) => {
          const file = withClaimArguments(named(project));
          const [original, restored] = [squad(file), squad(file)];
          before.forEach(original.play);
          other.forEach(restored.play);
          const parts = ({ group, agents }) => [group, ...agents];
          const snapshots = copy(parts(original).map((each) => each.save()));
          for (const turn of turns)
            expect(parts(restored)[turn].restore(snapshots[turn])).toEqual([]);
          expect(stateOf(restored)).toEqual(stateOf(original));
          for (const each of [original, restored]) {
            each.log.length = 0;
            after.forEach(each.play);
          }
          // An action that is halted before it has resumed is not told.
          const ticks = ({ log }) => log.filter((line) => !line.startsWith('halt'));
          expect(ticks(restored)).toEqual(ticks(original));
          expect(stateOf(restored)).toEqual(stateOf(original));
        },
      ),
      { numRuns: 300 },
    );
  },
);
