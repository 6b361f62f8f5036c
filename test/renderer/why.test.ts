import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText } from '../../renderer/features/debugging/why/phrase.js';
import { describeVerdict } from '../../renderer/features/debugging/why/verdict.js';
import { fillIds } from '../../runtime/brain/format/ids.js';
import { Recorder } from '../../runtime/design-time/recording/recorder.js';
import { indexNodes } from '../../schemas/format/node-places.js';
import { tickInput, treeProject } from '../support/arbitraries.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';
import { playedBack } from '../support/runs.js';
import { explain } from '../support/why.js';

const at = (project, scene, tick, script = [], index = 0) =>
  explain(playedBack({ project, scene }, script, tick).world, index);
const setting = (tick, who, values) => ({
  tick,
  changes: Object.entries(values).map(([key, value]) => ({ change: 'setKey', who, key, value })),
});

test("a state machine's moves, and those it did not make", () => {
  const guard = example('guard');
  expect(at(guard, 'behind-the-wall', 8)).toMatchObject({
    change: [
      'A wall broke the line of sight to Player, so Attack became Search.',
      'Search interrupted Attack: seesPlayer is no.',
    ],
    passedOver: ['Flee: health ≤ 25 is false (health is 100).'],
    senses: expect.arrayContaining([
      'Cannot see Player: 4 of 10 away, 0° off a ±60° cone, but a wall is between.',
    ]),
  });
  const { whyNot: not } = at(guard, 'behind-the-wall', 10);
  expect(not('patrolling')).toBe(
    'It was not tried, because the state is Search, and it needs 0.5 s in the state, and has had 0.2.',
  );
  expect(not('attacking')).toContain('no transition leads from there to here');
  expect(not('flee')).toBe('This NPC does not run the tree Priorities.');
});

test('a transition to the current state hides the later ones, which are not called false', () => {
  const hurt = at(example('guard'), 'behind-the-wall', 5, [setting(2, 'guard', { health: 5 })]);
  expect(hurt).toMatchObject({ change: [], passedOver: [] });
});

test('a higher priority that takes over, and a branch that fails', () => {
  const place = (tick, position) => ({
    tick,
    changes: [{ change: 'place', who: 'player', position }],
  });
  const script = [place(3, [2, -3]), place(9, [-8, 6])];
  const alerted = at(example('guard'), 'courtyard', 5, script);
  expect(alerted).toMatchObject({
    change: [
      'Patrol became Chase.',
      'Chase interrupted Patrol: ticksSeen ≥ 3 is true (ticksSeen is 3).',
    ],
    passedOver: [
      'Badly hurt: health ≤ 25 is false (health is 100).',
      expect.stringMatching(/^Near: distance ≤ 1.5 is false \(distance is 6\.\d+\)/),
    ],
  });
  expect(alerted.whyNot('search')).toBe(
    'It is under Investigate, which was not tried, because Alerted has a higher priority and is running: ticksSeen ≥ 3 is true (ticksSeen is 3).',
  );
  expect(at(example('guard'), 'courtyard', 9, script).change[1]).toBe(
    'Search interrupted Chase: ticksSeen ≥ 3 is false (ticksSeen is 0).',
  );
});

test.each([
  [() => undefined, 'Take cover won with 0.72, ahead of Heal by 0.02.'],
  [
    (combat) => (combat.inertia = 0.2),
    'Attack stays with 0.58 plus inertia 0.2, ahead of Take cover by 0.06.',
  ],
  [
    (combat) => (combat.minDuration = 5),
    'Attack is kept for its least duration, with 0.58, though Take cover scores 0.72.',
  ],
  [
    (combat) => (combat.options[0].commit = true),
    'Attack is kept until it finishes, with 0.58, though Take cover scores 0.72.',
  ],
  [
    (combat) => (combat.options[2].rank = 1),
    'Heal won by its higher rank, with 0.70, though Take cover scores 0.72.',
  ],
  [(combat) => (combat.minScore = 0.8), 'Combat has no choice: no option scores above 0.8.'],
])('verdict %#', (change, sentence) => {
  const project = edited(example('fighter'), ({ decisions }) => change(decisions.combat));
  const script = [
    { tick: 1, changes: [{ change: 'place', who: 'player', position: [0, 0] }] },
    setting(3, 'fighter', { health: 0.3 }),
  ];
  expect(at(project, 'duel', 3, script).verdicts).toEqual([sentence]);
});

test.each([
  [0.2531, 0.2469, 'Attack won with 0.253, ahead of Heal by 0.006.'],
  [0.2551, 0.2449, 'Attack won with 0.26, ahead of Heal by 0.02.'],
])('the lead of %s over %s agrees with the scores as written', (attack, heal, sentence) => {
  const options = Object.entries({ attack, heal }).map(([id, score]) => ({ id, score, rank: 0 }));
  const verdict = { decision: 'combat', choice: 'attack', minScore: 0, inertia: 0, options };
  expect(plainText(describeVerdict(verdict, example('fighter')))).toBe(sentence);
});

test('it says who told it, and what it heard', () => {
  const recorder = playedBack({ project: example('squad'), scene: 'warehouse' }, [], 400);
  const sentencesAt = (kind) => {
    recorder.seek(
      recorder.frames.find(({ npcs }) => npcs[0].events.some((event) => event.kind === kind)).tick,
    );
    return explain(recorder.world);
  };
  expect(sentencesAt('heard').change[0]).toBe('It heard Player, so Patrol became Search.');
  expect(sentencesAt('told').senses).toContain('Aisle guard told it of Player.');
});

test(
  'every node of any tree has an answer, and only one that was not ticked is said to be untried',
  { tags: 'broad' },
  () => {
    fc.assert(
      fc.property(
        treeProject,
        fc.array(tickInput, { minLength: 6, maxLength: 10 }),
        (file, inputs) => {
          const project = structuredClone({
            ...file,
            scenes: { s: { tickRate: 2, npcs: [{ id: 'npc', position: [0, 0] }] } },
          });
          fillIds(project);
          const recorder = new Recorder({ project, scene: 's' });
          for (const { p, q, x } of inputs) {
            for (const change of setting(0, 'npc', { p, q, x }).changes) recorder.change(change);
            recorder.step();
            const { change, passedOver: passed, whyNot: not } = explain(recorder.world);
            const ticked = recorder.world.npcs[0].log.steps.flatMap(({ kind, node }) =>
              kind === 'enter' ? node.id : [],
            );
            const ids = [...indexNodes(project).keys()];
            expect([...change, ...passed, ...ids.map(not)].join(' ')).not.toMatch(
              /undefined|null|object|its test/,
            );
            expect(
              ids.filter((id) => /^It (was tried|is running|ran|skipped its child)/.test(not(id))),
            ).toEqual(ids.filter((id) => ticked.includes(id)));
          }
        },
      ),
      { numRuns: 150 },
    );
  },
);

test('of very many branches that were passed over, the last ones are told', () => {
  const children = Array.from({ length: 30 }, (_, index) => ({
    id: `test${index}`,
    type: 'condition',
    label: `Test ${index + 1}`,
    when: 'health < 0',
  }));
  const project = {
    ...example('guard'),
    trees: { priorities: { root: { id: 'top', type: 'selector', children } } },
  };
  const lines = explain(playedBack({ project, scene: 'courtyard' }, [], 1).world).passedOver;
  expect(lines).toHaveLength(21);
  expect([lines[0], lines[1], lines.at(-1)]).toEqual([
    'The last 20 of 30:',
    'Test 11: health < 0 is false (health is 100).',
    'Test 30: health < 0 is false (health is 100).',
  ]);
});
