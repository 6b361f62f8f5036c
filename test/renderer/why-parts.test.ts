import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decidingParts } from '../../renderer/features/debugging/why/deciding-parts.js';
import { plainText } from '../../renderer/features/debugging/why/phrase.js';
import { describeTest } from '../../renderer/features/debugging/why/values.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';
import { playedBack } from '../support/runs.js';
import { explain } from '../support/why.js';

const VALUES = {
  a: true,
  b: true,
  c: true,
  off: false,
  hp: 0.8,
  foe: undefined,
  'since(hit)': 3,
  mood: 'calm',
};

test.each([
  ['a and b and not c', false, ', because c is yes'],
  ['a && hp < 0.5', false, ', because hp < 0.5 is false (hp is 0.80)'],
  ['off and a and hp < 0.5', false, ', because off is no and hp < 0.5 is false (hp is 0.80)'],
  ['off or since(hit) > 2', true, ', because since(hit) > 2 is true (since(hit) is 3)'],
  [
    'a and (off or mood == "calm")',
    true,
    ', because a is yes and mood = "calm" is true (mood is calm)',
  ],
  ['not (off or a)', false, ', because a is yes'],
  ['a and has(foe)', false, ', because has(foe) is false (foe is unset)'],
  ['a and unsent > 1', false, ', because unsent > 1 is false'],
  ['a and b', true, ' (a is yes, b is yes)'],
  ['off or hp > 1', false, ' (off is no, hp is 0.80)'],
  ['a and unsent and untold', false, ' (a is yes)'],
  ['a and b', false, ' (a is yes, b is yes)'],
])('%s is %s%s', (formula, holds, ending) =>
  expect(plainText(describeTest(formula, holds, VALUES))).toBe(
    `“${formula.replace('&&', 'and').replace('==', '=')}” is ${holds}${ending}`,
  ),
);

test('the parts that it names are true to the values, and enough whatever the others are', () => {
  const names = ['a', 'b', 'c', 'd', 'e'];
  const { any } = fc.letrec((tie) => ({
    any: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...names).map((name) => ({ text: name, holds: (values) => values[name] })),
      tie('any').map((one) => ({
        text: `(not ${one.text})`,
        holds: (values) => !one.holds(values),
      })),
      ...['and', 'or'].map((word) =>
        fc.tuple(tie('any'), tie('any')).map((two) => ({
          text: `(${two[0].text} ${word} ${two[1].text})`,
          holds: (values) => two[word === 'and' ? 'every' : 'some']((each) => each.holds(values)),
        })),
      ),
    ),
  }));
  const situations = fc.record(Object.fromEntries(names.map((name) => [name, fc.boolean()])));
  let singledOut = 0;
  fc.assert(
    fc.property(any, situations, situations, ({ text, holds }, values, others) => {
      const parts = decidingParts(text, holds(values), values);
      if (!parts) return;
      singledOut++;
      const named = Object.fromEntries(parts.map((part) => [part.formula, part.holds]));
      expect(values).toMatchObject(named);
      expect(holds({ ...others, ...named })).toBe(holds(values));
    }),
    { numRuns: 300 },
  );
  expect(singledOut).toBeGreaterThan(30);
});

test('in a guard, a condition, a transition and an Only when of a real run', () => {
  const at = (project, scene) => explain(playedBack({ project, scene }, [], 1).world);
  const test = 'health > 0 and health <= 0.1';
  const because = 'is false, because health ≤ 0.1 is false';
  const guard = edited(example('guard'), ({ trees }) => {
    trees.priorities.root.children[0].when = test;
    trees.priorities.root.children[2].children[0].when = test;
    trees.states.root.transitions[0].when = test;
  });
  const scene = Object.keys(guard.scenes).find(
    (name) => guard.scenes[name].npcs[0].tree !== 'states',
  );
  expect(at(guard, scene).whyNot('hurt')).toContain(because);
  expect(at(guard, scene).whyNot('suspicious')).toContain(because);
  expect(at(guard, 'behind-the-wall').whyNot('fleeing')).toContain(because);
  const fighter = edited(example('fighter'), ({ decisions }) => {
    for (const option of decisions.combat.options)
      option.when = option.id === 'heal' ? test : undefined;
  });
  expect(at(fighter, Object.keys(fighter.scenes)[0]).whyNot('heal')).toContain(because);
});
