import { expect, onTestFinished, test } from 'vitest';
import { GameRun } from '../../renderer/core/session/game-run.js';
import { summaryOf } from '../../renderer/core/session/summary.js';
import { brainAsOf, describeShortfall } from '../../renderer/features/link/older-games.js';
import { createGroup, loadBrain } from '../../runtime/brain/index.js';
import { watchBreakpoints } from '../../runtime/design-time/recording/breakpoints.js';
import { historyOf } from '../../runtime/design-time/recording/npc-history.js';
import { linkBrain } from '../../runtime/link/index.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { readProject } from '../../schemas/files/read.js';
import { gameMessageSchema } from '../../schemas/host/link.js';
import { frozenFolder } from '../schemas/versions-tools/folder.js';
import { act, HEADER, node, scoring, when } from '../support/brains.js';
import { fakeSockets } from '../support/links.js';
import { squad, takingTurns } from '../support/squads.js';
import { explain } from '../support/why.js';

const running = () => 'running';
const ACTIONS = {
  attack: running,
  circle: running,
  stagger: () => 'success',
  hide: () => 'failure',
};
const brainOf = (root, parts?) => exportBrain(squad(root, parts));

/** Three orcs in one group, of whom the editor watches the last. */
function linked(first, options = {}) {
  const { made, Socket } = fakeSockets();
  const brain = linkBrain(loadBrain(first, { actions: ACTIONS, ...options }), {
    code: 'ABCD2345',
    WebSocket: Socket,
    nameOf: String,
  });
  onTestFinished(() => brain.closeLink());
  const [socket] = made;
  const group = createGroup();
  const orcs = ['orc_a', 'orc_b', 'orc_c'].map((self) => brain.createAgent({ self, group }));
  const brains = [first];
  socket.say({ type: 'welcome' });
  socket.say({ type: 'watch', agent: 3 });
  const sent = (type) =>
    socket.sent.filter((each) => each.type === type).map((each) => gameMessageSchema.parse(each));
  return {
    brain,
    group,
    orcs,
    sent,
    edit: (next) => socket.say({ type: 'brain', revision: brains.push(next) - 1, brain: next }),
    tick(count = 1) {
      for (let tick = 0; tick < count; tick++) for (const orc of orcs) orc.tick(0.1);
    },
    /** What the editor makes of the ticks so far. */
    mirror() {
      const [head, ...rest] = sent('tick').map((tick) => ({ tick, brain: brains[tick.revision] }));
      const run = new GameRun({ id: 3, name: 'orc_c', tree: 'main' }, undefined, head);
      for (const entry of rest) run.receive(entry);
      while (run.game.backlog > 0) run.tick();
      expect(run.game.hasMisfits).toBe(false);
      const { world } = run;
      return {
        run,
        why: explain(world),
        watched: summaryOf(run, world.npcs[0], world.project).watched,
      };
    },
  };
}

const holders = ({ claims }) => claims.holders('attack').map(({ self }) => self);
const SHARED = { alarm: { type: 'number', shared: true }, hit: { type: 'event' } };

test('an edit keeps the claims and the shared values, and handles go on working', () => {
  const game = linked(brainOf(takingTurns(), { blackboard: SHARED }));
  const [alarm, hit] = ['alarm', 'hit'].map((name) => game.brain.key(name));
  game.orcs[1].tick(0.1);
  game.orcs[0].set(alarm, 4);
  game.orcs[2].send(hit);
  game.edit(
    brainOf(takingTurns({ label: 'Turn' }), {
      blackboard: { more: { type: 'number' }, ...SHARED },
    }),
  );
  game.tick();
  expect(game.sent('loaded')).toEqual([{ type: 'loaded', revision: 1 }]);
  expect([holders(game.group), game.group.get(alarm)]).toEqual([['orc_b'], 4]);
  expect(game.orcs.map((orc) => [orc.get(alarm), orc.get(hit), orc.get('more')])).toEqual([
    [4, false, 0],
    [4, false, 0],
    [4, true, 0],
  ]);
});

const ARCHER = { ...HEADER, blackboard: { cover: { type: 'boolean', shared: true } } };
const CLASHING = brainOf(takingTurns(), {
  blackboard: { cover: { type: 'number', shared: true } },
});
const CLASH = 'The shared key "cover" is true or false in this group, but a number in this brain.';

test("a brain that clashes with another brain's shared key is refused", () => {
  const game = linked(brainOf(takingTurns()));
  loadBrain(ARCHER).createAgent({ group: game.group });
  game.tick();
  game.edit(CLASHING);
  game.tick();
  expect(game.sent('loaded')).toEqual([{ type: 'loaded', revision: 1, error: CLASH }]);
  expect(holders(game.group)).toEqual(['orc_a']);
});

test('in a group that the link did not know, agents keep their brain and the editor is told', () => {
  const game = linked(brainOf(takingTurns()));
  loadBrain(ARCHER).createAgent({ group: game.group });
  game.edit(CLASHING);
  const late = game.brain.createAgent({ self: 'orc_d', group: game.group });
  game.tick(2);
  expect(late.tick(0.1)).toBe('running');
  expect(game.sent('loaded').map(({ warning }) => warning)).toEqual([
    undefined,
    ...['a', 'b', 'c', 'd'].map((letter) => `orc_${letter} keeps its last brain. ${CLASH}`),
  ]);
});

test('a key that the game shares must stay shared', () => {
  const game = linked(brainOf(takingTurns(), { blackboard: SHARED }));
  game.edit(brainOf(takingTurns(), { blackboard: { ...SHARED, alarm: { type: 'number' } } }));
  expect(game.sent('loaded')[0].error).toBe(
    'The running game still needs the key "alarm" as it was.',
  );
});

test('an edited starting value reaches the keys that neither the game nor the tree writes', () => {
  const names = ['patience', 'team', 'health', 'count'];
  const tuned = (value, calm) =>
    brainOf(node('set', { values: { count: 'count' } }), {
      blackboard: Object.fromEntries(
        names.map((name) => [name, { type: 'number', default: value, shared: name === 'team' }]),
      ),
      variants: { calm: { blackboard: { patience: { default: calm } } } },
    });
  const game = linked(tuned(1, 8), { variant: 'calm' });
  game.orcs[0].set('health', 1);
  game.edit(tuned(2, 9));
  game.tick();
  expect(names.map((name) => game.orcs[0].get(name))).toEqual([9, 2, 1, 1]);
});

test('Why, the timeline and the Debugger name those who hold the places', () => {
  const game = linked(brainOf(takingTurns({ max: 2 })));
  game.tick(2);
  expect(game.mirror()).toMatchObject({
    why: { passedOver: ['Claim: both attack places are held, by orc_a and orc_b.'] },
    watched: { places: [{ name: 'attack', others: ['orc_a', 'orc_b'], isOwn: false }] },
  });
  game.orcs[0].halt();
  game.orcs[2].tick(0.1);
  const { run, watched } = game.mirror();
  expect(watched.places).toEqual([{ name: 'attack', others: ['orc_b'], isOwn: true }]);
  expect(historyOf(run.recorder.frames, 'orc_c').events).toEqual([
    { event: { kind: 'took', name: 'attack' }, tick: 3 },
  ]);
  const findHit = watchBreakpoints([{ on: 'formula', formula: 'claims("attack") == 1' }]);
  expect(findHit(run.world.npcs)?.npc).toBe('orc_c');
});

test('an event shows on the tick that it comes, with its sender where that is known', () => {
  const root = node(
    'selector',
    {},
    node('on', { label: 'On hit', event: 'hit' }, act('stagger')),
    node(
      'sequence',
      {},
      when('shouts'),
      node('set', { values: { shouts: false } }),
      node('send', { event: 'hit', to: 'group' }),
    ),
    act('circle'),
  );
  const game = linked(brainOf(root, { blackboard: { ...SHARED, shouts: { type: 'boolean' } } }));
  const after = (send) => {
    send();
    game.tick();
    const { why, watched } = game.mirror();
    return [why.alongTheWay, watched.blackboard.hit];
  };
  expect(after(() => undefined)).toEqual([[], false]);
  expect(after(() => game.orcs[2].send('hit'))).toEqual([['hit came, from the game.'], true]);
  expect(after(() => game.group.send('hit'))).toEqual([['hit came.'], true]);
  expect(after(() => undefined)).toEqual([[], false]);
  expect(after(() => game.orcs[1].set('shouts', true))).toEqual([['hit came, from orc_b.'], true]);
  game.tick(3);
  expect(game.mirror().why.passedOver[0]).toBe(
    'On hit: hit came 0.3 s ago, from orc_b, and has been answered.',
  );
});

test('targets, times, parameters and failed options are as the game had them', () => {
  const fight = node(
    'utility',
    { decision: 'fight', bind: { courage: { expr: 'alarm / 10' } } },
    act('hide', { case: 'takeCover' }),
    act('circle', { case: 'attack' }),
  );
  const game = linked(
    brainOf(node('selector', {}, when('target.health < 0.5 or since(alarm) > 9'), fight), {
      blackboard: {
        ...SHARED,
        foes: { type: 'list', fields: { health: { type: 'number' } } },
        target: { type: 'ref', of: 'foes' },
      },
      decisions: {
        fight: {
          params: { courage: { type: 'number' } },
          options: [
            { id: 'takeCover', considerations: [{ input: 'since(hit) / 0' }] },
            scoring('attack', 'courage'),
          ],
        },
      },
    }),
  );
  game.orcs[2].set('foes', [{ id: 7, health: 0.8 }]);
  game.orcs[2].set('target', 7);
  game.orcs[0].set('alarm', 5);
  game.tick(5);
  const { why, watched, run } = game.mirror();
  expect(why).toMatchObject({
    passedOver: [expect.stringContaining('(target.health is 0.80, since(alarm) is 0.50)')],
    verdicts: ['Take cover failed 0.4 s ago, so Attack runs.'],
    readings: ['Here courage is 0.50 and since(hit) is never.'],
  });
  expect(watched.blackboard.target).toMatchObject({ id: 7, health: 0.8 });
  const { verdict } = run.world.npcs[0].log.steps.find(({ kind }) => kind === 'decide');
  expect(verdict.options.map(({ curves }) => curves[0].raw)).toEqual([Infinity, 0.5]);
});

test.each([
  { events: [['claim', { name: 'a', max: -1, isTaken: true, others: [] }]] },
  { events: [['note', { left: 'soon' }]] },
  { events: [['places', [{ name: 'a', others: [3], isOwn: true }]]] },
  {
    events: [
      ['decide', { decision: 'd', scores: {}, previous: null, choice: null, failed: { a: 'x' } }],
    ],
  },
  { arrivals: [{ event: 'hit', from: {} }] },
  { times: { 'since(hit)': 'long' } },
  { terms: { 0: 3 } },
  { places: {} },
])('a tick with %j is refused', (wrong) => {
  const tick = { type: 'tick', agent: 1, revision: 0, time: 1, dt: 1, keys: {}, events: [] };
  expect(
    [tick, { ...tick, ...wrong }].map((each) => gameMessageSchema.safeParse(each).success),
  ).toEqual([true, false]);
});

test('a version 1 game is sent the brain that version 1 exported, and the designer told what it lacks', () => {
  const { text, json } = frozenFolder(1);
  const brain = exportBrain(readProject(text('everything.switchpoint.json')).project);
  expect(JSON.parse(JSON.stringify(brainAsOf(1, brain)))).toEqual(json('everything.brain.json'));
  expect([describeShortfall(1, brain), brainAsOf(2, brain)]).toEqual([undefined, brain]);
  delete brain.decisions.fight.onFailure;
  expect(describeShortfall(1, brain)).toContain('a failing option of Fight fails the node');
});
