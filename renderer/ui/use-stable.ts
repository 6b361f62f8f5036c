import { useMemo, useState } from 'react';

/** Gives the same object for as long as the JSON is the same, so that nothing is redone for it. */
export function useStable<T>(value: T): T {
  const text = useMemo(() => JSON.stringify(value), [value]);
  const [kept, keep] = useState({ text, value });
  if (kept.text === text) return kept.value;
  keep({ text, value });
  return value;
}
