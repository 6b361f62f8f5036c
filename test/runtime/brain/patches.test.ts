import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { nodesUnder, rootsOf } from '../../../runtime/brain/format/walk.js';
import { loadBrain } from '../../../runtime/brain/index.js';
import { rosterProject, tickInput, treeProject } from '../../support/arbitraries.js';

const nodesOf = (file) => nodesUnder(rootsOf(file));
const isList = ({ type }) => ['sequence', 'selector', 'parallel', 'random'].includes(type);
const inputs = (minLength) => fc.array(tickInput, { minLength, maxLength: 6 });

function wrap(node, wrapper) {
  const { case: serves, ...inner } = node;
  for (const field of Object.keys(node)) delete node[field];
  Object.assign(node, wrapper, { case: serves, children: [inner] });
}

/** Each edits a node, and `made` gives what a new node needs to be told from all others. */
const EDITS = {
  guard: (node, made) => wrap(node, { type: 'guard', when: 'x >= 0', ...made }),
  succeed: (node, made) => wrap(node, { type: 'succeed', ...made }),
  sequence: (node, made) => wrap(node, { type: 'sequence', ...made }),
  insert: (node, made, place) =>
    isList(node) && node.children.splice(place, 0, { type: 'action', action: 'added', ...made }),
  delete: (node, _, place) => isList(node) && node.children.splice(place, 1),
  reorder: (node) => node.children?.reverse(),
  change: (node) => node.action && (node.action = 'changed'),
  tune: (node) => node.seconds && (node.seconds = 4),
};

const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(), fc.nat(2));

/** How the two files come by their ids. */
const IDS = {
  written: () => {},
  none: (file) => nodesOf(file).forEach((node) => delete node.id),
  some: (file) => nodesOf(file).forEach((node) => /[02468]$/.test(node.id) && delete node.id),
  'numbered afresh in each': (file) => (IDS.none(file), fillIds(file)),
};

/** A node's note says who it really is. The runtime reads no note. */
function patched(project, edits, giveIds) {
  const before = structuredClone(project);
  before.blackboard.unused = { type: 'number' };
  for (const [serial, node] of nodesOf(before).entries()) {
    Object.assign(node, { id: `old${serial}`, note: `old${serial}` });
    if (node.action) node.args = { use: serial };
  }
  const after = structuredClone(before);
  delete after.blackboard.unused;
  for (const [serial, [name, pick, place]] of edits.entries()) {
    const [nodes, id] = [nodesOf(after), `new${serial}`];
    const branches = nodes.filter((node) => name !== 'change' || node.action);
    const node = branches[pick % branches.length];
    if (node) EDITS[name](node, { id, note: id, label: id }, place);
  }
  [before, after].forEach(giveIds);
  return [before, after];
}

/** Logs each run of an action, as the notes of the nodes down to it and its action. */
function game() {
  const runs = [];
  let [current, answers, calls] = [undefined, [], 0];
  const pathOf = (node) => (node ? `${pathOf(node.parent)}/${node.definition.note}` : '');
  const who = () => `${pathOf(current)} ${current.definition.action}`;
  const begin =
    (how) =>
    ({ state }) =>
      runs.push((state.run = { who: who(), how, events: [] }));
  const action = {
    start: begin('start'),
    resume: begin('resume'),
    tick({ state: { run } }) {
      expect(who()).toBe(run.who);
      run.events.push(answers[calls++ % answers.length]);
      return run.events.at(-1);
    },
    halt: ({ state }) => state.run.events.push('halt'),
  };
  const load = (file) =>
    loadBrain(file, { actions: { work: action, added: action, changed: action } });
  function create(file) {
    const agent = load(file).createAgent();
    agent.trace({ enter: (node) => (current = node) });
    return agent;
  }
  function play(agent, ticks) {
    for (const input of ticks) {
      for (const key of ['p', 'q', 'x']) agent.set(key, input[key]);
      [answers, calls] = [input.answers, 0];
      agent.tick(0.5);
    }
  }
  function expectAllEnded(agent) {
    agent.halt();
    for (const { events } of runs)
      expect(events.join(' ')).toMatch(/^(running )*(success|failure|running halt)$/);
    // What is left over would resume at some later time.
    expect(Object.keys(agent.save().state).filter((name) => name.endsWith('.running'))).toEqual([]);
  }
  return { runs, load, create, play, expectAllEnded };
}

const patch = fc.tuple(
  treeProject,
  fc.array(edit, { minLength: 1, maxLength: 4 }),
  inputs(1),
  inputs(3),
);

test.each(Object.keys(IDS))(
  'with ids %s, a snapshot restored into an edited brain resumes no other node and leaves no action unhalted',
  { tags: 'broad' },
  (ids) => {
    const counts = { resumed: 0, dropped: 0 };
    fc.assert(
      fc.property(patch, ([project, edits, early, late]) => {
        const [before, after] = patched(project, edits, IDS[ids]);
        const { runs, create, play, expectAllEnded } = game();
        const [saver, loader] = [create(before), create(after)];
        play(saver, early);
        const running = runs
          .filter(({ events }) => events.at(-1) === 'running')
          .map(({ who }) => who);
        const snapshot = JSON.parse(JSON.stringify(saver.save()));
        saver.halt();

        play(loader, late);
        const losses = loader.restore(snapshot);
        expect(losses).toContainEqual({ kind: 'key', name: 'unused' });
        expect(loader.save()).toMatchObject({ time: snapshot.time, keys: { x: snapshot.keys.x } });
        play(loader, late);
        const resumed = runs.filter(({ how }) => how === 'resume').map(({ who }) => who);
        expect(running).toEqual(expect.arrayContaining(resumed));
        expectAllEnded(loader);
        counts.resumed += resumed.length;
        counts.dropped += losses.filter(({ name }) => name.endsWith('.running')).length;
      }),
      { numRuns: 600 },
    );
    expect(Math.min(counts.resumed, counts.dropped)).toBeGreaterThan(30);
  },
);

test.each(Object.keys(IDS))(
  'with ids %s, a swap keeps just what a restore does',
  { tags: 'broad' },
  (ids) => {
    fc.assert(
      fc.property(patch, ([project, edits, early, late]) => {
        const [before, after] = patched(project, edits, IDS[ids]);
        const { load, create, play, expectAllEnded } = game();
        const [swapper, loader] = [create(before), create(after)];
        play(swapper, early);
        loader.restore(swapper.save());
        swapper.swap(load(after));
        expect(swapper.save()).toEqual(loader.save());
        play(swapper, late);
        expectAllEnded(swapper);
      }),
      { numRuns: 300 },
    );
  },
);

test.each(Object.keys(IDS))(
  'with ids %s, a snapshot of version 1 leaves no action unhalted or waiting to resume',
  { tags: 'broad' },
  (ids) => {
    fc.assert(
      fc.property(patch, ([project, edits, early, late]) => {
        const [before, after] = patched(project, edits, IDS[ids]);
        const { runs, create, play, expectAllEnded } = game();
        const [saver, loader] = [create(before), create(after)];
        play(saver, early);
        const { format, brain, tree, time, random, keys, state } = saver.save();
        saver.halt();
        loader.restore({ format, version: 1, brain, tree, time, random, keys, state });
        play(loader, late);
        expectAllEnded(loader);
        // It cannot tell which action had an id that loading filled in.
        expect(ids === 'none' && runs.some(({ how }) => how === 'resume')).toBe(false);
      }),
      { numRuns: 300 },
    );
  },
);

/** Each action counts itself in before it runs, and a cleanup counts it out. */
function counted(project) {
  const file = structuredClone(project);
  file.blackboard.busy = { type: 'number' };
  for (const node of nodesOf(file).filter(({ type }) => type === 'action')) {
    const countIn = { type: 'set', values: { busy: 'busy + 1' } };
    const steps = {
      type: 'sequence',
      mode: 'memory',
      children: [countIn, { type: 'action', action: 'work' }],
    };
    delete node.action;
    Object.assign(node, { type: 'cleanup', values: { busy: 'busy - 1' }, children: [steps] });
  }
  return file;
}

function reorder(node) {
  if (node.type === 'selector' || (node.type === 'sequence' && node.children[0]?.type !== 'set'))
    Object.assign(node, { order: node.order ? undefined : 'shuffled', resume: undefined });
}

test(
  'a cleanup that was running writes once, after any patch and a restore or a swap',
  { tags: 'broad' },
  () => {
    const edits = fc.array(edit, { minLength: 2, maxLength: 6 });
    const ids = fc.constantFrom(...Object.values(IDS));
    const counts = { lost: 0, kept: 0 };
    fc.assert(
      fc.property(
        rosterProject,
        edits,
        ids,
        fc.boolean(),
        inputs(1),
        (project, made, giveIds, reorders, early) => {
          const [before, after] = patched(counted(project), made, giveIds);
          if (reorders) nodesOf(after).forEach(reorder);
          const { load, create, play } = game();
          const swapper = create(before);
          play(
            swapper,
            early.map((input) => ({ ...input, answers: ['running'] })),
          );
          const running = swapper.get('busy');
          fc.pre(running > 0);
          const loader = create(after);
          loader.restore(JSON.parse(JSON.stringify(swapper.save())));
          swapper.swap(load(after));
          counts.kept += loader.get('busy');
          counts.lost += running - loader.get('busy');
          for (const agent of [swapper, loader]) {
            agent.halt();
            expect(agent.get('busy')).toBe(0);
          }
        },
      ),
      { numRuns: 200 },
    );
    expect(Math.min(counts.lost, counts.kept)).toBeGreaterThan(15);
  },
);
