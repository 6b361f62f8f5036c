import { useMemo, useState } from 'react';

/** Gives the same object for as long as the JSON is the same, so that nothing is redone for it. */
export function useStable<T>(value: T): T {
  const text = useMemo(() => JSON.stringify(value), [value]);
  const [kept, keep] = useState({ text, value });
  if (kept.text === text) return kept.value;
  keep({ text, value });
  return value;
}

/** As `useStable`, for each item of a list by itself. */
export function useStableItems<T extends { id: string }>(items: T[]): T[] {
  const [kept] = useState(() => new Map<string, { text: string; item: T }>());
  return useMemo(() => {
    const next = items.map((item) => {
      const [text, old] = [JSON.stringify(item), kept.get(item.id)];
      return old?.text === text ? old : { text, item };
    });
    kept.clear();
    for (const each of next) kept.set(each.item.id, each);
    return next.map(({ item }) => item);
  }, [items, kept]);
}
