import { expect, test } from 'vitest';
import { briefSummary } from '../../renderer/core/wording/nodes.js';
import { humanize } from '../../schemas/format/humanize.js';

test.each([
  [{ animation_name: 'walk', blend: 2 }, 'walk, blend 2'],
  [{ output_var: { expr: 'nameOf(target)' }, goal: { expr: 'goal' } }, 'target, goal'],
  [{ animation_name: '', loop: true }, 'animation_name empty, loop yes'],
  [{ group: 'player' }, undefined],
])('arguments %j are shortened to %j', (args, text) =>
  expect(briefSummary({ type: 'action', action: 'play', args })).toBe(text),
);

test('capitals in a row are told apart', () => {
  expect(['FindAPath', 'getHP', 'moveToCover'].map(humanize)).toEqual([
    'Find a path',
    'Get HP',
    'Move to cover',
  ]);
});
