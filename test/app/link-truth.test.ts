import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { LinkHub } from '../../app/link/hub.js';
import { liveStateOf } from '../../renderer/core/run/live.js';
import { summaryOf } from '../../renderer/core/session/summary.js';
import { plainText } from '../../renderer/features/debugging/why/phrase.js';
import { passedOver } from '../../renderer/features/debugging/why/reasons.js';
import { visitsOf } from '../../renderer/features/debugging/why/visits.js';
import { GameRun } from '../../renderer/core/session/game-run.js';
import { BRAIN_FORMAT, FORMAT_VERSION } from '../../runtime/brain/format/definition.js';
import { loadBrain } from '../../runtime/brain/index.js';
import { linkBrain } from '../../runtime/link/index.js';
import { gameMessageSchema } from '../../schemas/host/link.js';
import { HEADER } from '../support/brains.js';
import { fakeSockets } from '../support/links.js';
import { freePort } from '../support/ports.js';
import { wholeCoverage } from '../support/runs.js';

const CODE = 'ABCD2345';
const work = (id = 'work', more = {}) => ({ id, type: 'action', action: 'work', ...more });

/** A game's watched agent, and what the editor makes of the ticks that it has sent. */
function watched(parts, options = {}) {
  const brain = { ...HEADER, format: BRAIN_FORMAT, actions: { work: {} }, ...parts };
  const { made, Socket } = fakeSockets();
  const loaded = loadBrain(brain, { actions: { work: () => 'running' }, ...options });
  const linked = linkBrain(loaded, { code: CODE, WebSocket: Socket });
  onTestFinished(() => linked.closeLink());
  const [socket] = made;
  socket.say({ type: 'welcome' });
  socket.say({ type: 'watch', agent: 1 });
  function mirror(asSent = (tick) => tick) {
    const [first, ...rest] = socket.sent.map((tick) => ({
      tick: gameMessageSchema.parse(asSent(tick)),
      brain,
    }));
    const run = new GameRun({ id: 1, name: 'orc', tree: 'main' }, undefined, first);
    for (const entry of rest) run.receive(entry);
    while (run.game.backlog > 0) run.tick();
    const [npc] = run.world.npcs;
    const { project } = run.world;
    return { run, npc, live: liveStateOf({ ...summaryOf(run, npc, project), project }) };
  }
  return { agent: linked.createAgent(), socket, mirror };
}

/** As the first release of switchpoint/link sent it. */
const asReleased = ({ type, agent, revision, time, dt, keys, events }) => ({
  type,
  agent,
  revision,
  time,
  dt,
  events,
  keys: { ...keys, ...(keys.foes && { foes: keys.foes.slice(0, 64) }) },
});

test('a game tries again after an error that no close follows, and only once if one does', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { made, Socket } = fakeSockets();
  linkBrain(loadBrain({ ...HEADER }), { code: CODE, WebSocket: Socket });
  made[0].listeners.error({});
  vi.advanceTimersByTime(500);
  expect(made).toHaveLength(2);
  made[0].listeners.close({ code: 1006 });
  vi.advanceTimersByTime(500);
  expect(made).toHaveLength(2);
});

test('a game says which version of the format it reads', () => {
  const { socket } = watched({});
  socket.listeners.open();
  expect(socket.sent).toMatchObject([{ type: 'hello', formatVersion: FORMAT_VERSION }]);
});

test('the editor ignores messages, events and fields that it does not know', async () => {
  const port = await freePort();
  const hub = await LinkHub.listen({ port, code: CODE });
  onTestFinished(() => hub.close());
  const socket = new WebSocket(`ws://127.0.0.1:${port}`);
  await once(socket, 'open');
  const decision = { decision: 'd', scores: {}, previous: null, choice: null };
  const events = [['sparkle'], ['enter', 'a', 'more'], ['decide', { ...decision, keptBy: 'oath' }]];
  for (const message of [
    { type: 'knock' },
    { type: 'hello', protocol: 1, code: CODE, brain: '', trees: [], decisions: [] },
    { type: 'weather', rain: true },
    { type: 'tick', agent: 1, revision: 0, time: 1, dt: 1, keys: {}, events, mood: 3 },
  ])
    socket.send(JSON.stringify(message));
  const heard = [];
  while (!['tick', 'refused'].includes(heard.at(-1)?.type)) heard.push(...(await hub.read()));
  expect(heard.map(({ type }) => type)).toEqual(['hello', 'tick']);
  expect(heard[1].events).toEqual([
    ['enter', 'a'],
    ['decide', decision],
  ]);
});

const HUNTER = {
  blackboard: { foes: { type: 'list', fields: { threat: { type: 'number' } } } },
  decisions: {
    d: { options: [{ id: 'hit', each: 'foes', considerations: [{ input: 'it.threat' }] }] },
  },
  trees: {
    main: {
      root: { id: 'u', type: 'utility', decision: 'd', children: [work('w', { case: 'hit' })] },
    },
  },
};

function huntAmong(length) {
  const game = watched(HUNTER);
  game.agent.set(
    'foes',
    Array.from({ length }, (_, id) => ({ id, threat: id === length - 1 ? 0.9 : 0.2 })),
  );
  game.agent.tick(1);
  return game;
}

test('the chart gets the best candidate of a long list', () => {
  expect(huntAmong(1000).mirror().live.blackboard['foes.threat']).toBe(0.9);
});

test.each([
  ['too long to send', 1001, undefined],
  ['cut short by an older game', 100, asReleased],
])('of a list that is %s, it gets no wrong one, and the real score', (_, length, asSent) => {
  const { live, run } = huntAmong(length).mirror(asSent);
  expect([live.blackboard['foes.threat'], live.scores.d.hit]).toEqual([undefined, 0.9]);
  expect(run.caveat).toContain('may be missing from foes');
});

test("Why has a subtree's private parameter as the game has it, or else not at all", () => {
  const { agent, mirror } = watched({
    trees: {
      main: { root: { id: 'use', type: 'subtree', tree: 'count' } },
      count: {
        params: { laps: { type: 'number' } },
        root: {
          id: 'steps',
          type: 'sequence',
          children: [
            { id: 'add', type: 'set', values: { laps: 'laps + 1' } },
            { id: 'done', type: 'condition', when: 'laps > 5' },
          ],
        },
      },
    },
  });
  agent.tick(1);
  agent.tick(1);
  const why = ({ npc }) => passedOver(visitsOf(npc.log.steps), 2).map(plainText);
  expect(why(mirror())).toEqual(['Count: laps > 5 is false (laps is 2).']);
  expect(why(mirror(asReleased))).toEqual(['Count: laps > 5 is false.']);
});

test('node stepping shows a key at the condition or the halt that wrote it', () => {
  const guarded = { id: 'ask', type: 'condition', call: 'isSafe' };
  const { agent, mirror } = watched(
    {
      blackboard: { asked: { type: 'number' }, halts: { type: 'number' } },
      conditions: { isSafe: {} },
      trees: { main: { root: { id: 'steps', type: 'sequence', children: [guarded, work()] } } },
    },
    {
      conditions: {
        isSafe: () => (agent.set('asked', agent.get('asked') + 1), agent.get('asked') < 2),
      },
      actions: { work: { tick: () => 'running', halt: () => agent.set('halts', 1) } },
    },
  );
  agent.tick(1);
  agent.tick(1);
  const { steps } = mirror().npc.log;
  expect(steps.flatMap(({ kind, node, keys }) => (keys ? [[kind, node.id, keys]] : []))).toEqual([
    ['exit', 'ask', { asked: 2, halts: 0 }],
    ['halt', 'work', { asked: 2, halts: 1 }],
  ]);
});

const WORKER = { trees: { main: { root: work() } }, decisions: { d: { options: [{ id: 'a' }] } } };

test('a minute of ticks waits for an editor that is paused', () => {
  const { agent, mirror } = watched(WORKER);
  for (let tick = 0; tick < 3600; tick++) agent.tick(1 / 60);
  const { run } = mirror();
  expect([run.recorder.lastTick, run.caveat]).toEqual([3600, undefined]);
});

test('a tick after some that did not arrive says so', () => {
  const { agent, socket, mirror } = watched(WORKER);
  for (const unsent of [0, 1e6, 0]) {
    socket.bufferedAmount = unsent;
    agent.tick(1);
  }
  expect(mirror().run.caveat).toContain('did not arrive');
});

test("coverage has the game's own seconds, and the starts that follow its halts", () => {
  const { agent, mirror } = watched(WORKER);
  agent.tick(0.1);
  agent.halt();
  agent.tick(2);
  expect(wholeCoverage(mirror().run.recorder).get('work')).toEqual({ visits: 2, seconds: 2.1 });
});

test('a decision that the game makes between ticks does not end the running action', () => {
  const { agent, mirror } = watched(WORKER);
  agent.tick(1);
  agent.decide('d');
  expect(mirror().live.npc.doing).toBe('Work');
});
