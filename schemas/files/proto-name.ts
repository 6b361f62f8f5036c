/**
 * JavaScript objects, zod and immer cannot hold a field named `__proto__`. A text that uses the name
 * gets another one as it is read, so that no other code has to care.
 */
import { applyEdits, visit, type Edit } from 'jsonc-parser';

const WORD = /(?<![\p{L}\p{N}_])__proto__(?![\p{L}\p{N}_])/gu;
/** These are for people, and name nothing. */
const PROSE = new Set<unknown>(['note', 'label', 'script', 'differs', 'text']);

export const describeProtoName = (name: string): string =>
  `The name "__proto__" is reserved, and is read as "${name}". The game must use that name too.`;

/** Returns nothing if the name is not in use. Everything else keeps its line and column. */
export function renameProto(text: string): { text: string; name: string } | undefined {
  if (!/__proto__|\\u00[5-7]/.test(text)) return undefined;
  let name = '_proto_';
  const taken = new Set(text.match(/\b_proto_\d*\b/g));
  for (let serial = 2; taken.has(name); serial++) name = `_proto_${serial}`;

  const edits: Edit[] = [];
  let field: string | undefined;
  let isUsed = false;
  function rename(value: string, offset: number, length: number): void {
    const renamed = value.replace(WORD, name);
    if (renamed !== value)
      edits.push({ offset, length, content: JSON.stringify(renamed).padEnd(length) });
  }
  visit(
    text,
    {
      onObjectProperty(property, offset, length) {
        field = property;
        isUsed ||= property === '__proto__';
        rename(property, offset, length);
      },
      onLiteralValue(value, offset, length) {
        // An id becomes a field's name once a variant or the canvas refers to it.
        isUsed ||= value === '__proto__' && field === 'id';
        if (typeof value === 'string' && !PROSE.has(field)) rename(value, offset, length);
      },
    },
    { allowTrailingComma: true },
  );
  return isUsed ? { text: applyEdits(text, edits), name } : undefined;
}
