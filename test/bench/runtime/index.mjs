import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { atLeast, judged, printTable, times } from '../report.mjs';
import { CONTENDERS, PEERS } from './contenders.mjs';
import { contest } from './contest.mjs';

const TITLES = { guard: 'Guard', crowd: 'Crowd', bigTree: '502 nodes', utility: 'Utility' };
const SIZES = [1000, 10_000, 100_000];
const GROUP_SIZES = [10, 100, 10_000];

async function race(scenario) {
  const names = Object.keys(CONTENDERS);
  const { results, memory } = await contest(
    Object.fromEntries(names.map((name) => [name, [scenario, name]])),
  );
  const differing = names.filter((name) => results[name].choices !== results.byHand.choices);
  if (differing.length > 0)
    throw new Error(
      `In "${scenario}", ${differing.join(' and ')} chose otherwise than the hand-written code.`,
    );
  return { scenario, results, memory };
}

function printSpeeds(races) {
  const rows = races.map(({ scenario, results }) => [
    TITLES[scenario],
    results.switchpoint.nanoseconds.toFixed(0),
    times(results.byName.ratio),
    ...Object.keys(PEERS).map((peer) =>
      scenario === 'guard' && peer === 'behavior3js'
        ? atLeast(results[peer].ratio, 15)
        : times(results[peer].ratio),
    ),
    `1/${(1 / results.byHand.ratio).toFixed(0)}`,
  ]);
  printTable(
    "Time for one agent's tick",
    ['Tree', 'Switchpoint, ns', 'Keys by name', ...Object.keys(PEERS), 'By hand'],
    rows,
  );
}

function printMemory(races) {
  const rows = races.map(({ scenario, memory }) => {
    const [held, ticking, setting] = ['bytesPerAgent', 'bytesPerTick', 'bytesPerSetting'].map(
      (figure) => Math.max(0, Math.round(memory[figure])),
    );
    const cell = (bytes, target) =>
      scenario === 'guard' ? judged(bytes, bytes <= target, target) : `${bytes}`;
    return [TITLES[scenario], cell(held, 400), cell(ticking, 0), `${setting}`];
  });
  printTable(
    'Memory, in bytes',
    ['Tree', 'An agent holds', 'A tick allocates', 'Setting its keys allocates'],
    rows,
  );
}

async function printScaling(heading, sizes, trialOf) {
  const { results } = await contest(Object.fromEntries(sizes.map((size) => [size, trialOf(size)])));
  const rows = sizes.map((size) => [size.toLocaleString('en'), times(results[size].ratio)]);
  printTable('Cost for each agent', [heading, `Against ${rows[0][0]}`], rows);
}

function printSize() {
  const file = readFileSync(new URL('../../../dist/runtime.min.js', import.meta.url));
  const kilobytes = gzipSync(file, { level: 9 }).length / 1000;
  printTable(
    'Size',
    ['File', 'Gzipped, kB'],
    [['runtime.min.js', judged(kilobytes.toFixed(1), kilobytes <= 25, 25)]],
  );
}

export async function benchRuntime() {
  const races = [];
  for (const scenario of Object.keys(TITLES)) races.push(await race(scenario));
  printSpeeds(races);
  printMemory(races);
  await printScaling('Guards', SIZES, (size) => ['guard', 'switchpoint', size]);
  await printScaling('Group of', GROUP_SIZES, (size) => [`groupsOf${size}`, 'switchpoint']);
  printSize();
}
