// Contenders take short turns, so that a change in the machine's speed falls on all alike.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { median } from '../measure.mjs';

/** Each heat starts new processes, since the engine does not optimise alike every time. */
const HEATS = 3;
const ROUNDS = 15;

async function start(words) {
  const child = fork(new URL('trial.mjs', import.meta.url), words.map(String), {
    execArgv: ['--expose-gc'],
  });
  const failed = once(child, 'exit').then(([code]) => {
    if (code) throw new Error(`The trial "${words.join(' ')}" stopped.`);
  });
  const answer = async () => (await Promise.race([once(child, 'message'), failed]))[0];
  await answer();
  const ask = (job) => (child.send(job), answer());
  return { ask, choices: await ask('warmUp'), stop: () => child.disconnect() };
}

/**
 * Takes each entrant's arguments for trial.mjs, by name. Gives its median time, the median of its
 * time over the first entrant's in the same round, its choices, and the first entrant's memory.
 */
export async function contest(entrants) {
  const names = Object.keys(entrants);
  const rounds = [];
  let [trials, memory] = [[], undefined];
  for (let heat = 0; heat < HEATS; heat++) {
    trials = [];
    for (const name of names) trials.push(await start(entrants[name]));
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push([]);
      for (const { ask } of trials) rounds.at(-1).push(await ask('turn'));
    }
    memory = await trials[0].ask('weigh');
    for (const { stop } of trials) stop();
  }
  const results = names.map((name, place) => [
    name,
    {
      nanoseconds: median(rounds.map((times) => times[place])),
      ratio: median(rounds.map((times) => times[place] / times[0])),
      choices: trials[place].choices,
    },
  ]);
  return { results: Object.fromEntries(results), memory };
}
