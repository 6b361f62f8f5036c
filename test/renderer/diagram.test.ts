import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardBox } from '../../renderer/features/trees/layout/geometry.js';
import { arrowPaths } from '../../renderer/features/trees/machine/arrows.js';
import { layOutDiagram } from '../../renderer/features/trees/machine/diagram.js';
import { overlaps } from '../../renderer/ui/geometry.js';

const NAMES = ['a', 'b', 'c', 'constructor', 'e'];
const state = fc.constantFrom(...NAMES);
const transition = fc
  .record({
    from: fc.oneof(state, fc.constant('*'), fc.uniqueArray(state, { minLength: 1, maxLength: 3 })),
    target: fc.oneof(
      state.map((to) => ({ to })),
      fc.constantFrom({ result: 'success' }, { result: 'failure' }),
    ),
    when: fc.constantFrom(undefined, 'near', 'health <= 25 and not seesPlayer and ammo > 3'),
  })
  .map(({ target, ...rest }) => ({ ...target, ...rest }));

test('the start arrow leads to the first state that is enabled', () => {
  const children = NAMES.map((id) => ({ id, type: 'action', case: id, disabled: id === 'a' }));
  expect(layOutDiagram({ type: 'stateMachine', children }).arrows).toMatchObject([{ to: 'b' }]);
});

test(
  'every transition has an arrow and a label from each of its states, and nothing overlaps',
  { tags: 'broad' },
  () => {
    const children = NAMES.map((name) => ({ id: name, type: 'action', case: name }));
    fc.assert(
      fc.property(fc.array(transition, { maxLength: 10 }), (transitions) => {
        const { states, marks, arrows } = layOutDiagram({
          type: 'stateMachine',
          children,
          transitions,
        });
        const labels = arrows.flatMap((arrow) => arrow.transition ?? []);
        expect(labels.map(({ index }) => index)).toEqual(
          transitions.flatMap(({ from }, index) => [from].flat().map(() => index)),
        );
        const boxes = [
          ...[...states.values()].map(cardBox),
          ...marks.values(),
          ...labels.map(({ box }) => box),
        ];
        expect(
          boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlaps(box, other))),
        ).toEqual([]);
        expect(arrows.map(({ points }) => arrowPaths(points).line).join()).not.toContain('NaN');
      }),
      { numRuns: 200 },
    );
  },
);
