import { setTimeout as sleep } from 'node:timers/promises';

/** Only a port that is broken takes this long, however busy the machine is. */
const PATIENCE_MS = 60_000;

export function inTime(promise, what) {
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`Gave up waiting for ${what}.`)), PATIENCE_MS);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

/** Asks again and again. `describe` says what it waited for. */
export async function until(isDone, describe) {
  const start = performance.now();
  while (!(await isDone())) {
    if (performance.now() - start > PATIENCE_MS)
      throw new Error(`Gave up waiting for ${describe()}.`);
    await sleep(20);
  }
}
