import { isList, isObject } from './json.js';

/** A name is near another if this many edits, or fewer in a short one, make them the same. */
const MOST_EDITS = 3;

/** Each hint searches all the known names, so one file's hints may compare this many letters. */
const LETTERS_FOR_A_FILE = 3_000_000;
const MOST_LISTED = 30;

let lettersLeft = Infinity;

/** Runs work that may find any number of unknown names. Once hints have cost enough, they stop. */
export function withLimitedHints<T>(work: () => T, letters = LETTERS_FOR_A_FILE): T {
  const before = lettersLeft;
  lettersLeft = letters;
  try {
    return work();
  } finally {
    lettersLeft = before;
  }
}

export function hasHintsLeft(): boolean {
  return lettersLeft > 0;
}

/** The edit distance, or `limit` if it is no less. Only cells near the diagonal can stay below it. */
function editDistance(a: string, b: string, limit: number): number {
  const row: number[] = [];
  for (let j = 0; j <= b.length; j++) row.push(j);
  for (let i = 1; i <= a.length; i++) {
    const first = Math.max(1, i - limit);
    let diagonal = row[first - 1] ?? limit;
    let least = (row[first - 1] = i);
    for (let j = first; j <= Math.min(b.length, i + limit); j++) {
      const above = row[j]!;
      row[j] = Math.min(above + 1, row[j - 1]! + 1, diagonal + (a[i - 1] === b[j - 1] ? 0 : 1));
      least = Math.min(least, row[j]!);
      diagonal = above;
    }
    if (least >= limit) return limit;
  }
  return Math.min(row[b.length]!, limit);
}

/** The known name nearest to a misspelt one, if any is near. */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  if (!hasHintsLeft()) return undefined;
  const lowered = name.toLowerCase();
  let nearest: string | undefined;
  let limit = Math.min(MOST_EDITS, Math.ceil(name.length / 3)) + 1;
  for (const candidate of known) {
    lettersLeft -= candidate.length + 1;
    if (Math.abs(candidate.length - name.length) >= limit) continue;
    const distance = editDistance(lowered, candidate.toLowerCase(), limit);
    if (distance < limit) [nearest, limit] = [candidate, distance];
  }
  return nearest;
}

/** A section's names, listed only if a hint comes to need them. */
export function* namesIn(section: object | undefined): Iterable<string> {
  yield* Object.keys(section ?? {});
}

export function didYouMean(name: string, known: Iterable<string>): string {
  const nearest = nearestName(name, known);
  return nearest === undefined ? '' : ` Did you mean "${nearest}"?`;
}

export function unknownName(kind: string, name: string, known: Iterable<string>): string {
  return `There is no ${kind} named "${name}".${didYouMean(name, known)}`;
}

/** Names for a message, of which a long list gives only the first. */
export function listOf(names: readonly string[]): string {
  const more = names.length - MOST_LISTED;
  return names.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Names a value in a message. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return `the text "${value}"`;
  if (isList(value)) return 'a list';
  return isObject(value) ? 'an object' : String(value);
}
