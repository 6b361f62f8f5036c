import assert from 'node:assert/strict';
import { reading, sentry, TICK, WATCH } from './sentry.js';

const timid = sentry(({ trees }) => (trees.main.root.children[1].when = 'health > 2'));
const sharing = (type) => sentry(({ blackboard }) => (blackboard.plan = { type, shared: true }));

const REFUSED = [
  [({ trees }) => delete trees.other, /needs the tree "other"/],
  [(brain) => delete brain.decisions, /needs the decision "stance"/],
  [({ blackboard }) => delete blackboard.post, /needs the key "post"/],
  [({ blackboard }) => (blackboard.post.type = 'number'), /needs the key "post"/],
  [({ blackboard }) => blackboard.mood.values.pop(), /needs the key "mood"/],
  [({ blackboard }) => (blackboard.foes.fields.threat.type = 'string'), /needs the key "foes"/],
  [({ blackboard }) => delete blackboard.foe.of, /needs the key "foe"/],
  [({ blackboard }) => delete blackboard.alarm.shared, /needs the key "alarm"/],
  [({ trees }) => (trees.other.root.action = 'dance'), /dance/],
  [({ trees }) => (trees.main.root.children[1].when = 'helth > 0'), /helth/],
  [(brain) => (brain.version = 99), /version (2, not )?99/],
];

export const EDIT_SCENARIOS = {
  async 'an edit reaches every agent, and later ones'(table) {
    await table.start({ brain: sentry() });
    await table.play({ agent: 'B', create: {} });
    for (const agent of ['A', 'B']) await table.play({ agent, ...TICK });
    await table.tell(WATCH);
    assert.deepEqual(await table.edit(timid), { type: 'loaded', revision: 1 });
    for (const agent of ['A', 'B'])
      assert.equal((await table.play({ agent, ...TICK })).calls, 'halt a, start b, tick b');
    await table.play({ agent: 'C', create: {} });
    assert.equal((await table.play({ agent: 'C', ...TICK })).calls, 'start b, tick b');
    const ticks = await table.received('tick');
    assert.deepEqual(
      ticks.map(({ agent, revision, time }) => [agent, revision, time]),
      [[1, 1, 0.5]],
    );
  },

  async 'an edit that the game cannot take is refused, and the last one stays'(table) {
    await table.start({ brain: sentry() });
    await table.edit(timid);
    for (const [change, reason] of REFUSED)
      assert.match((await table.edit(sentry(change))).error, reason);
    assert.equal((await table.play(TICK)).calls, 'start b, tick b');
    const wider = sentry(({ blackboard }) => blackboard.mood.values.push('sad'));
    assert.equal((await table.edit(wider)).error, undefined);
  },

  async 'an edit keeps the variant that the game loaded'(table) {
    const varied = (nerve) =>
      sentry((brain) => (brain.variants = { shy: { blackboard: { nerve: { default: nerve } } } }));
    await table.start({ brain: { ...varied(0.7), writtenVariant: 'base' }, variant: 'shy' });
    const [hello] = await table.received('hello');
    assert.deepEqual([hello.variant, hello.writtenVariant], ['shy', 'base']);
    await table.edit(varied(0.9));
    assert.deepEqual((await table.play({ ...TICK, ...reading('nerve') })).keys, { nerve: 0.9 });
  },

  async 'a new starting value reaches only the keys that nothing writes'(table) {
    await table.start({ brain: sentry() });
    await table.play({ set: { health: 1 }, ...TICK });
    const starts = { health: 0.8, nerve: 0.2, rounds: 9, post: [1, 2], mood: 'calm', alarm: 4 };
    await table.edit(
      sentry(({ blackboard }) => {
        for (const [name, value] of Object.entries(starts)) blackboard[name].default = value;
      }),
    );
    const { keys } = await table.play({ ...TICK, ...reading(...Object.keys(starts)) });
    assert.deepEqual(keys, { ...starts, health: 1, rounds: 3 });
  },

  async 'an edit that clashes with a group is refused'(table) {
    await table.start({ brain: sentry(), group: 'G' });
    await table.play({ agent: 'B', create: { group: 'G', brain: sharing('string') } });
    await table.play(TICK);
    assert.match((await table.edit(sharing('number'))).error, /shared key "plan"/);
  },

  async 'the agents of an idle group keep their last brain if an edit clashes'(table) {
    await table.start({ brain: sentry(), group: 'G' });
    await table.play({ agent: 'B', create: { group: 'G', brain: sharing('string') } });
    assert.equal((await table.edit(sharing('number'))).error, undefined);
    assert.equal((await table.play({ agent: 'C', create: { group: 'G' } })).throws, false);
    for (let round = 0; round < 2; round++) assert.equal((await table.play(TICK)).gives, 'running');
    const [, { warning }, ...more] = await table.received('loaded');
    assert.match(warning, /^A keeps its last brain\. .*"plan"/);
    assert.deepEqual(more, []);
  },

  async 'agents without a seed draw differently on either side of an edit'(table) {
    const brain = sentry(({ trees }) => {
      trees.main.root = { id: 'draw', type: 'set', values: { nerve: 'random(0, 1)' } };
    });
    await table.start({ brain });
    await table.edit(brain);
    await table.play({ agent: 'B', create: {} });
    const draw = async (agent) => (await table.play({ agent, ...TICK, ...reading('nerve') })).keys;
    assert.notDeepEqual(await draw('A'), await draw('B'));
  },

  async 'long lists and texts are cut, and a tick that is too large is left out'(table) {
    const foes = (count, id) => Array.from({ length: count }, (_, at) => ({ id: id(at) }));
    await table.start({ brain: sentry(({ blackboard }) => delete blackboard.mood.values) });
    await table.tell(WATCH);
    await table.play({ set: { foes: foes(1000, (at) => 'é'.repeat(600) + at) }, ...TICK });
    await table.play({ set: { foes: foes(1001, Number), mood: 'ü"\n😀'.repeat(50) }, ...TICK });
    const [{ cut, keys }, ...more] = await table.received('tick');
    assert.deepEqual([cut, keys.foes.length, more], [['foes'], 1000, []]);
    assert.equal(keys.mood, 'ü"\n😀'.repeat(50).slice(0, keys.mood.length));
    assert.ok(keys.mood.length <= 200);
  },
};
