import { readFileSync } from 'node:fs';

const WARM_UP_MS = 700;
const MEASURED_MS = 1500;
const LEAST_SAMPLES = 15;

export const importBuilt = (path) =>
  import(new URL(`../../dist/lib/${path}`, import.meta.url).href);

export const example = (name) =>
  JSON.parse(
    readFileSync(new URL(`../../examples/${name}.switchpoint.json`, import.meta.url), 'utf8'),
  );

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1];
}

export const median = (values) => percentile(values, 0.5);

function timesOf(work, milliseconds) {
  const times = [];
  const end = performance.now() + milliseconds;
  while (times.length < LEAST_SAMPLES || performance.now() < end) {
    const start = performance.now();
    work();
    times.push(performance.now() - start);
  }
  return times;
}

/** In milliseconds, once the work is warm. */
export function medianTime(work) {
  timesOf(work, WARM_UP_MS);
  return median(timesOf(work, MEASURED_MS));
}

/** Park and Miller's generator, so that every run has the same inputs. */
export function seededRandom(seed) {
  let state = seed * 7919;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
