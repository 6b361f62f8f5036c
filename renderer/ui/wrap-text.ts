/** Cuts text to a number of characters, with an ellipsis if any are lost. */
export function shortened(text: string, room: number): string {
  const characters = Array.from(text);
  if (characters.length <= room) return text;
  return room < 2
    ? ''
    : `${characters
        .slice(0, room - 1)
        .join('')
        .trimEnd()}…`;
}

/** Breaks text at spaces into lines of at most this many characters, for drawings that cannot wrap. */
export function wrapText(text: string, lineLength: number): string[] {
  const line = new RegExp(`\\S.{0,${lineLength - 1}}(?=\\s|$)|\\S{${lineLength}}`, 'gu');
  return text.split('\n').flatMap((paragraph) => paragraph.match(line) ?? ['']);
}
