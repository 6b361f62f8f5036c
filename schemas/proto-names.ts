/** zod skips a field named "__proto__", so while zod has a value, that name wears a disguise. */

const DISGUISE = String.raw`\u0000__proto__`;

export function disguised<T>(json: T): T {
  const text = JSON.stringify(json);
  return text.includes('"__proto__":')
    ? (JSON.parse(text.replace(/(?<=[{,])"__proto__":/g, `"${DISGUISE}":`)) as T)
    : json;
}

export function undisguised<T>(json: T): T {
  const text = JSON.stringify(json);
  return text.includes(DISGUISE) ? (JSON.parse(text.replaceAll(DISGUISE, '__proto__')) as T) : json;
}
