/** `takeCover` reads "Take cover". */
export function humanize(name: string): string {
  const words = name
    .replace(
      /(\p{Ll})(\p{Lu}|\d)/gu,
      (_, lower: string, upper: string) => `${lower} ${upper.toLowerCase()}`,
    )
    .replace(/[-_]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
