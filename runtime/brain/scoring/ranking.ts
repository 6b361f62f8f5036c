/** Scores this close are tied, so that rounding never decides a choice. */
export const TIE = 1e-12;

/** No option. */
export const NONE = -1;

/** The standing of an option that does not count. */
export const OUT = -Infinity;

/**
 * Puts OUT in place of every standing below the highest rank that counts, and gives that rank.
 * A standing is an option's score with any inertia added, or OUT.
 */
export function keepTopRank(standings: number[], options: readonly { rank: number }[]): number {
  let top = -Infinity;
  for (let index = 0; index < standings.length; index++) {
    if (standings[index] !== OUT) top = Math.max(top, options[index]!.rank);
  }
  for (let index = 0; index < standings.length; index++) {
    if (options[index]!.rank < top) standings[index] = OUT;
  }
  return top;
}

/** The earliest option that ties with the highest standing, or NONE. */
export function highest(standings: readonly number[]): number {
  let best = OUT;
  for (let index = 0; index < standings.length; index++) best = Math.max(best, standings[index]!);
  if (best === OUT) return NONE;
  let index = 0;
  while (standings[index]! < best - TIE) index++;
  return index;
}
