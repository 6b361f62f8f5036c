import { RANDOM, type AgentState } from './state.js';

/** A number in [0, 1) by Mulberry32, whose whole state is one cell and which ports exactly. */
export function nextRandom(state: Pick<AgentState, 'cells'>): number {
  const counter = (state.cells[RANDOM]! + 0x6d2b79f5) >>> 0;
  state.cells[RANDOM] = counter;
  let bits = Math.imul(counter ^ (counter >>> 15), counter | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
}

/** Draws an index in proportion to its weight; -1 if no weight is above 0. */
export function drawIndex(state: AgentState, weights: readonly number[]): number {
  let total = 0;
  for (const weight of weights) total += weight;
  let remaining = nextRandom(state) * total;
  let drawn = -1;
  for (let index = 0; index < weights.length && remaining >= 0; index++) {
    if (weights[index]! > 0) drawn = index;
    remaining -= weights[index]!;
  }
  return drawn;
}
