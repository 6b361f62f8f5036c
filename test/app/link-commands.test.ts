import { expect, onTestFinished, test } from 'vitest';
import { createGroup, loadBrain } from '../../runtime/brain/index.js';
import { linkBrain } from '../../runtime/link/index.js';
import { gameMessageSchema } from '../../schemas/host/link.js';
import { fakeSockets } from '../support/links.js';

const action = (name) => ({ type: 'action', id: name, action: name });
const BRAIN = {
  format: 'switchpoint-brain',
  version: 2,
  blackboard: {
    health: { type: 'number', default: 1 },
    courage: { type: 'number' },
    home: { type: 'vector' },
    foes: { type: 'list' },
    foe: { type: 'ref', of: 'foes' },
    weapon: { type: 'ref' },
    alarm: { type: 'boolean', shared: true },
    hit: { type: 'event' },
  },
  actions: { stagger: {}, flee: {}, fight: {} },
  decisions: {
    mood: {
      options: [
        { id: 'calm', weight: 0.5 },
        { id: 'afraid', when: 'health < 0.5' },
      ],
    },
  },
  trees: {
    main: {
      root: {
        type: 'selector',
        id: 'top',
        children: [
          { type: 'on', id: 'on', event: 'hit', children: [action('stagger')] },
          { type: 'guard', id: 'hurt', when: 'health < 0.5', children: [action('flee')] },
          action('fight'),
        ],
      },
    },
  },
};

function play() {
  const { made, Socket } = fakeSockets();
  const calls = [];
  const callbacks = (name) => ({
    tick: () => (calls.push(name), 'running'),
    halt: () => calls.push(`halt ${name}`),
  });
  const actions = Object.fromEntries(Object.keys(BRAIN.actions).map((n) => [n, callbacks(n)]));
  const onHold = (self, isHeld) => calls.push(`${isHeld ? 'freeze' : 'thaw'} ${self}`);
  const options = { code: 'ABCD2345', WebSocket: Socket, nameOf: String, onHold };
  const brain = linkBrain(loadBrain(BRAIN, { actions }), options);
  onTestFinished(() => brain.closeLink());
  const [socket] = made;
  socket.say({ type: 'welcome' });
  const group = createGroup();
  const [orc, elf] = ['orc', 'elf'].map((self) => brain.createAgent({ self, group }));
  const tick = (agent = orc) => (agent.tick(0.1), calls.splice(0).join(', '));
  for (const agent of [orc, elf]) tick(agent);
  const sent = (type) =>
    socket.sent.map((each) => gameMessageSchema.parse(each)).filter((each) => each.type === type);
  return {
    orc,
    elf,
    tick,
    socket,
    sent,
    calls,
    tell: (type, fields) => socket.say({ type, agent: 1, ...fields }),
    listed: () => sent('agents').at(-1).agents[0],
  };
}

test("a key that the game sets keeps the designer's value until it is released", () => {
  const { orc, elf, tick, tell, listed } = play();
  orc.set('health', 0.9);
  tell('set', { key: 'health', value: 0.2 });
  expect(orc.get('health')).toBe(0.9);
  expect(tick()).toBe('halt fight, flee');
  expect(tick(elf)).toBe('fight');
  expect(listed().pinned).toEqual(['health']);

  orc.set('health', 0.8);
  expect(() => orc.set('health', 'full')).toThrow('"health"');
  tell('set', { key: 'health', value: 0.3 });
  expect([tick(), orc.get('health')]).toEqual(['flee', 0.3]);

  tell('release', { key: 'health' });
  expect([tick(), orc.get('health')]).toEqual(['halt flee, fight', 0.8]);
  expect(listed().pinned).toBeUndefined();
});

test('a key that the game has never set is written once', () => {
  const { orc, tick, tell } = play();
  tell('set', { key: 'courage', value: 0.7 });
  tick();
  expect(orc.get('courage')).toBe(0.7);
  orc.set('courage', 0.1);
  tick();
  expect(orc.get('courage')).toBe(0.1);
});

test('a vector, a target and a shared key can be pinned', () => {
  const { orc, elf, tick, tell } = play();
  const [home, foes] = [
    [1, 2],
    [{ id: 7 }, { id: 8 }],
  ];
  for (const [key, value] of Object.entries({ home, foes, foe: 7, alarm: false }))
    orc.set(key, value);
  for (const [key, value] of Object.entries({ home: null, foe: 8, alarm: true }))
    tell('set', { key, value });
  tick();
  orc.set('home', home);
  home[0] = 99;
  elf.set('alarm', false);
  tick();
  expect(['home', 'foe', 'alarm'].map((key) => orc.get(key))).toEqual([undefined, foes[1], true]);
  for (const key of ['home', 'foe']) tell('release', { key });
  tick();
  expect([orc.get('home'), orc.get('foe')]).toEqual([[1, 2], foes[0]]);
});

test('a released target is again the one that its list lacked when it was pinned', () => {
  const { orc, tick, tell } = play();
  orc.set('foes', [{ id: 8 }]);
  orc.set('foe', 7);
  tell('set', { key: 'foe', value: 8 });
  tick();
  orc.set('foes', [{ id: 7 }, { id: 8 }]);
  tell('release', { key: 'foe' });
  tick();
  expect(orc.get('foe')).toEqual({ id: 7 });
});

test('commands for an agent that has stopped ticking do not pile up', () => {
  const { tell, sent } = play();
  for (let count = 0; count <= 1000; count++) tell('send', { event: 'hit' });
  expect(sent('declined')).toHaveLength(1);
});

test('an event comes on the next tick, to that agent alone', () => {
  const { elf, tick, tell } = play();
  tell('send', { event: 'hit' });
  expect([tick(), tick(elf)]).toEqual(['halt fight, stagger', 'fight']);
});

test('a held agent keeps its place, its clock and its choice, and the others go on', () => {
  const { orc, elf, tick, tell, sent, listed } = play();
  expect(orc.decide('mood')).toBe('calm');
  tell('watch');
  tell('hold', { isHeld: true });
  expect([tick(), tick(), tick(elf)]).toEqual(['freeze orc', '', 'fight']);
  orc.set('health', 0.1);
  expect([orc.tick(1), orc.decide('mood'), orc.save().time]).toEqual(['running', 'calm', 0.1]);
  expect([listed().isHeld, sent('tick')]).toEqual([true, []]);

  tell('hold', { isHeld: false });
  expect(tick()).toBe('thaw orc, halt fight, flee');
  expect([listed().isHeld, orc.decide('mood')]).toEqual([undefined, 'afraid']);
});

test('halting a held agent lets it go', () => {
  const { orc, tick, tell, calls } = play();
  tell('hold', { isHeld: true });
  tick();
  orc.halt();
  expect(calls.splice(0)).toEqual(['halt fight', 'thaw orc']);
  expect(tick()).toBe('fight');
});

test('holds, pins and waiting commands end with the connection', () => {
  const { orc, tick, tell, socket } = play();
  orc.set('health', 0.9);
  tell('set', { key: 'health', value: 0.2 });
  tell('hold', { isHeld: true });
  tick();
  tell('send', { event: 'hit' });
  socket.listeners.close({ code: 1006 });
  expect([tick(), orc.get('health')]).toEqual(['thaw orc, fight', 0.9]);
});

test.each([
  ['set', { key: 'helth', value: 0.2 }, 'Did you mean "health"'],
  ['set', { key: 'health', value: 'low' }, '"health"'],
  ['set', { key: 'weapon', value: 'axe' }, 'only the game can set it'],
  ['set', { key: 'foes', value: [] }, 'only the game can set it'],
  ['set', { key: 'hit', value: true }, '"hit"'],
  ['send', { event: 'health' }, 'not an event'],
])('%s %j is declined, and the game goes on', (type, fields, message) => {
  const { tick, tell, sent } = play();
  tell(type, fields);
  expect(tick()).toBe('fight');
  expect(sent('declined')).toEqual([
    { type: 'declined', message: expect.stringContaining(message) },
  ]);
});
