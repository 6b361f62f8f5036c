/** Lays JSON out so that one edit is a small diff: a line for each small object or list. */
import { isArray, isPlainObject } from 'remeda';

const LINE_WIDTH = 100;
/** Deeper lines stand no further in, or a deep tree's file would be mostly spaces. */
const MOST_INDENT = 64;

function isContainer(value: unknown): value is object {
  return isArray(value) || isPlainObject(value);
}

/** Holds only scalars and lists of scalars: a key, a curve, a leaf node. */
function isFlat(container: object): boolean {
  const isFlatPart = (part: unknown): boolean =>
    !isContainer(part) || (!isArray(container) && isArray(part) && !part.some(isContainer));
  return Object.values(container).every(isFlatPart);
}

function partsOf(container: object): { label: string; name: string; part: unknown }[] {
  return Object.entries(container)
    .filter(([, part]) => part !== undefined)
    .map(([name, part]: [string, unknown]) => ({
      label: isArray(container) ? '' : `${JSON.stringify(name)}: `,
      name,
      part,
    }));
}

function onOneLine(value: unknown): string {
  if (!isContainer(value)) return JSON.stringify(value);
  const parts = partsOf(value).map(({ label, part }) => label + onOneLine(part));
  return isArray(value) ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
}

export function layOutJson(json: unknown): string {
  // Joined once, since joining at each level would copy a deep tree's text once per level.
  const pieces: string[] = [];

  function write(value: unknown, indent: string, room: number, holdsNodes = false): void {
    if (!isContainer(value)) return void pieces.push(JSON.stringify(value));
    const [open, close] = isArray(value) ? ['[', ']'] : ['{', '}'];
    const parts = partsOf(value);
    if (parts.length === 0) return void pieces.push(open + close);
    const line = room > 0 && isFlat(value) && onOneLine(value);
    if (line && line.length < room) return void pieces.push(line);
    const inner = indent.length < MOST_INDENT ? `${indent}  ` : indent;
    parts.forEach(({ label, name, part }, index) => {
      pieces.push(index === 0 ? open : ',', '\n', inner, label);
      // A node never has one line, since git takes changes to neighbouring lines for a conflict.
      const partRoom = holdsNodes ? 0 : LINE_WIDTH - inner.length - label.length;
      write(part, inner, partRoom, name === 'children');
    });
    pieces.push('\n', indent, close);
  }

  write(json, '', 0);
  return `${pieces.join('')}\n`;
}
