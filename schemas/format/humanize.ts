/** `takeCover` reads "Take cover". */
export function humanize(name: string): string {
  const words = name
    // A word of one letter, as in FindAPath, and an abbreviation, as in getHP.
    .replace(/(?<=\p{Ll})\p{Lu}{2}(?=\p{Ll})/gu, (two) => two.replace(/./gu, ' $&').toLowerCase())
    .replace(/(?<=\p{Ll})\p{Lu}{2}/gu, ' $&')
    .replace(
      /(\p{Ll})(\p{Lu}|\d)/gu,
      (_, lower: string, upper: string) => `${lower} ${upper.toLowerCase()}`,
    )
    .replace(/[-_]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
