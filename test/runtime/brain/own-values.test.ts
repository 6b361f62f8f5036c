import { expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { linkBrain } from '../../../runtime/link/index.js';
import { act, HEADER } from '../../support/brains.js';

const ROUTE = { type: 'list', fields: { at: { type: 'vector' } }, default: [{ at: [1, 2] }] };

test("no part of a starting value is shared with the brain's next agent", () => {
  const home = { type: 'ref', default: { door: { open: false } } };
  const trees = { main: { params: { own: ROUTE } } };
  const brain = loadBrain({ ...HEADER, blackboard: { route: ROUTE, home }, trees });
  const first = brain.createAgent();
  first.get('route')[0].at[0] = 9;
  first.get('own')[0].at = [3, 4];
  first.get('home').door.open = true;
  const next = brain.createAgent();
  expect(['route', 'own', 'home'].map((key) => next.get(key))).toEqual([
    ROUTE.default,
    ROUTE.default,
    home.default,
  ]);
});

test.each([
  ['a list', { route: [{ at: [1, 2] }] }, ({ route }) => (route[0].at = [9, 9])],
  ['a vector', { spot: [1, 2] }, ({ spot }) => (spot[0] = 9)],
  ["a parameter's starting list", {}, ({ route }) => (route[0].at[0] = 9)],
])('a callback cannot change %s that every agent is handed', (_, args, change) => {
  const actions = { go: { params: { route: ROUTE, spot: { type: 'vector' } } } };
  const file = { ...HEADER, actions, trees: { main: { root: act('go', { args }) } } };
  const go = (context) => (change(context.args), 'success');
  expect(() => loadBrain(file, { actions: { go } }).createAgent().tick(1)).toThrow('read only');
});

test('unseeded agents go on counting after the editor has sent a brain', () => {
  const socket = Object.assign(new EventTarget(), { readyState: 1, send() {}, close() {} });
  const WebSocket = new Proxy(Object, { construct: () => socket });
  const say = (message) =>
    socket.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(message) }));
  const plain = loadBrain(HEADER);
  const linked = linkBrain(plain, { code: 'code', WebSocket });
  const agents = [plain.createAgent(), linked.createAgent()];
  say({ type: 'welcome' });
  say({
    type: 'brain',
    revision: 1,
    brain: { ...HEADER, blackboard: { added: { type: 'number' } } },
  });
  agents.push(linked.createAgent());
  linked.closeLink();
  expect(agents[2].get('added')).toBe(0);
  expect(agents.map((agent) => agent.save().random)).toEqual([1, 2, 3]);
});
