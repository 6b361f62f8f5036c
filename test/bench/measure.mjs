import { readFileSync } from 'node:fs';

const WARM_UP_MS = 700;
const LEAST_WARM_UPS = 15;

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

/** In milliseconds, of all the process's threads. */
export function processorTime(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Repeats the work until the engine has optimised it. */
export function warmUp(work) {
  const end = performance.now() + WARM_UP_MS;
  for (let count = 0; count < LEAST_WARM_UPS || performance.now() < end; count++) work();
}

/** Park and Miller's generator, so that every run has the same inputs. */
export function seededRandom(seed) {
  let state = seed * 7919;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
