import { readdirSync, readFileSync } from 'node:fs';
import { countBy } from 'remeda';
import { describe, expect, test } from 'vitest';
import { CURVE_TYPES } from '../../runtime/brain/curves/index.js';
import { FUNCTIONS, OPERATORS } from '../../runtime/brain/expressions/operations.js';
import { parseExpression } from '../../runtime/brain/expressions/parse.js';
import { SPECIAL_FORMS } from '../../runtime/brain/expressions/special-forms.js';
import { NODE_TYPES } from '../../runtime/brain/nodes/index.js';
import { PROJECT_FIELDS } from '../../schemas/format/project.js';
import { OPERATIONS, Player } from './player.js';

const CASE_FIELDS =
  'name needs brain text variant tree seed group handles resumes onProblem refHooks problems steps'.split(
    ' ',
  );
const INPUTS = 'agent group from set alters send answers does steers force'.split(' ');
const EXPECTATIONS = [
  'gives',
  'throws',
  'calls',
  'args',
  'reported',
  'trace',
  'claimed',
  'decided',
  'keys',
  'saved',
  'lost',
];

function suitesIn(name) {
  const folder = new URL(`${name}/`, import.meta.url);
  return readdirSync(folder).map((file) => ({
    file: `${name}/${file}`,
    cases: JSON.parse(readFileSync(new URL(file, folder), 'utf8')),
  }));
}

const worked = suitesIn('worked');
const suites = [...worked, ...suitesIn('generated')];
const isContainer = (value) => typeof value === 'object' && value !== null;

/** Puts the expected number in place of each that is close enough, so a diff shows only faults. */
function snapped(actual, expected) {
  if (typeof actual === 'number' && typeof expected === 'number')
    return Math.abs(actual - expected) <= 1e-9 ? expected : actual;
  if (Array.isArray(actual)) return actual.map((part, at) => snapped(part, expected?.[at]));
  if (!isContainer(actual)) return actual;
  return Object.fromEntries(
    Object.entries(actual).map(([name, part]) => [name, snapped(part, expected?.[name])]),
  );
}

/** What the step expects and what happened, in one shape. Every step expects an error or none. */
function compared(step, seen) {
  const names = EXPECTATIONS.filter((name) => name in step || name === 'throws');
  const pick = (source) => Object.fromEntries(names.map((name) => [name, source[name]]));
  const throws = step.throws && seen.throws?.includes(step.throws) ? step.throws : seen.throws;
  return [snapped(pick({ ...seen, throws }), step), pick(step)];
}

describe.each(suites)('$file', ({ cases }) => {
  test.each(cases)('$name', ({ problems = [], steps = [], ...setup }) => {
    const player = new Player(setup);
    const found = player
      .start()
      .map(({ path, message }, at) => (problems[at]?.message ? { path, message } : { path }));
    expect(found).toEqual(problems);
    for (const [index, step] of steps.entries()) {
      const [actual, expected] = compared(step, player.play(step));
      expect(actual, `step ${index}`).toEqual(expected);
    }
  });

  test('each case expects something, and has no field that a player would ignore', () => {
    const stepFields = [...INPUTS, ...OPERATIONS, ...EXPECTATIONS];
    const faulty = cases.filter(({ steps = [], ...setup }) => {
      const used = steps.flatMap((step) => Object.keys(step));
      return (
        Object.keys(setup).some((field) => !CASE_FIELDS.includes(field)) ||
        used.some((field) => !stepFields.includes(field)) ||
        steps.some((step) => OPERATIONS.filter((name) => name in step).length > 1) ||
        !(setup.problems?.length || used.some((field) => EXPECTATIONS.includes(field)))
      );
    });
    expect(faulty.map(({ name }) => name)).toEqual([]);
  });
});

test('the docs say how many cases need what a port may lack', () => {
  const page = readFileSync(new URL('../../docs/conformance.md', import.meta.url), 'utf8');
  const cases = suites.flatMap((suite) => suite.cases);
  const tags = cases.flatMap(({ needs }) => needs ?? []);
  const rows = [...page.matchAll(/^\| `([a-z ]+)` +\| (\d+) +\|/gm)];
  expect(Object.fromEntries(rows.map(([, tag, count]) => [tag, Number(count)]))).toEqual(
    countBy(tags, (tag) => tag),
  );
  expect(page.replaceAll(/\s+/g, ' ')).toContain(
    `passes ${cases.length - tags.length} of the ${cases.length} cases`,
  );
});

describe('a worked case runs', () => {
  const objectsUnder = (value) =>
    isContainer(value) ? [value, ...Object.values(value).flatMap(objectsUnder)] : [];
  const brains = worked
    .flatMap(({ cases }) => cases.filter(({ steps }) => steps))
    .flatMap(({ brain }) => brain ?? []);
  const objects = brains.flatMap(objectsUnder);
  const types = objects.map(({ type }) => type);
  const operations = objects
    .flatMap(({ expr }) => (expr ? objectsUnder(parseExpression(expr)) : []))
    .flatMap(({ operands, name }) => (operands ? name : []));

  test.each([...NODE_TYPES, ...CURVE_TYPES])('the node or curve %s', (type) => {
    expect(types).toContain(type);
  });

  // A port refuses a field that it has not heard of, even one that only the editor reads.
  test.each(Object.keys(PROJECT_FIELDS))("the project's field %s", (field) => {
    expect(brains.flatMap((brain) => Object.keys(brain))).toContain(field);
  });

  test.each(Object.keys({ ...OPERATORS, ...FUNCTIONS, ...SPECIAL_FORMS }))(
    'the operation %s',
    (name) => {
      expect(operations).toContain(name);
    },
  );
});
