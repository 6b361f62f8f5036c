import { expect, test } from 'vitest';
import { runChecks } from '../../runtime/design-time/checks/index.js';
import { HEADER, scoring } from '../support/brains.js';
import { edited, rename } from '../support/edits.js';

const project = {
  ...HEADER,
  blackboard: { foes: { type: 'list', fields: { threat: { type: 'number' } } } },
  decisions: {
    d: { options: [{ id: 'rest', weight: 0.5 }, scoring('fight', 'it.threat', { each: 'foes' })] },
  },
  situations: { ambush: { values: { foes: [{ threat: 0.9 }], 'foes.threat': 0.4 } } },
  checks: {
    fights: { type: 'chooses', decision: 'd', option: 'fight', values: { foes: [{ threat: 1 }] } },
    rests: { type: 'chooses', decision: 'd', option: 'rest', values: { 'foes.threat': 0.2 } },
    turns: {
      type: 'crossover',
      decision: 'd',
      input: 'foes.threat',
      below: 'rest',
      above: 'fight',
    },
  },
};
const renamed = (...names) => edited(project, (draft) => rename(draft, ...names));
const withFieldRenamed = renamed(['blackboard', 'foes', 'fields'], 'threat', 'menace');

test.each([
  ['a list', renamed(['blackboard'], 'foes', 'enemies')],
  ["a list's field", withFieldRenamed],
])('checks on candidates still pass once %s is renamed', (_, after) => {
  expect(runChecks(after)).toMatchObject([{ ok: true }, { ok: true }, { ok: true }]);
});

test("a saved situation's records and candidate follow a renamed field or list", () => {
  expect(withFieldRenamed.situations.ambush.values).toEqual({
    foes: [{ menace: 0.9 }],
    'foes.menace': 0.4,
  });
  expect(renamed(['blackboard'], 'foes', 'enemies').situations.ambush.values).toEqual({
    enemies: [{ threat: 0.9 }],
    'enemies.threat': 0.4,
  });
});

test("the records in a check's input and in what an action sets follow a renamed field", () => {
  const holding = (foes) => ({
    bindings: { actions: { look: { behaviour: 'idle', sets: { foes } } } },
    checks: {
      calm: {
        type: 'steady',
        script: [
          { tick: 1, changes: [{ change: 'setKey', who: 'npc', key: 'foes', value: foes }] },
        ],
      },
    },
  });
  expect(
    edited({ ...project, ...holding([{ threat: 1 }]) }, (draft) =>
      rename(draft, ['blackboard', 'foes', 'fields'], 'threat', 'menace'),
    ),
  ).toMatchObject(holding([{ menace: 1 }]));
});
