import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const css = readFileSync(new URL('../../renderer/ui/themes.css', import.meta.url), 'utf8');
const [dark, light] = css
  .split('[data-theme')
  .map((part) =>
    Object.fromEntries(
      [...part.matchAll(/--([\w-]+): #(\w+)/g)].map(([, name, hex]) => [name, hex]),
    ),
  );

function luminance(hex) {
  const [red, green, blue] = hex.match(/../g).map((pair) => {
    const value = parseInt(pair, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

const COLORS = [
  'muted',
  'accent',
  'running',
  'success',
  'failure',
  ...Object.keys(dark).filter((name) => name.startsWith('option')),
];
const INKS_BY_GROUND = {
  ...Object.fromEntries(
    ['panel', 'sunken', 'raised', 'card'].map((ground) => [ground, ['text', 'soft', ...COLORS]]),
  ),
  ...Object.fromEntries(COLORS.map((ground) => [ground, ['on-color']])),
  page: ['text', 'soft', 'accent'],
  selected: ['text', 'soft', 'accent'],
  highlight: ['text', 'soft'],
  note: ['text'],
  line: ['text'],
};

test.each([
  ['dark', dark],
  ['light', light],
])('text meets WCAG AA in the %s theme', (_, theme) => {
  const weak = Object.entries(INKS_BY_GROUND).flatMap(([ground, inks]) =>
    inks.flatMap((ink) => {
      const ratio = luminance(theme[ink]) / luminance(theme[ground]);
      return Math.max(ratio, 1 / ratio) >= 4.5 ? [] : `${ink} on ${ground}`;
    }),
  );
  expect(weak).toEqual([]);
});

test('both themes name the same colours', () =>
  expect(Object.keys(light)).toEqual(Object.keys(dark)));
