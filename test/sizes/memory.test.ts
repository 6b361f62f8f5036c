// Each case runs in a process whose heap is a quarter of the 1 GB that is promised.
// @module-tag broad
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { EXIT } from '../../app/cli/common/terminal.js';
import { EXTREMES } from '../bench/sizes/extremes.mjs';
import { ACT, nested, project, sequence, times } from '../bench/sizes/shapes.mjs';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'switchpoint-sizes-'));
const program = join(folder, 'program.mjs');

beforeAll(() =>
  build({
    input: here('in-small-heap.ts'),
    platform: 'node',
    resolve: { mainFields: ['module', 'main'] },
    logLevel: 'silent',
    output: { file: program, codeSplitting: false },
  }),
);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function inSmallHeap(...args) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--max-old-space-size=256', program, ...args],
    { encoding: 'utf8', maxBuffer: Infinity, cwd: folder, timeout: 110_000 },
  );
  expect(stderr).not.toContain('heap');
  return { status, stdout, stderr };
}

function saved(brain) {
  writeFileSync(join(folder, 'brain.json'), JSON.stringify(brain));
  return 'brain.json';
}

const load = (file) => JSON.parse(inSmallHeap('load', file).stdout);

test.each(EXTREMES.map((each) => [each.name, each]))(
  'loadBrain and validate take %s',
  (_, { brain, steps, problems }) => {
    const file = saved(brain);
    expect(load(file)).toMatchObject(steps ? { gives: steps[0].gives } : { problems });
    const { status, stdout } = inSmallHeap('validate', file);
    expect(status).toBe(steps ? 0 : EXIT.badFile);
    const told = problems ? `${problems[0].message ?? ''} (${problems[0].path})` : '';
    expect(stdout).toContain(told);
  },
);

test.each([
  ['doubling-binds', 'failure'],
  ['many-large-trees', 'running'],
])('%s loads, validates and exports', (name, gives) => {
  const file = here(`cases/${name}.switchpoint.json`);
  expect(load(file)).toEqual({ gives });
  expect(inSmallHeap('validate', file).status).toBe(0);
  expect(inSmallHeap('export', file, '-o', `${name}.brain.json`).status).toBe(0);
});

test('a brain of many nodes far down loads without a path for each', () => {
  const deep = project(nested(290, sequence(times(50_000, () => ACT))));
  expect(load(saved(deep))).toEqual({ gives: 'running' });
});

test.each([
  ['export', '-o', 'out.json'],
  ['test'],
  ['simulate', '--scene', 'yard', '--ticks', '1'],
  ['batch', '--scene', 'yard', '--ticks', '1', '--seeds', '1-2'],
  ['score', '--decision', 'd'],
  ['crossovers', '--decision', 'd', '--input', 'key0'],
])('%s refuses a tree past the limit, and says where', (command, ...flags) => {
  const { brain, problems } = EXTREMES.find(({ name }) => name === 'subtrees that double 40 times');
  const { status, stdout, stderr } = inSmallHeap(command, saved(brain), ...flags);
  expect(stdout + stderr).toContain(`${problems[0].message} (${problems[0].path})`);
  expect(status).toBe(EXIT.badFile);
});
