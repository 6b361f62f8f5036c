import { expect, test } from 'vitest';
import { deleteNamed } from '../../renderer/core/edits/named.js';
import { bind } from '../../renderer/features/preview/bindings/bind.js';
import { runAlike } from '../../runtime/design-time/recording/compare.js';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { readProject } from '../../schemas/files/read.js';
import { setNumber } from '../../schemas/variants/overrides.js';
import { edited, errorsOf, rename } from '../support/edits.js';
import { projectOf } from '../support/libraries.js';

const farm = () =>
  projectOf({
    blackboard: { hunger: { type: 'number', max: 100 }, gold: { type: 'number', max: 100 } },
    actions: { work: {} },
    trees: { main: { root: { id: 'works', type: 'action', action: 'work' } } },
    bindings: {
      keys: { hunger: { fact: 'drift', perSecond: 1 } },
      actions: { work: { behaviour: 'standIn', seconds: 0, effects: { gold: 1 } } },
    },
    variants: {
      greedy: {
        bindings: {
          keys: { hunger: { perSecond: 10 } },
          actions: { work: { seconds: 0, effects: { gold: 3 } } },
        },
      },
      heir: { extends: ['greedy'], bindings: { actions: { work: { effects: { gold: 5 } } } } },
    },
    scenes: {
      field: {
        tickRate: 10,
        npcs: [
          { id: 'plain', position: [0, 0] },
          { id: 'greedy', position: [5, 0], variant: 'greedy' },
          { id: 'heir', position: [10, 0], variant: 'heir' },
        ],
      },
    },
  });

test("each NPC plays its variant's bindings, with what that inherits", () => {
  expect(errorsOf(readProject(JSON.stringify(farm())).project)).toEqual([]);
  const world = new World(farm(), 'field');
  world.step();
  expect(world.npcs.map(({ blackboard }) => blackboard)).toEqual([
    { hunger: 0.1, gold: 1 },
    { hunger: 1, gold: 3 },
    { hunger: 1, gold: 5 },
  ]);
});

test('a run is out of date once an inherited number of a binding changes', () => {
  const project = farm();
  const path = ['bindings', 'keys', 'hunger', 'perSecond'];
  const faster = edited(project, (draft) => setNumber(draft, 'greedy', path, 20));
  const alike = (variant) => runAlike({ project, variant }, { project: faster, variant }, 'field');
  expect(alike('heir')).toBe(false);
});

test('an export leaves them out', () => {
  expect(exportBrain(farm()).variants).toEqual({ greedy: {}, heir: {} });
  expect(exportBrain(farm(), { variant: 'heir' })).toEqual({
    ...exportBrain(farm()),
    variants: undefined,
    writtenVariant: 'heir',
  });
});

test('they follow a rename, and go with what is deleted or bound anew', () => {
  const after = (change) => edited(farm(), change).variants.greedy.bindings;
  expect(
    after((draft) => {
      rename(draft, ['blackboard'], 'gold', 'coins');
      rename(draft, ['blackboard'], 'hunger', 'thirst');
      rename(draft, ['actions'], 'work', 'toil');
    }),
  ).toEqual({
    keys: { thirst: { perSecond: 10 } },
    actions: { toil: { seconds: 0, effects: { coins: 3 } } },
  });
  expect(after((draft) => deleteNamed(draft, ['blackboard'], 'gold')).actions).toEqual({
    work: { seconds: 0 },
  });
  const work = { section: 'actions', name: 'work' };
  expect(after((draft) => bind(draft, work, { behaviour: 'heal' })).actions).toEqual({
    work: { effects: { gold: 3 } },
  });
  expect(after((draft) => bind(draft, work, undefined)).actions).toBeUndefined();
});

test('a number that the binding lacks is an error, and one out of its limits is refused', () => {
  const withWork = (work) => ({
    ...farm(),
    scenes: {},
    variants: { odd: { bindings: { actions: { work } } } },
  });
  expect(JSON.stringify(errorsOf(withWork({ damage: 3 })))).toContain('has no number');
  expect(errorsOf(withWork({ effects: { hunger: 3 } }))).toHaveLength(1);
  expect(readProject(JSON.stringify(withWork({ seconds: -1 }))).problems).toHaveLength(1);
});
