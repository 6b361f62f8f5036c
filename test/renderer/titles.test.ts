import { expect, test } from 'vitest';
import { namesTaken } from '../../renderer/core/edits/named.js';
import { nameRefusal } from '../../renderer/core/edits/names.js';
import { optionLook, titleRefusal } from '../../renderer/core/wording/options.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';

const fighter = example('fighter');

test.each(['time', 'dt'])("neither a key nor a tree's parameter may be named %s", (name) => {
  const refusalIn = (...scope) => nameRefusal(name, namesTaken(fighter, scope), true);
  expect(refusalIn('blackboard')).toContain('as the clock');
  expect(refusalIn('trees', 'main', 'params')).toContain('as the clock');
  expect(refusalIn('actions', 'heal', 'params')).toBeUndefined();
});

test('a name that reads like another is refused', () => {
  expect(nameRefusal('hard_mode', ['hardMode'])).toBe('That would read the same as "hardMode".');
  expect(titleRefusal(fighter, 'combat', 'take  Cover', 'heal')).toContain('Take cover');
  expect(titleRefusal(fighter, 'combat', 'Take cover', 'cover')).toBeUndefined();
});

test('two options that a file gives one title are told apart', () => {
  const project = edited(fighter, (draft) => (draft.decisions.combat.options[1].label = 'Heal'));
  expect(['attack', 'cover', 'heal'].map((id) => optionLook(project, 'combat', id).title)).toEqual([
    'Attack',
    'Heal (cover)',
    'Heal (heal)',
  ]);
});
