import { freeze, produce } from 'immer';
import { expect, test } from 'vitest';
import { leftOutOptionsOf } from '../../../runtime/design-time/analysis/left-out.js';

const served = (option) => ({ type: 'guard', case: option, children: [{ type: 'action' }] });
const utility = { type: 'utility', decision: 'combat', children: ['heal', 'flee'].map(served) };
const start = freeze(
  { trees: { main: { root: { type: 'selector', children: [utility] } } } },
  true,
);

test('an option goes out with a node that is disabled beneath it, and comes back', () => {
  const withDisabled = (brain, isDisabled) =>
    produce(brain, ({ trees }) => {
      trees.main.root.children[0].children[1].children[0].disabled = isDisabled;
    });
  expect(leftOutOptionsOf(start).size).toBe(0);
  const disabled = withDisabled(start, true);
  expect(leftOutOptionsOf(disabled)).toEqual(new Map([['combat', new Set(['flee'])]]));
  expect(leftOutOptionsOf(withDisabled(disabled, false)).size).toBe(0);
});
