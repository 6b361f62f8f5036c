/** A row's name holds only names and ids, so no move and no new number can change it. */
import { hasHintsLeft, nearestName } from '../../runtime/brain/format/suggest.js';
import type { NumberRow } from './row.js';

/** What parts a name, and what a spreadsheet would lose or trim. */
const UNSAFE = /[.#%~"\p{C}]|[^\S ]|^ | $/gu;

/** One step of a name. Different texts give different steps. */
export function stepOf(text: string): string {
  return text.replace(UNSAFE, (letter) => {
    const code = letter.codePointAt(0)!.toString(16).toUpperCase();
    return code.length <= 2 ? `%${code.padStart(2, '0')}` : `%u${code.padStart(6, '0')}`;
  });
}

/** An id is often random, so a word stands before it, as in `wait#k3x9a1`. */
export function idStep(word: string | undefined, id: string): string {
  const isTelling = word === undefined || id.toLowerCase().startsWith(word.toLowerCase());
  return isTelling ? stepOf(id) : `${stepOf(word)}#${stepOf(id)}`;
}

export function looksLikeRowName(text: string): boolean {
  return /^(key|decision|curve|node|tree|action|condition|binding)\.\S/i.test(text);
}

const withoutWords = (name: string): string => name.replace(/(?<=\.)[^.#]*#/g, '');

/** As a name does before and after a rename. */
function differInOneStep(one: string, other: string): boolean {
  const [steps, others] = [one.split('.'), other.split('.')];
  return (
    steps.length === others.length && steps.filter((step, at) => step !== others[at]).length === 1
  );
}

export class RowNames {
  private readonly byName: Map<string, NumberRow>;

  constructor(private readonly rows: NumberRow[]) {
    this.byName = new Map(rows.map((row) => [withoutWords(row.name), row]));
    for (const row of rows) this.byName.set(row.name, row);
  }

  /** The words before ids may be left out, as `solve` does. */
  find(name: string): NumberRow | undefined {
    return this.byName.get(name);
  }

  /** `wanted` leaves out of the hint the rows that cannot be meant. */
  describeUnknown(name: string, wanted: (row: NumberRow) => boolean = () => true): string {
    const hint = hasHintsLeft() ? this.hintFor(name, wanted) : undefined;
    return `There is no number named "${name}".${hint === undefined ? '' : ` Did you mean "${hint}"?`}`;
  }

  private hintFor(name: string, wanted: (row: NumberRow) => boolean): string | undefined {
    const sameIds = this.find(withoutWords(name));
    if (sameIds) return sameIds.name;
    const misspelt = nearestName(name, this.byName.keys());
    const near = this.rows
      .filter((row) => !row.isIdle && wanted(row) && differInOneStep(row.name, name))
      .map((row) => row.name);
    return nearestName(name, near) ?? (near.length === 1 ? near[0] : misspelt);
  }
}
