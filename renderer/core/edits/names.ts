import { isKeyName } from '../../../runtime/brain/expressions/tokens.js';
import { humanize } from '../../../schemas/format/humanize.js';
import { CLOCK_NAMES } from '../../../schemas/names/table.js';

export { humanize };

const ID_LETTERS = 'abcdefghijklmnopqrstuvwxyz0123456789';

/** Random, so that two people's additions never collide in a merge. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => ID_LETTERS[byte % ID_LETTERS.length]).join('');
}

export function freeName(wanted: string, taken: readonly (string | undefined)[]): string {
  let name = wanted;
  for (let serial = 2; taken.includes(name); serial++) name = `${wanted}${serial}`;
  return name;
}

/** "thief seen" becomes `thiefSeen`. */
export function asOneWord(name: string): string {
  return name.replace(/[^\p{L}\p{M}\p{N}_]+(.?)/gu, (_, next: string) => next.toUpperCase());
}

/** Two titles that differ only in case or spacing look like one. */
export function comparable(title: string): string {
  return title.normalize().toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Why something cannot have this name, if it cannot. */
export function nameRefusal(
  name: string,
  taken: readonly (string | undefined)[],
  isKey = false,
): string | undefined {
  if (name === '') return 'Type a name.';
  if (isKey && CLOCK_NAMES.includes(name) && taken.includes(name))
    return `Formulas read "${name}" as the clock. Choose another name, such as ${name}Left.`;
  if (isKey && name === 'none' && taken.includes(name))
    return 'Formulas read "none" as nothing at all. Choose another name.';
  if (taken.includes(name)) return `"${name}" is already taken.`;
  if (name === '__proto__' || name === '*') return `"${name}" is reserved.`;
  // JSON objects put such names first, which would change the order of things.
  if (/^\d+$/.test(name)) return 'A name needs more than digits.';
  if (!isKey) {
    const twin = taken.find(
      (other) => other && comparable(humanize(other)) === comparable(humanize(name)),
    );
    return twin && `That would read the same as "${twin}".`;
  }
  if (isKeyName(name)) return undefined;
  return 'Formulas use this name, so write one word that starts with a letter, such as enemyNear.';
}
