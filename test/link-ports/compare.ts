const isObject = (json) => typeof json === 'object' && json !== null;
const WORDED = /\.(error|warning|message)$/;

/** Where two logs first differ, in words. Numbers match as in the conformance suite. */
export function difference(actual, expected, { ownWording = false } = {}, path = '') {
  if (isObject(actual) && isObject(expected) && Array.isArray(actual) === Array.isArray(expected)) {
    if (ownWording && expected[0] === 'problem' && actual[0] === 'problem') return undefined;
    for (const name of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
      const [a, b] = [actual, expected].map((each) =>
        Object.hasOwn(each, name) ? each[name] : undefined,
      );
      const found = difference(a, b, { ownWording }, `${path}.${name}`);
      if (found) return found;
    }
    return undefined;
  }
  const are = (type) => typeof actual === type && typeof expected === type;
  if (actual === expected || (ownWording && are('string') && WORDED.test(path))) return undefined;
  if (are('number') && Math.abs(actual - expected) <= 1e-9 * Math.max(1, Math.abs(expected)))
    return undefined;
  const brief = (json) => JSON.stringify(json)?.slice(0, 400) ?? 'nothing';
  return `${path.slice(1)}: expected ${brief(expected)}, but got ${brief(actual)}`;
}
