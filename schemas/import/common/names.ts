import { isKeyName } from '../../../runtime/brain/expressions/tokens.js';
import type { Report } from './report.js';
import type { SourcePosition } from './source.js';

/** A project file cannot hold these two. */
function plainName(name: string): string {
  return name === '__proto__' ? '_proto_' : name || 'unnamed';
}

/** Formulas must be able to spell a key's name. */
function keyName(name: string): string {
  const word = plainName(name.replace(/[^\p{L}\p{M}\p{N}_]/gu, '_'));
  return isKeyName(word) ? word : `_${word}`;
}

/** Gives each of a file's names one of its own that a project can hold, and reports any change. */
export class Names {
  private readonly given = new Map<string, string>();
  private readonly taken = new Set<string>();
  private readonly serials = new Map<string, number>();

  constructor(
    private readonly noun: string,
    private readonly report: Report,
    private readonly reserved?: ReadonlySet<string>,
  ) {}

  of(id: string, place: SourcePosition, wanted = id): string {
    const known = this.given.get(id);
    if (known !== undefined) return known;
    const stem = this.noun === 'key' ? keyName(wanted) : plainName(wanted);
    let name = stem;
    while (this.taken.has(name) || this.reserved?.has(name)) {
      const serial = (this.serials.get(stem) ?? 1) + 1;
      this.serials.set(stem, serial);
      name = `${stem}${serial}`;
    }
    if (name !== wanted)
      this.report.add(place, `The ${this.noun} "${wanted}" is now named "${name}".`);
    this.given.set(id, name);
    this.taken.add(name);
    return name;
  }
}
