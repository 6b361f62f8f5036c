import { expect, test } from 'vitest';
import { runCheck, runChecks } from '../../runtime/design-time/checks/index.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { edited, rename } from '../support/edits.js';
import { example } from '../support/examples.js';

const attackCurve = ({ decisions }) => decisions.combat.options[0].considerations[0].curve;
const failures = (project) => runChecks(project).filter(({ ok }) => !ok);

test.each(['fighter', 'guard', 'squad', 'patroller', 'village'])(
  '%s has at least two checks, which pass and are not exported',
  { tags: 'broad' },
  (name) => {
    expect(runChecks(example(name)).length).toBeGreaterThan(1);
    expect(failures(example(name))).toEqual([]);
    expect(exportBrain(example(name))).not.toHaveProperty('checks');
  },
);

test.each([
  [
    'fighter',
    'Takes cover when hurt',
    (draft) => (attackCurve(draft).from = 0.7),
    { message: 'It chooses "attack" (0.79), not "Take cover" (0.72).' },
  ],
  [
    'fighter',
    'Attacks above 41.7%',
    (draft) => (attackCurve(draft).from = 0.2),
    {
      at: expect.closeTo(0.5),
      message: 'The switch from "Take cover" to "attack" is at 50%, outside 40% to 45%.',
    },
  ],
  [
    'fighter',
    'Heals below 25%',
    ({ blackboard }) => (blackboard.potions.default = 0),
    { message: 'There is no switch from "heal" to "Take cover".' },
  ],
  [
    'fighter',
    'Heals in the duel',
    ({ scenes }) => (scenes.duel.npcs[0].values = { potions: 0 }),
    { tick: 400 },
  ],
  [
    'guard',
    'Searches once it loses sight',
    ({ trees }) => (trees.states.root.transitions[2].after = 0.3),
    { tick: 8, message: 'guard has not reached "search" by tick 8.' },
  ],
  [
    'guard',
    'Never attacks while it should flee',
    ({ trees }) => (trees.priorities.root.children[0].when = 'health <= 10'),
    { tick: 40, npc: 'guard' },
  ],
  [
    'squad',
    'The door guard investigates',
    ({ scenes }) => (scenes.warehouse.npcs[0].hearing.range = 1),
    { tick: 40 },
  ],
  [
    'squad',
    'The dock guard stays away',
    ({ bindings }) => (bindings.actions.shout.range = 40),
    { npc: 'dockGuard' },
  ],
  [
    'squad',
    'Nobody dithers',
    ({ trees }) => (trees.engage.root.children[0].seconds = 0.1),
    { message: expect.stringContaining('switch 3 within a second') },
  ],
  [
    'patroller',
    'Never walks off a ledge',
    ({ trees }) => (trees.main.root.children[0].when = 'wallAhead'),
    { npc: 'walker' },
  ],
  [
    'patroller',
    'Does not jitter',
    ({ scenes }) => (scenes.ledges.npcs[0].speed = 20),
    { npc: 'walker' },
  ],
])('in %s, "%s" fails when the behaviour is broken', (name, check, breakIt, expected) => {
  const broken = edited(example(name), breakIt);
  expect(runCheck(broken, broken.checks[check])).toMatchObject({ ok: false, ...expected });
});

test.each([
  [
    { type: 'never', does: { action: 'attack' }, during: { action: 'flee' } },
    'There is no tick on which "flee" runs, so nothing is checked.',
  ],
  [
    { type: 'never', does: { node: 'attacking' }, during: { node: 'machine' } },
    'guard does "attack" while "Guard" runs on tick 7.',
  ],
  [
    { type: 'reaches', does: { action: 'serch' } },
    'There is no action named "serch". Did you mean "search"?',
  ],
  [{ type: 'reaches', does: { node: 'gone' } }, 'The node that it watches is no longer in a tree.'],
  [{ type: 'reaches' }, 'Choose what it should reach.'],
  [{ type: 'steady', npc: 'gaurd' }, 'There is no NPC named "gaurd". Did you mean "guard"?'],
])('%j fails with a reason', (check, message) => {
  expect(
    runCheck(example('guard'), { scene: 'behind-the-wall', ticks: 16, ...check }),
  ).toMatchObject({ ok: false, message });
});

test('checks follow every renaming', () => {
  const fighter = edited(example('fighter'), (draft) => {
    rename(draft, ['decisions', 'combat', 'options'], 'cover', 'hide');
    rename(draft, ['decisions'], 'combat', 'fight');
    rename(draft, ['blackboard'], 'health', 'life');
    rename(draft, ['actions'], 'heal', 'drink');
    rename(draft, ['scenes'], 'duel', 'ring');
  });
  const guard = edited(example('guard'), (draft) => {
    rename(draft, ['scenes', 'courtyard', 'npcs'], 'guard', 'sentry');
    rename(draft, ['blackboard'], 'health', 'life');
  });
  expect([...failures(fighter), ...failures(guard)]).toEqual([]);
});
