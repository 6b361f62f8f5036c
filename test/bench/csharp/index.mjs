// The guard's priority tree in C#, with its four keys set at every tick, beside the same by hand.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, DOTNET, MONO, runOn } from '../../csharp/dotnet.mjs';
import { example, median } from '../measure.mjs';
import { printTable, times } from '../report.mjs';

const RUNTIMES = { '.NET': DOTNET, Mono: MONO };
/** The ticks that an action lasts and that an input holds, as in the runtime's part. */
const INPUTS = { 'change at every tick': ['1', '1'], 'hold for 64 ticks': ['30', '64'] };
const CONTENDERS = ['By hand', 'Switchpoint', 'Linked, not watched'];
const ON_DOTNET = { framework: { name: 'Microsoft.NETCore.App', version: '8.0.0' } };

function outputOf({ ok, output }) {
  if (!ok) throw new Error(output);
  return output.trim();
}

function prepare(copy) {
  const from = (path) => new URL(`../../../${path}`, import.meta.url);
  for (const path of ['runtime/csharp', 'test/bench/csharp'])
    cpSync(from(path), join(copy, path), { recursive: true });
  cpSync(from('test/csharp/nuget.config'), join(copy, 'nuget.config'));
  outputOf(build(join(copy, 'test/bench/csharp')));
  const out = join(copy, 'test/bench/csharp/out');
  writeFileSync(join(out, 'guard.json'), JSON.stringify(example('guard')));
  writeFileSync(
    join(out, 'Bench.runtimeconfig.json'),
    JSON.stringify({ runtimeOptions: ON_DOTNET }),
  );
  return out;
}

function rowsOf(output) {
  const results = output.split(/\r?\n/).map((line) => line.split(' ').map(Number));
  const [, , ...byHand] = results[0];
  return results.map(([bytes, allocated, ...rounds], index) => [
    CONTENDERS[index],
    median(rounds).toFixed(0),
    Math.min(...rounds).toFixed(0),
    times(median(rounds) / median(byHand)),
    index === 0 ? '' : String(bytes),
    String(allocated),
  ]);
}

export function benchCsharp() {
  const copy = mkdtempSync(join(tmpdir(), 'switchpoint-bench-'));
  try {
    const out = prepare(copy);
    for (const [inputs, args] of Object.entries(INPUTS))
      printTable(
        `C#: 10,000 guards whose inputs ${inputs}`,
        ['On', 'Brain', 'Median ns a tick', 'Least', 'To by hand', 'Bytes an agent', 'Allocated'],
        Object.entries(RUNTIMES).flatMap(([name, runtime]) => {
          const output = outputOf(runOn(runtime, ['Bench.dll', 'guard.json', ...args], out));
          return rowsOf(output).map((row) => [name, ...row]);
        }),
      );
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
