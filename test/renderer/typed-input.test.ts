import { expect, test } from 'vitest';
import { parseLevels, parseSwitch } from '../../renderer/core/units/typed-input.js';
import { InputAxis } from '../../runtime/design-time/analysis/axis.js';

test.each(['4 | 5', '4.5', '5'])('%s is the switch between 4 and 5 on an integer key', (text) => {
  expect(parseSwitch(new InputAxis({ min: 0, max: 12, integer: true }), text)).toEqual({
    value: 4.5,
  });
});

test('a percentage is a share of the range, and a level outside it is refused', () => {
  const axis = new InputAxis({ min: 0, max: 200 });
  expect(parseLevels(axis, '50%, 30')).toEqual({ value: [100, 30] });
  expect(parseLevels(axis, '30 250')).toEqual({ error: 'It must be from 0 to 200.' });
  expect(parseLevels(new InputAxis({}), '50; 0,4')).toEqual({ value: [0.5, 0.004] });
});
