// A crowd's tick, side by side with that of an earlier commit, which is built for the purpose.
import { execFileSync, fork } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median } from '../measure.mjs';
import { atLeast, printTable, times } from '../report.mjs';

const BASELINE = '1f0725d';
const ROUNDS = 11;
const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

function buildBaseline(folder) {
  const archive = join(folder, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, BASELINE], { cwd: ROOT });
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const typescript = dirname(createRequire(import.meta.url).resolve('typescript/package.json'));
  const tsc = [join(typescript, 'bin/tsc'), '-p', 'app/tsconfig.build.json', '--noCheck'];
  execFileSync(process.execPath, tsc, { cwd: folder, stdio: 'inherit' });
}

function play(child) {
  return new Promise((resolve, reject) => {
    child.once('exit', () => reject(new Error('A trial ended early.')));
    child.once('message', (time) => (child.removeAllListeners('exit'), resolve(time)));
    child.send('play');
  });
}

async function compare(folder) {
  const trial = new URL('crowd-trial.mjs', import.meta.url);
  const project = join(folder, 'examples/guard.switchpoint.json');
  const children = [
    join(folder, 'dist/lib/runtime/sandbox/world.js'),
    join(ROOT, 'dist/lib/runtime/design-time/sandbox/world.js'),
  ].map((world) => fork(trial, [world, project]));
  try {
    const rounds = [];
    for (let round = 0; round <= ROUNDS; round++) {
      const pair = [];
      for (const side of round % 2 ? [0, 1] : [1, 0]) pair[side] = await play(children[side]);
      rounds.push(pair);
    }
    // The first only warms up.
    return rounds.slice(1);
  } finally {
    for (const child of children) child.kill();
  }
}

export async function benchCrowd() {
  const folder = mkdtempSync(join(tmpdir(), 'switchpoint-baseline-'));
  try {
    buildBaseline(folder);
    const rounds = await compare(folder);
    const ratios = rounds.map(([before, now]) => before / now);
    printTable(
      'A crowd',
      [`At ${BASELINE}, ms a tick`, 'Now', 'Times as fast', 'Worst and best round'],
      [
        [
          ...[0, 1].map((side) => median(rounds.map((round) => round[side])).toFixed(1)),
          atLeast(median(ratios), 2),
          `${times(Math.min(...ratios))} and ${times(Math.max(...ratios))}`,
        ],
      ],
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
