interface Searchable {
  title: string;
  detail?: string;
  /** Searched, but not shown. */
  keywords?: string;
}

function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Those that hold every word of the query. A match in the title, and at its start, comes first. */
export function bestMatches<T extends Searchable>(items: T[], query: string): T[] {
  const whole = plain(query).trim();
  if (whole === '') return items;
  const words = whole.split(/\s+/);
  const rankOf = ({ title, detail = '', keywords = '' }: T): number => {
    const [name, all] = [plain(title), plain(`${title} ${detail} ${keywords}`)];
    return [
      name.replace(/…$/, '') === whole,
      name.startsWith(whole),
      words.every((word) => ` ${name}`.includes(` ${word}`)),
      words.every((word) => name.includes(word)),
      words.every((word) => all.includes(word)),
    ].indexOf(true);
  };
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
