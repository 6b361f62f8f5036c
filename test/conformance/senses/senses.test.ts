import { expect, test } from 'vitest';
import { CASES, compared, GENERATED, WORKED } from './cases.js';
import { generateSuites } from './generator.js';
import { grazes } from './grazing.js';
import { EXPECTATIONS, INPUTS, playProbe, playWorld } from './player.js';

const FIELDS =
  'name grazes dimensions tickRate attitudes walls things steps probe readings isRefused';

test.each(CASES)('$name', (each) => {
  const [actual, expected] = compared(each.probe ? playProbe(each) : playWorld(each), each);
  expect(actual).toEqual(expected);
});

test('each case expects something, and has no field that a player would ignore', () => {
  const faulty = CASES.filter((each) => {
    const used = (each.steps ?? []).flatMap((step) => Object.keys(step));
    return (
      Object.keys(each).some((field) => !FIELDS.split(' ').includes(field)) ||
      used.some((field) => !INPUTS.includes(field) && !EXPECTATIONS.includes(field)) ||
      !(
        each.isRefused ||
        each.readings?.length ||
        used.some((field) => EXPECTATIONS.includes(field))
      )
    );
  });
  expect(faulty.map(({ name }) => name)).toEqual([]);
});

test('a worked case is spared real physics only if it grazes an edge', () => {
  const spared = WORKED.filter((each) => each.grazes);
  expect(spared.filter((each) => !grazes(each))).toEqual([]);
  expect(grazes(WORKED.find(({ name }) => name.startsWith('A box hides')))).toBe(false);
});

test('the generated cases are up to date, and reach every event, check and footing', () => {
  const byName = (cases) =>
    Object.fromEntries(cases.map((each) => [each.name, JSON.stringify(each)]));
  expect(byName(GENERATED)).toEqual(byName(generateSuites(1, 1).flatMap(({ cases }) => cases)));
  const text = JSON.stringify(GENERATED);
  const events = ['sight', 'hearing', 'touch', 'sharing'].flatMap((sense) => [
    `noticed ${sense}`,
    `forgotten ${sense}`,
  ]);
  const others =
    'lost sight,lost touch,"seen","tooFar","outsideCone","blocked","clear","wall","ledge"';
  expect([...events, ...others.split(',')].filter((part) => !text.includes(part))).toEqual([]);
});
