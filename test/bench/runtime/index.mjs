import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { median } from '../measure.mjs';
import { atLeast, judged, printTable, times } from '../report.mjs';
import { CONTENDERS, PEERS } from './contenders.mjs';

const TRIAL = fileURLToPath(new URL('trial.mjs', import.meta.url));
const TITLES = { guard: 'Guard', crowd: 'Crowd', bigTree: '502 nodes', utility: 'Utility' };
const SIZES = [1000, 10_000, 100_000];

/** The closest contest is repeated, by turns, so that one disturbed process decides nothing. */
const ROUNDS = { switchpoint: 3, behavior3js: 3 };

const trial = (...words) =>
  JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', TRIAL, ...words.map(String)], {
      encoding: 'utf8',
    }),
  );

/** Each figure's median over some trials. */
const middleOf = (trials) =>
  Object.fromEntries(
    Object.keys(trials[0]).map((figure) => [figure, median(trials.map((each) => each[figure]))]),
  );

function contest(scenario) {
  const names = Object.keys(CONTENDERS);
  const trials = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < ROUNDS.switchpoint; round++)
    for (const name of names)
      if (round < (ROUNDS[name] ?? 1)) trials[name].push(trial(scenario, name));
  const differing = names.filter((name) => trials[name][0].choices !== trials.byHand[0].choices);
  if (differing.length > 0)
    throw new Error(
      `In "${scenario}", ${differing.join(' and ')} chose otherwise than the hand-written code.`,
    );
  return Object.fromEntries(names.map((name) => [name, middleOf(trials[name])]));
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
  const rounds = Array.from({ length: ROUNDS.switchpoint }, () =>
    SIZES.map((size) => trial('guard', 'switchpoint', size).nanoseconds),
  );
  const costs = SIZES.map((_, index) => median(rounds.map((round) => round[index])));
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
