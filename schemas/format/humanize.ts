/** After a small letter, or before the capital that starts a word. The s of "NPCs" starts none. */
const WORD_START = /(?<=\p{Ll})(?=\p{Lu}|\d)|(?<=\p{Lu}|\d)(?=\p{Lu}\p{Ll})(?!.s(?!\p{Ll}))/u;

/** `takeCover` reads "Take cover", and `isNPCNear` "Is NPC near". */
export function humanize(name: string): string {
  const words = name
    .split(WORD_START)
    .map((word, index) =>
      index === 0 ? word : word.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase()),
    )
    .join(' ')
    .replace(/[-_]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
