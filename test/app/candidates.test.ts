import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recordsNeeded } from '../../renderer/features/tuning/situation/checks.js';
import { runCheck } from '../../runtime/design-time/checks/index.js';
import { HEADER, scoring } from '../support/brains.js';
import { cli } from '../support/cli.js';
import { scratchFolder } from '../support/folder.js';

const project = {
  ...HEADER,
  blackboard: {
    health: { type: 'number' },
    spots: { type: 'list', fields: { safety: { type: 'number', default: 0.6 } } },
  },
  decisions: {
    d: {
      options: [
        scoring('fight', 'health'),
        { id: 'wait', weight: 0.2 },
        scoring('hide', 'it.safety', { each: 'spots' }),
      ],
    },
  },
};
const crossover = { type: 'crossover', decision: 'd', input: 'health', above: 'fight' };

test.each([
  ['an empty list', {}, 'wait', 0.2],
  ['a filled list', { spots: [{ safety: 0.3 }, { safety: 0.4 }] }, 'hide', 0.4],
  ["a candidate's field", { 'spots.safety': 0.7 }, 'hide', 0.7],
  ['both', { spots: [{ safety: 0.3 }], 'spots.safety': 0.7 }, 'hide', 0.7],
])('crossovers and a check agree on %s', async (_, values, below, place) => {
  const file = join(scratchFolder(), 'spots.switchpoint.json');
  writeFileSync(file, JSON.stringify(project));
  const settings = Object.entries(values).map(
    ([name, value]) => `--set=${name}=${JSON.stringify(value)}`,
  );
  const { out } = await cli(
    'crossovers',
    file,
    '--decision=d',
    '--input=health',
    '--json',
    ...settings,
  );
  const at = expect.closeTo(place);
  expect(JSON.parse(out).crossovers).toEqual([{ at, below, above: 'fight' }]);
  expect(runCheck(project, { ...crossover, below, values })).toMatchObject({ ok: true, at });
});

test.each([
  { ...crossover, below: 'hide' },
  { type: 'chooses', decision: 'd', option: 'hide' },
])('a $type check says that the list of its option is empty', (check) => {
  expect(runCheck(project, check)).toMatchObject({
    ok: false,
    message: expect.stringContaining('The list "spots" is empty.'),
  });
});

test('a check made on the chart gets a record, unless it names a field', () => {
  const values = recordsNeeded(project, 'd', ['health']);
  expect(runCheck(project, { ...crossover, below: 'hide', values }).at).toBeCloseTo(0.6);
  expect(recordsNeeded(project, 'd', ['health', 'spots.safety'])).toEqual({});
});
