import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { atLeast, judged, printTable, times } from '../report.mjs';
import { CONTENDERS, PEERS } from './contenders.mjs';

const TRIAL = fileURLToPath(new URL('trial.mjs', import.meta.url));
const TITLES = { guard: 'Guard', crowd: 'Crowd', bigTree: '502 nodes', utility: 'Utility' };
const SIZES = [1000, 10_000, 100_000];

/** Trials are repeated by turns. A shared machine only ever adds time, so the fastest counts. */
const ROUNDS = 3;
const ROUNDS_FOR_THE_TARGET = 7;
const CLOSEST = ['switchpoint', 'behavior3js'];

const trial = (...words) =>
  JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', TRIAL, ...words.map(String)], {
      encoding: 'utf8',
    }),
  );

const fastestOf = (trials) => trials.toSorted((a, b) => a.nanoseconds - b.nanoseconds)[0];

function contest(scenario) {
  const names = Object.keys(CONTENDERS);
  const trials = Object.fromEntries(names.map((name) => [name, []]));
  const roundsOf = (name) =>
    scenario === 'guard' && CLOSEST.includes(name) ? ROUNDS_FOR_THE_TARGET : ROUNDS;
  for (let round = 0; round < ROUNDS_FOR_THE_TARGET; round++)
    for (const name of names) if (round < roundsOf(name)) trials[name].push(trial(scenario, name));
  const differing = names.filter((name) => trials[name][0].choices !== trials.byHand[0].choices);
  if (differing.length > 0)
    throw new Error(
      `In "${scenario}", ${differing.join(' and ')} chose otherwise than the hand-written code.`,
    );
  return Object.fromEntries(names.map((name) => [name, fastestOf(trials[name])]));
}

function printSpeeds(results) {
  const rows = Object.entries(results).map(([scenario, { switchpoint, byHand, ...peers }]) => {
    const ratios = Object.values(peers).map(
      ({ nanoseconds }) => nanoseconds / switchpoint.nanoseconds,
    );
    const cell = (ratio) =>
      scenario === 'guard' && ratio === Math.min(...ratios) ? atLeast(ratio, 10) : times(ratio);
    return [
      TITLES[scenario],
      switchpoint.nanoseconds.toFixed(0),
      ...ratios.map(cell),
      `1/${(switchpoint.nanoseconds / byHand.nanoseconds).toFixed(0)}`,
    ];
  });
  printTable(
    "Time for one agent's tick",
    ['Tree', 'Switchpoint, ns', ...Object.keys(PEERS), 'By hand'],
    rows,
  );
}

function printMemory(results) {
  const rows = Object.entries(results).map(([scenario, { switchpoint }]) => {
    const [held, ticking, setting] = ['bytesPerAgent', 'bytesPerTick', 'bytesPerSetting'].map(
      (figure) => Math.max(0, Math.round(switchpoint[figure])),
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

function printScaling() {
  const rounds = Array.from({ length: ROUNDS }, () =>
    SIZES.map((size) => trial('guard', 'switchpoint', size).nanoseconds),
  );
  const costs = SIZES.map((_, index) => Math.min(...rounds.map((round) => round[index])));
  const rows = SIZES.map((size, index) => [
    size.toLocaleString('en'),
    times(costs[index] / costs[0]),
  ]);
  printTable('Cost for each agent', ['Guards', 'Against 1,000'], rows);
}

function printSize() {
  const file = readFileSync(new URL('../../../dist/runtime.min.js', import.meta.url));
  const kilobytes = gzipSync(file, { level: 9 }).length / 1000;
  printTable(
    'Size',
    ['File', 'Gzipped, kB'],
    [['runtime.min.js', judged(kilobytes.toFixed(1), kilobytes <= 15, 15)]],
  );
}

export function benchRuntime() {
  const results = Object.fromEntries(Object.keys(TITLES).map((name) => [name, contest(name)]));
  printSpeeds(results);
  printMemory(results);
  printScaling();
  printSize();
}
