import type { JsonObject } from '../../runtime/design-time/json/values.js';

/** It starts with a code point that Unicode keeps out of all text, and that JSON does not escape. */
const DISGUISE = '\uFFFF__proto__';

function hasProtoName(json: unknown): boolean {
  if (typeof json !== 'object' || json === null) return false;
  for (const name in json)
    if (name === '__proto__' || hasProtoName((json as JsonObject)[name])) return true;
  return false;
}

/** zod skips a field named "__proto__", so that name wears a disguise while `work` has the JSON. */
export function withProtoDisguised<Result>(json: unknown, work: (json: unknown) => Result): Result {
  if (!hasProtoName(json)) return work(json);
  const disguised = JSON.stringify(json).replace(/(?<=[{,])"__proto__":/g, `"${DISGUISE}":`);
  const result = JSON.stringify(work(JSON.parse(disguised)));
  return JSON.parse(result.replaceAll(DISGUISE, '__proto__')) as Result;
}
