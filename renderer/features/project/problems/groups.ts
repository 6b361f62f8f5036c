import { countBy, groupBy } from 'remeda';
import type { ListedProblem } from '../../../core/declarations/ProblemRow.js';

/** So few can be read as they are. */
const MOST_UNGROUPED = 8;
const LEAST_ALIKE = 3;

export interface Group {
  title: string;
  rows: ListedProblem[];
}

const withoutNames = (message: string): string => message.replaceAll(/"[^"]*"/g, '"…"');

/**
 * A long list folds: first the rows that say the same, which often have one cause, then those that
 * differ only in a name, then those of one tree, decision or scene. A group stands where its first
 * row did.
 */
export function grouped(rows: ListedProblem[]): Group[] {
  if (rows.length <= MOST_UNGROUPED) return rows.map((row) => ({ title: row.owner, rows: [row] }));
  const same = countBy(rows, ({ message }) => message);
  const isRepeated = (message: string): boolean => same[message]! >= LEAST_ALIKE;
  const alike = countBy(rows, ({ message }) =>
    isRepeated(message) ? undefined : withoutNames(message),
  );
  function titleOf({ kind, message, owner }: ListedProblem): string {
    // A finding's words follow from its place, and make no sense without it.
    if (kind === 'finding') return owner;
    if (isRepeated(message)) return message;
    return alike[withoutNames(message)]! >= LEAST_ALIKE ? withoutNames(message) : owner;
  }
  return Object.entries(groupBy(rows, titleOf)).map(([title, each]) => ({ title, rows: each }));
}
