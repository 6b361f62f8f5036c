interface Cluster {
  start: number;
  count: number;
  /** The sum of the starting positions that its labels each want. */
  wishes: number;
}

/**
 * Moves labels as little as possible so that they stand `gap` apart, between `low` and `high`.
 * The places come back in the order given.
 */
export function spread(wanted: number[], gap: number, low: number, high: number): number[] {
  const order = wanted.map((_, index) => index).sort((a, b) => wanted[a]! - wanted[b]!);
  const cluster = (count: number, wishes: number): Cluster => ({
    count,
    wishes,
    start: Math.max(low, Math.min(wishes / count, high - (count - 1) * gap)),
  });
  const clusters: Cluster[] = [];
  for (const index of order) {
    let next = cluster(1, wanted[index]!);
    for (
      let last = clusters.at(-1);
      last && last.start + last.count * gap > next.start;
      last = clusters.at(-1)
    ) {
      next = cluster(
        last.count + next.count,
        last.wishes + next.wishes - next.count * last.count * gap,
      );
      clusters.pop();
    }
    clusters.push(next);
  }
  const places = clusters.flatMap(({ start, count }) =>
    Array.from({ length: count }, (_, step) => start + step * gap),
  );
  return wanted.map((_, index) => places[order.indexOf(index)]!);
}
