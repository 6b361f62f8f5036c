export const times = (ratio) => `${ratio.toFixed(ratio < 100 ? 1 : 0)}×`;

export const judged = (figure, isMet, target) =>
  `${figure} (${isMet ? 'meets' : 'MISSES'} ${target})`;

export const atMost = (ratio, target) => judged(times(ratio), ratio <= target, `${target}×`);
export const atLeast = (ratio, target) => judged(times(ratio), ratio >= target, `${target}×`);

/** In Markdown, as docs/performance.md holds it. */
export function printTable(title, heads, rows) {
  const widths = heads.map((head, column) =>
    Math.max(3, head.length, ...rows.map((row) => row[column].length)),
  );
  const line = (cells) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log([`\n## ${title}\n`, ...[heads, rule, ...rows].map(line)].join('\n'));
}
