import assert from 'node:assert/strict';
import { entry, reading, sentry, TICK, WATCH } from './sentry.js';

const set = (key, value, agent = 1) => ({ type: 'set', agent, key, value });
const hold = (isHeld) => ({ type: 'hold', agent: 1, isHeld });
const healthOf = async (table, step) =>
  (await table.play({ ...step, ...reading('health') })).keys.health;

async function startRunning(table, step = {}) {
  await table.start({ brain: sentry() });
  await table.play({ ...step, ...TICK });
}

export const COMMAND_SCENARIOS = {
  async 'a key that the game does not set is written once, at the next tick'(table) {
    await startRunning(table, { set: { foes: [{ id: 7, threat: 1 }] } });
    const values = { health: 0.1, nerve: 'Infinity', mood: 'angry', post: [1, 2, 3] };
    await table.tell(...Object.entries(values).map((each) => set(...each)), set('foe', 7));
    assert.equal(await healthOf(table, {}), 1);
    const { keys } = await table.play({ ...TICK, ...reading('foe', ...Object.keys(values)) });
    assert.deepEqual(keys, { ...values, foe: { id: 7, threat: 1 } });
    await table.tell(set('post', null));
    assert.deepEqual((await table.play({ ...TICK, ...reading('post') })).keys, { post: null });
    assert.equal(await healthOf(table, { set: { health: 0.9 }, ...TICK }), 0.9);
  },

  async 'a key that the game sets is pinned until it is released'(table) {
    await startRunning(table, { set: { health: 0.9 } });
    await table.tell(WATCH, set('health', 0.2));
    assert.equal(await healthOf(table, { set: { health: 0.8 }, ...TICK }), 0.2);
    await table.listed([entry(1, 'A', { pinned: ['health'] })]);
    assert.equal(await healthOf(table, { set: { health: 0.7 } }), 0.2);
    assert.equal((await table.play({ set: { health: 'full' } })).throws, true);
    await table.play({ ...TICK, does: { 'tick b': { set: { health: 0.6 } } } });
    await table.edit(sentry(({ blackboard }) => (blackboard.nerve.default = 0.4)));
    assert.equal(await healthOf(table, TICK), 0.2);
    await table.tell({ type: 'release', agent: 1, key: 'health' });
    assert.equal(await healthOf(table, TICK), 0.7);
    await table.listed([entry(1, 'A')]);
  },

  async 'a released target is again the one that its list lacked when it was pinned'(table) {
    await startRunning(table, { set: { foes: [{ id: 8 }], foe: 7 } });
    await table.tell(set('foe', 8));
    await table.play(TICK);
    await table.tell({ type: 'release', agent: 1, key: 'foe' });
    const foes = [{ id: 7, threat: 1 }];
    const { keys } = await table.play({ set: { foes }, ...TICK, ...reading('foe') });
    assert.deepEqual(keys, { foe: foes[0] });
  },

  async "an event comes as the game's own"(table) {
    await startRunning(table);
    await table.tell(WATCH, { type: 'send', agent: 1, event: 'hit' });
    assert.equal((await table.play(TICK)).calls, 'halt a, start c, tick c');
    const [{ arrivals }] = await table.received('tick');
    assert.deepEqual(arrivals, [{ event: 'hit', from: null }]);
  },

  async 'a held agent stands still, and takes edits and commands'(table) {
    await startRunning(table);
    await table.play({ decide: 'stance' });
    await table.tell(WATCH, hold(true), set('health', 0.1));
    const { gives, calls, holds, keys } = await table.play({ ...TICK, ...reading('health') });
    assert.deepEqual([gives, calls, holds, keys], ['running', '', ['A true'], { health: 0.1 }]);
    assert.equal((await table.play({ decide: 'stance' })).gives, 'stand');
    await table.listed([entry(1, 'A', { isHeld: true })]);
    await table.edit(sentry(({ blackboard }) => (blackboard.nerve.default = 0.4)));
    assert.deepEqual((await table.play({ ...TICK, ...reading('nerve') })).keys, { nerve: 0.4 });
    assert.deepEqual(await table.received('tick'), []);
    await table.tell(hold(false));
    assert.deepEqual((await table.play(TICK)).holds, ['A false']);
    assert.equal((await table.received('tick'))[0].time, 0.5);
  },

  async 'halting a held agent lets it go'(table) {
    await startRunning(table);
    await table.tell(hold(true));
    await table.play(TICK);
    const { calls, holds } = await table.play({ halt: true });
    assert.deepEqual([calls, holds], ['halt a', ['A false']]);
    assert.equal((await table.play(TICK)).calls, 'start a, tick a');
  },

  async 'a command that cannot be followed is declined'(table) {
    await startRunning(table);
    const wrong = [
      set('helth', 1),
      set('health', 'full'),
      set('mood', 'sad'),
      set('hit', true),
      set('foes', []),
      set('leader', 1),
      { type: 'send', agent: 1, event: 'health' },
      { type: 'send', agent: 1, event: 'boom' },
    ];
    await table.tell(...wrong, set('health', 0, 99), { type: 'release', agent: 1, key: 'post' });
    assert.equal((await table.play(TICK)).calls, 'tick a');
    const declined = await table.received('declined');
    assert.equal(declined.length, wrong.length);
    for (const [at, { key, event }] of wrong.entries())
      assert.ok(declined[at].message.includes(key ?? event), declined[at].message);
  },

  async 'holds and pins end with the connection'(table) {
    await startRunning(table, { set: { health: 0.9 } });
    await table.tell(hold(true), set('health', 0.1));
    await table.play({ set: { health: 0.8 }, ...TICK });
    await table.tell(set('nerve', 0.95));
    await table.loseEditor();
    const { calls, holds, keys } = await table.play({ ...TICK, ...reading('health', 'nerve') });
    assert.deepEqual([calls, holds, keys], ['tick a', ['A false'], { health: 0.8, nerve: 0.5 }]);
  },
};
