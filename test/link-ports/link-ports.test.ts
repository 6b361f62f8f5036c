import { expect, test } from 'vitest';
import { checkPort } from './check.js';
import { difference } from './compare.js';
import { referencePort } from './reference.js';

test(
  'the TypeScript link passes the scenarios that its ports must',
  { tags: 'broad' },
  async () => {
    expect(await checkPort(referencePort(), { only: /^Scenario/ })).toMatch(/agree in 2\d /);
  },
);

test('a port whose reports differ is caught', async () => {
  const port = referencePort();
  const slow = (request) => (request.play?.tick ? { play: { ...request.play, tick: 9 } } : request);
  const wrong = { ...port, ask: (request) => port.ask(slow(request)) };
  await expect(checkPort(wrong, { only: /event comes as the game's/ })).rejects.toThrow(
    /messages\.1\.time: expected 0\.5, but got 18/,
  );
});

test('a field too many or too few is a difference, and wording only if it is to be the same', () => {
  expect(difference({ a: 1, b: null }, { a: 1 })).toBe('b: expected nothing, but got null');
  expect(difference({ a: [] }, { a: [0] })).toBe('a.0: expected 0, but got nothing');
  const [mine, yours] = ['mine', 'yours'].map((text) => [{ error: text }, ['problem', text]]);
  expect(difference(mine, yours)).toMatch(/^0\.error/);
  expect(difference(mine, yours, { ownWording: true })).toBeUndefined();
});
