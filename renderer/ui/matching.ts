import { matchSorter, rankings } from 'match-sorter';

interface Searchable {
  title: string;
  detail?: string;
  /** Searched, but not shown. */
  keywords?: string;
}

/** Ties keep the order that they came in. */
const options = { threshold: rankings.CONTAINS, baseSort: () => 0 };

/** Those that hold every word of the query. A match in the title, and at its start, comes first. */
export function bestMatches<T extends Searchable>(items: T[], query: string): T[] {
  const whole = query.trim().toLowerCase();
  if (whole === '') return items;
  const words = whole.split(/\s+/);
  const title = (item: T): string => item.title.replace(/…$/, '').toLowerCase();
  const allText = ({ title, detail = '', keywords = '' }: T): string =>
    `${title} ${detail} ${keywords}`;
  const matching = (key: (item: T) => string, among: T[], terms: string[]): T[] =>
    terms.reduceRight((left, term) => matchSorter(left, term, { ...options, keys: [key] }), among);
  const found = new Set(matching(allText, items, words));
  const inOrder = items.filter((item) => found.has(item));
  return [
    ...new Set([
      ...matching(title, inOrder, [whole]),
      ...matching(title, inOrder, words),
      ...inOrder,
    ]),
  ];
}
