import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearHeight } from '../../renderer/features/tuning/chart/clear-height.js';
import { spread } from '../../renderer/features/tuning/chart/spread.js';
import { readNumber } from '../../renderer/ui/units.js';
import { InputAxis } from '../../runtime/design-time/analysis/axis.js';

test('labels that have room stay where they are, and others part evenly', () => {
  expect(spread([90, 10, 50], 20, 0, 100)).toEqual([90, 10, 50]);
  expect(spread([50, 52], 20, 0, 100)).toEqual([41, 61]);
});

test('labels never overlap or leave their bounds', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(100), { maxLength: 11 }), (wanted) => {
      const places = spread(wanted, 10, 0, 100).sort((a, b) => a - b);
      expect(
        places.filter(
          (place, index) => place > 100 + 1e-9 || place < (places[index - 1] ?? -10) + 10 - 1e-9,
        ),
      ).toEqual([]);
    }),
  );
});

test('a label takes the first height that no line crosses, or else the first', () => {
  expect(
    clearHeight(
      [90, 60, 30],
      [
        [100, 85],
        [40, 41],
      ],
    ),
  ).toBe(60);
  expect(clearHeight([90, 60, 30], [[100, 20]])).toBe(90);
});

test('an axis reads in percent from 0 to 1, and otherwise in its own units', () => {
  expect(new InputAxis({}).formatSwitch(5 / 12)).toBe('41.7%');
  expect(new InputAxis({ max: 100 }).formatSwitch(125 / 3)).toBe('41.7');
  expect(new InputAxis({ max: 5, integer: true }).formatSwitch(0.5)).toBe('0 | 1');
});

test.each([
  ['0.4', 0.4],
  ['0,4', 0.4],
  [' 40% ', 0.4],
  ['-.5', -0.5],
  ['2.', 2],
  ['1,000', undefined],
  ['-', undefined],
  ['0x10', undefined],
  ['1e999', undefined],
])('a number field reads "%s" as %s', (text, expected) =>
  expect(readNumber(text, { percentOf: [0, 1] }).value).toBe(expected),
);
