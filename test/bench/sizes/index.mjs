import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { atMost, printTable } from '../report.mjs';
import { SHAPES } from './shapes.mjs';

const TRIAL = fileURLToPath(new URL('trial.mjs', import.meta.url));
const TARGET = 15;
/** A shorter stage is mostly the engine warming up, so it counts as this long. */
const SHORTEST_MS = 50;

/** Each stage's processor time in ms, and the peak memory in MB. */
function trial(shape, size) {
  const args = ['--max-old-space-size=1024', TRIAL, shape, String(size)];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${shape}, ${size}: ${stderr}`);
  const lines = stdout.trim().split('\n');
  const { memory, ...stages } = Object.fromEntries(lines.map((line) => JSON.parse(line)));
  return { memory, stages: Object.entries(stages) };
}

const total = ({ stages }) => stages.reduce((sum, [, time]) => sum + time, 0);

export function benchSizes() {
  const rows = Object.entries(SHAPES).map(([shape, { usual }]) => {
    const [small, large] = [trial(shape, usual), trial(shape, 10 * usual)];
    const [[stage, ratio]] = large.stages
      .map(([name, time], index) => [name, time / Math.max(small.stages[index][1], SHORTEST_MS)])
      .sort((a, b) => b[1] - a[1]);
    return [
      shape,
      (10 * usual).toLocaleString('en'),
      (total(large) / 1000).toFixed(1),
      large.memory.toFixed(0),
      `${stage} ${atMost(ratio, TARGET)}`,
    ];
  });
  printTable(
    'Large projects',
    ['Grows in', 'Size', 'All stages, s', 'Peak, MB', 'Worst stage against a tenth of the size'],
    rows,
  );
}
