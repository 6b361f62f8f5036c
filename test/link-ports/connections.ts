import assert from 'node:assert/strict';
import { entry, sentry, TICK, WATCH } from './sentry.js';
import { until } from './waiting.js';

const timid = sentry(({ trees }) => (trees.main.root.children[1].when = 'health > 2'));

export const CONNECTION_SCENARIOS = {
  async 'the list has the agents that tick'(table) {
    await table.start({ brain: sentry() });
    await table.play({ agent: 'B', create: { tree: 'other' } });
    await table.play({ agent: 'C', create: {} });
    for (const agent of ['B', 'A', 'C']) await table.play({ agent, ...TICK });
    const [a, b] = [entry(1, 'A'), entry(2, 'B', { tree: 'other' })];
    await table.listed([b, a, entry(3, 'C')]);
    await table.play({ agent: 'C', halt: true });
    await table.listed([b, a]);
    await table.listed([a], TICK);
  },

  async 'only the watched agent is reported'(table) {
    await table.start({ brain: sentry() });
    await table.play({ agent: 'B', create: {} });
    for (const watched of [2, 1, null, 99]) {
      await table.tell({ type: 'watch', agent: watched });
      for (const agent of ['A', 'B']) await table.play({ agent, ...TICK });
    }
    const ticks = await table.received('tick');
    assert.deepEqual(
      ticks.map(({ agent }) => agent),
      [2, 1],
    );
  },

  async 'what is not understood is ignored'(table) {
    await table.start({ brain: sentry() });
    await table.play(TICK);
    const answers = await table.tell(
      { ...WATCH, later: true },
      '',
      '{',
      '[]',
      'null',
      { type: 'later' },
      { type: 'watch', agent: 'A' },
      { type: 'brain', revision: 1 },
      { type: 'hold', agent: 1, isHeld: 'yes' },
      { type: 'set', agent: 1, value: 0 },
    );
    assert.deepEqual([answers, (await table.play(TICK)).calls], [[], 'tick a']);
    assert.equal((await table.received('tick')).length, 1);
  },

  async 'a wrong code is refused, and the game runs on'(table) {
    await table.launch({ brain: sentry() }, { code: 'WRONG' });
    await table.reaches('refused');
    assert.equal((await table.play(TICK)).gives, 'running');
    assert.deepEqual(table.editor.messages, []);
  },

  async 'a game finds an editor that comes late or comes back'(table) {
    await table.launch({ brain: sentry() }, { isAway: true });
    await table.play(TICK);
    table.editor.isAway = false;
    await table.connected();
    await table.reaches('connected');
    await table.tell(WATCH);
    await table.edit(timid);
    await table.loseEditor();
    assert.equal((await table.play(TICK)).calls, 'halt a, start b, tick b');
    table.editor.isAway = false;
    await table.connected();
    await table.listed([entry(1, 'A')]);
    await table.play(TICK);
    assert.deepEqual(await table.received('tick'), []);
    await table.tell(WATCH);
    await table.play(TICK);
    assert.equal((await table.received('tick'))[0].revision, 0);
  },

  async 'a closed link hangs up, and its agents run on'(table) {
    await table.start({ brain: sentry() });
    await table.edit(timid);
    await table.port.ask({ close: true });
    await table.editor.until(() => !table.editor.socket, 'the game to hang up');
    await table.reaches('closed');
    assert.equal((await table.play(TICK)).calls, 'start b, tick b');
  },

  async 'a game drops ticks for an editor that does not read'(table) {
    const { editor } = table;
    // 45 MB in all, which is far more than the system keeps for a socket.
    const [count, foes] = [300, Array.from({ length: 300 }, () => ({ id: 'x'.repeat(500) }))];
    await table.start({ brain: sentry() });
    await table.tell(WATCH);
    await table.play({ set: { foes } });
    editor.socket.pause();
    for (let tick = 0; tick < count; tick++) await table.play(TICK);
    editor.socket.resume();
    const { probe } = editor;
    await until(
      () => editor.answered > probe || editor.sendProbe(),
      () => 'the game to catch up',
    );
    await table.play({ set: { foes: [] }, ...TICK });
    const ticks = await table.received('tick');
    assert.ok(ticks.length > 1 && ticks.length < count, `${ticks.length} ticks came.`);
    assert.equal(ticks.at(-1).time, (count + 1) * TICK.tick);
    // How many came is up to the system.
    editor.messages = [];
  },
};
