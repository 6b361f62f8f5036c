import { once } from 'node:events';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { LinkHub } from '../../app/link/hub.js';
import { GameRun } from '../../renderer/core/session/game-run.js';
import { fillIds } from '../../runtime/brain/format/ids.js';
import { loadBrain } from '../../runtime/brain/index.js';
import { linkBrain } from '../../runtime/link/index.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { gameMessageSchema } from '../../schemas/host/link.js';
import { tickInput, treeProject } from '../support/arbitraries.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';
import { freePort } from '../support/ports.js';

const CODE = 'ABCD2345';
const FIGHTER = exportBrain(example('fighter'));
const HELLO = {
  type: 'hello',
  protocol: 1,
  code: CODE,
  brain: 'Fighter',
  trees: [],
  decisions: [],
};
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

async function listen(port) {
  const hub = await LinkHub.listen({ port, code: CODE });
  const events = [];
  let isOpen = true;
  void (async () => {
    while (isOpen) events.push(...(await hub.read()));
  })();
  const close = async () => isOpen && ((isOpen = false), await hub.close());
  onTestFinished(async () => {
    await close();
  });
  const next = (type) =>
    eventually(() => {
      const index = events.findIndex((event) => event.type === type);
      expect(index).not.toBe(-1);
      return events.splice(index, 1)[0];
    });
  return { hub, next, close };
}

function startGame(options, json = FIGHTER) {
  const game = { doing: '', status: '' };
  const actions = Object.fromEntries(
    Object.keys(FIGHTER.actions).map((name) => [name, () => ((game.doing = name), 'running')]),
  );
  const brain = linkBrain(loadBrain(json, { actions }), {
    code: CODE,
    WebSocket,
    nameOf: (self) => self,
    onStatus: (status) => (game.status = status),
    ...options,
  });
  onTestFinished(() => brain.closeLink());
  return Object.assign(game, { agent: brain.createAgent({ self: 'orc' }) });
}

/** Stands in for the editor's end, with no network. */
function fakeSocket() {
  const listeners = {};
  const fake = {
    sent: [],
    bufferedAmount: 0,
    close() {},
    send: (text) => fake.sent.push(JSON.parse(text)),
    addEventListener: (type, listener) => (listeners[type] = listener),
  };
  return Object.assign(fake, {
    Class: new Proxy(Object, { construct: () => fake }),
    say: (message) =>
      listeners.message({ data: typeof message === 'string' ? message : JSON.stringify(message) }),
  });
}

test('a game takes edits, reports its watched agent, and outlives the editor', async () => {
  const port = await freePort();
  const game = startGame({ port });
  game.agent.set('health', 0.45);
  game.agent.tick(0.1);
  expect(game.doing).toBe('attack');

  const first = await listen(port);
  const { game: id } = await first.next('hello');
  expect((await first.next('agents')).agents).toEqual([{ id: 1, name: 'orc', tree: 'main' }]);
  first.hub.send(id, { type: 'watch', agent: 1 });
  first.hub.send(id, {
    type: 'brain',
    revision: 7,
    brain: edited(FIGHTER, ({ decisions }) => (decisions.combat.options[0].weight = 0.5)),
  });
  expect(await first.next('loaded')).toEqual({ game: id, type: 'loaded', revision: 7 });
  game.agent.tick(0.1);
  expect(game.doing).toBe('takeCover');
  expect(await first.next('tick')).toMatchObject({
    revision: 7,
    keys: { health: 0.45 },
    events: expect.arrayContaining([
      ['halt', 'attack'],
      ['enter', 'cover'],
    ]),
  });

  await first.close();
  await eventually(() => expect(game.status).toBe('connecting'));
  expect(game.agent.tick(0.1)).toBe('running');
  expect((await (await listen(port)).next('agents')).agents).toHaveLength(1);
});

test('a wrong code is refused, and without a code nothing connects', async () => {
  const port = await freePort();
  const { next } = await listen(port);
  const game = startGame({ port, code: 'WRONG234' });
  expect((await next('refused')).reason).toBe('The pairing code is wrong.');
  await eventually(() => expect(game.status).toBe('refused'));
  const never = vi.fn<() => void>();
  startGame({ code: undefined, WebSocket: never }).agent.tick(1);
  expect(never).not.toHaveBeenCalled();
  await expect(LinkHub.listen({ port, code: CODE })).rejects.toThrow('is in use');
});

test.each([
  ['text that is no JSON', ['{'], 4002, 'not JSON'],
  ['a tick before hello', [{ type: 'agents', agents: [] }], 4002, 'says hello first'],
  ['another protocol', [{ ...HELLO, protocol: 2 }], 4002, 'protocol 1'],
  ['a wrong field', [HELLO, { type: 'agents', agents: [{ id: 'x' }] }], 4002, 'agents.0.id'],
  ['deep nesting', [HELLO, '['.repeat(5000) + ']'.repeat(5000)], 4002, 'nested'],
  ['a huge message', [HELLO, 'x'.repeat(2 ** 20 + 1)], expect.toBeOneOf([1006, 1009]), ''],
])('the editor hangs up on %s', async (_, messages, code, reason) => {
  const port = await freePort();
  await listen(port);
  const socket = new WebSocket(`ws://127.0.0.1:${port}`);
  await once(socket, 'open');
  for (const message of messages)
    socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  const [given, why] = await once(socket, 'close');
  expect([given, String(why)]).toEqual([code, expect.stringContaining(reason)]);
});

test('a game drops ticks for a slow editor, ignores nonsense, and refuses a brain that would break it', () => {
  const socket = fakeSocket();
  const { agent } = startGame({ WebSocket: socket.Class });
  for (const message of [
    { type: 'welcome' },
    '{',
    'null',
    { type: 'brain', brain: 5 },
    { type: 'watch', agent: 1 },
  ])
    socket.say(message);
  agent.tick(1);
  socket.bufferedAmount = 1e6;
  agent.tick(1);
  expect(socket.sent.map(({ type }) => type)).toEqual(['tick']);

  socket.bufferedAmount = 0;
  const errorFor = (change) => (
    socket.say({ type: 'brain', revision: 1, brain: edited(FIGHTER, change) }),
    socket.sent.at(-1).error
  );
  expect(
    errorFor(
      (brain) => ((brain.actions.dance = {}), (brain.trees.main.root.children[1].action = 'dance')),
    ),
  ).toContain('does not supply the action "dance"');
  expect(errorFor((brain) => (brain.trees = { other: brain.trees.main }))).toContain(
    'needs the tree "main"',
  );
  expect(
    errorFor(
      (brain) => (
        (brain.trees.main = {}),
        (brain.decisions.combat = {}),
        delete brain.blackboard.potions
      ),
    ),
  ).toContain('needs the key "potions"');
  expect(agent.tick(1)).toBe('running');
});

test('a game that only decides is mirrored too, and a tick that does not fit is left out', () => {
  const socket = fakeSocket();
  const brain = exportBrain(example('fighter'), { decisions: ['combat'] });
  const { agent } = startGame({ WebSocket: socket.Class }, brain);
  for (const message of [{ type: 'welcome' }, { type: 'watch', agent: 1 }]) socket.say(message);
  agent.set('health', 0.3);
  agent.decide('combat');
  const [tick] = socket.sent;
  const run = new GameRun({ id: 1, name: 'orc', tree: null }, undefined, { tick, brain });
  run.receive({ tick: { ...tick, events: [['exit', 'success']] }, brain });
  while (run.game.backlog > 0) run.tick();
  expect(run.recorder.frames).toMatchObject([
    { npcs: [{ keys: { health: 0.3 }, scores: { combat: { cover: expect.closeTo(0.72) } } }] },
  ]);
  expect(run.game.hasMisfits).toBe(true);
});

test(
  "in any tree, a watched agent acts as an unlinked one, and the editor shows that one's very statuses and keys",
  { tags: 'broad' },
  () => {
    fc.assert(
      fc.property(treeProject, fc.array(tickInput, { minLength: 5 }), (project, inputs) => {
        const brain = structuredClone(project);
        fillIds(brain);
        const socket = fakeSocket();
        let [answer, statuses, run] = [];
        const plain = loadBrain(brain, { actions: { work: () => answer } });
        const linked = linkBrain(plain, { code: CODE, WebSocket: socket.Class });
        const agents = [plain, linked].map((each) => each.createAgent({ seed: 1 }));
        agents[0].trace({
          exit: ({ id }, status) => statuses.set(id, status),
          halt: ({ id }) => statuses.delete(id),
        });
        for (const message of [{ type: 'welcome' }, { type: 'watch', agent: 1 }])
          socket.say(message);
        for (const input of inputs) {
          [[answer], statuses] = [input.answers, new Map()];
          for (const agent of agents) {
            for (const key of ['p', 'q', 'x']) agent.set(key, input[key]);
            agent.tick(0.5);
          }
          expect(agents[1].save()).toEqual(agents[0].save());
          const entry = { tick: gameMessageSchema.parse(socket.sent.pop()), brain };
          if (run) run.receive(entry);
          else run = new GameRun({ id: 1, name: 'npc', tree: 'main' }, undefined, entry);
          run.tick();
          const [{ log, blackboard }] = run.world.npcs;
          expect([log.statuses, blackboard]).toEqual([
            statuses,
            JSON.parse(
              JSON.stringify(
                Object.fromEntries(['p', 'q', 'x', 'y'].map((key) => [key, agents[0].get(key)])),
              ),
            ),
          ]);
        }
        linked.closeLink();
      }),
      { numRuns: 200 },
    );
  },
);
