/** Which key or field a name in a half-typed formula stands for. */
import type { Scope } from '../../../runtime/brain/expressions/expression.js';
import type { Token } from '../../../runtime/brain/expressions/tokens.js';
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';

type Fields = Record<string, KeyDefinition>;

export const VECTOR_PART: KeyDefinition = { type: 'number' };
const VECTOR_PARTS: Fields = { x: VECTOR_PART, y: VECTOR_PART, z: VECTOR_PART };

/** The indexes of the names of the calls that are open at a token, the innermost first. */
export function openCalls(tokens: Token[], index: number): number[] {
  const calls: number[] = [];
  for (let at = index - 1, depth = 0; at > 0; at--) {
    const { text } = tokens[at]!;
    if (text === ')') depth++;
    else if (text === '(' && depth > 0) depth--;
    else if (text === '(' && tokens[at - 1]!.kind === 'name') calls.push(at - 1);
  }
  return calls;
}

/** The fields of `it` at a token. */
export function recordAt(
  tokens: Token[],
  index: number,
  { keys, record }: Scope,
): Fields | undefined {
  const count = openCalls(tokens, index).find(
    (at) => tokens[at]!.text === 'count' && at + 3 < index,
  );
  return count === undefined
    ? record
    : (keys.get(tokens[count + 2]!.text)?.definition.fields ?? {});
}

/** What may follow a dot after the name at an index. */
export function fieldsAfter(tokens: Token[], index: number, scope: Scope): Fields | undefined {
  if (tokens[index]?.text === 'it') return recordAt(tokens, index, scope);
  const key = keyAt(tokens, index, scope);
  if (key?.type === 'vector') return VECTOR_PARTS;
  return key?.of === undefined ? undefined : key.fields;
}

export function keyAt(tokens: Token[], index: number, scope: Scope): KeyDefinition | undefined {
  const token = tokens[index];
  if (token?.kind !== 'name') return undefined;
  return tokens[index - 1]?.text === '.'
    ? own(fieldsAfter(tokens, index - 2, scope), token.text)
    : scope.keys.get(token.text)?.definition;
}
