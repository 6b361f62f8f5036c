import { expect, test } from 'vitest';
import { arrowPaths } from '../../renderer/features/trees/machine/arrows.js';
import { layOutDiagram } from '../../renderer/features/trees/machine/diagram.js';
import { times } from '../bench/sizes/shapes.mjs';

test('a machine of 6,000 states has a place for each, and an arrow for each transition', () => {
  const children = times(6000, (i) => ({ id: `s${i}`, type: 'action', case: `s${i}` }));
  const transitions = [
    ...times(6000, (i) => ({ from: `s${i}`, to: `s${(i + 1) % 6000}` })),
    { from: 's0', to: 's0' },
    { result: 'failure' },
  ];
  const { states, arrows } = layOutDiagram({ type: 'stateMachine', children, transitions });
  expect(new Set([...states.values()].map(({ x, y }) => `${x} ${y}`)).size).toBe(6000);
  expect(arrows.filter(({ transition }) => transition)).toHaveLength(6002);
  expect(JSON.stringify(arrows.map(({ points }) => arrowPaths(points)))).not.toContain('NaN');
});
