// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';

vi.stubGlobal('navigator', { userAgent: 'Windows' });
const { matchesShortcut, noteLayout } = await import('../../renderer/core/commands/shortcuts.js');

const SHORTCUTS =
  'Mod+. Mod+, Mod+/ Mod+S Mod+Shift+S Mod+E Mod+Z Mod+Shift+Z Mod+Y Mod+A Mod+Shift+L Mod+2 . > + - Space'.split(
    ' ',
  );

// The held keys and the key's place, what it types, its old key code, and the shortcut.
test.each([
  ['American', 'Ctrl Period', '.', 190, 'Mod+.'],
  ['American', 'Ctrl Slash', '/', 191, 'Mod+/'],
  ['American', 'Space', ' ', 32, 'Space'],
  ['Russian', 'Ctrl Period', 'ю', 190, 'Mod+.'],
  ['Russian', 'Ctrl Comma', 'б', 188, 'Mod+,'],
  ['Russian', 'Ctrl Slash', '.', 191, 'Mod+/'],
  ['Russian', 'Ctrl KeyS', 'ы', 83, 'Mod+S'],
  ['Russian', 'Ctrl Shift KeyS', 'Ы', 83, 'Mod+Shift+S'],
  ['Russian', 'Slash', '.', 191, '.'],
  ['Russian', 'Period', 'ю', 190, undefined],
  ['Hebrew', 'Ctrl Period', 'ץ', 190, 'Mod+.'],
  ['Hebrew', 'Ctrl KeyQ', '/', 81, undefined],
  ['Arabic', 'Ctrl Slash', 'ظ', 191, 'Mod+/'],
  ['Arabic', 'Ctrl Shift KeyZ', '~', 90, 'Mod+Shift+Z'],
  ['Arabic', 'Ctrl Shift KeyL', '/', 76, 'Mod+Shift+L'],
  ['Greek', 'Ctrl KeyZ', 'ζ', 90, 'Mod+Z'],
  ['AZERTY', 'Ctrl KeyW', 'z', 90, 'Mod+Z'],
  ['AZERTY', 'Ctrl Digit2', 'é', 50, 'Mod+2'],
  ['AZERTY', 'Ctrl KeyM', ',', 188, 'Mod+,'],
  ['AZERTY', 'Ctrl Shift Comma', '.', 190, 'Mod+.'],
  ['AZERTY', 'Ctrl Shift Period', '/', 191, 'Mod+/'],
  ['AZERTY', 'Ctrl Period', ':', 191, undefined],
  ['AZERTY', 'Ctrl Shift Slash', '§', 223, undefined],
  ['German', 'Ctrl KeyY', 'z', 90, 'Mod+Z'],
  ['German', 'Ctrl KeyZ', 'y', 89, 'Mod+Y'],
  ['German', 'Ctrl Shift Digit7', '/', 55, 'Mod+/'],
  ['German', 'Ctrl Slash', '-', 189, undefined],
  ['German', 'Slash', '-', 189, '-'],
  ['Dvorak', 'Ctrl KeyE', '.', 190, 'Mod+.'],
  ['Dvorak', 'Ctrl KeyW', ',', 188, 'Mod+,'],
  ['Dvorak', 'Ctrl Slash', 'z', 90, 'Mod+Z'],
  ['Dvorak', 'Ctrl Period', 'v', 86, undefined],
  ['Turkish', 'Ctrl Slash', '.', 190, 'Mod+.'],
  ['Turkish', 'Ctrl Period', 'ç', 220, undefined],
  ['BÉPO', 'Ctrl KeyZ', 'à', 192, undefined],
])('%s: %s types %j', (_, keys, key, keyCode, shortcut) => {
  const event = {
    key,
    keyCode,
    code: keys.split(' ').at(-1),
    ctrlKey: keys.includes('Ctrl'),
    shiftKey: keys.includes('Shift'),
    altKey: false,
  };
  expect(SHORTCUTS.filter((each) => matchesShortcut(event, each))).toEqual(
    shortcut ? [shortcut] : [],
  );
});

test.each([
  ['Turkish', 'ç', 'Mod+.'],
  ['Russian', 'ю', 'Mod+/'],
])("on Linux, the layout tells a %s full stop on the slash's key", async (_, period, shortcut) => {
  vi.stubGlobal('navigator', {
    userAgent: 'Linux',
    keyboard: { getLayoutMap: async () => new Map([['Period', period]]) },
  });
  await noteLayout();
  const event = {
    key: '.',
    code: 'Slash',
    keyCode: 191,
    ctrlKey: true,
    shiftKey: false,
    altKey: false,
  };
  expect(SHORTCUTS.filter((each) => matchesShortcut(event, each))).toEqual([shortcut]);
});
