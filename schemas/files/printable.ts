/**
 * A name may hold any character, but XML forbids some, and spreadsheets and clipboards stop at
 * others: controls, half surrogate pairs, U+FFFE and U+FFFF. Each becomes a space.
 */
export function printable(text: string): string {
  return text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
}
