import { baseName, positionOf, type SourcePosition, type SourceFile } from './source.js';

const MOST_LINES = 8;
const MOST_FILES = 2;

/** What an import changed. Each thing is said once, with the lines that it applies to. */
export class Report {
  private readonly places = new Map<string, SourcePosition[]>();
  private readonly differences = new Set<string>();

  /** Lines of `onlyFile` need no file name. */
  constructor(private readonly onlyFile?: SourceFile) {}

  add(place: SourcePosition, message: string): void {
    if (!this.places.has(message)) this.places.set(message, []);
    this.places.get(message)!.push(place);
  }

  /** These come first, since they change behaviour. */
  addDifference(place: SourcePosition, message: string): void {
    this.differences.add(message);
    this.add(place, message);
  }

  entries(): string[] {
    const messages = new Set([...this.differences, ...this.places.keys()]);
    return Array.from(
      messages,
      (message) => `${message} (${this.linesOf(this.places.get(message)!)})`,
    );
  }

  private linesOf(places: SourcePosition[]): string {
    const inOrder = places.toSorted(
      (a, b) => a.file.path.localeCompare(b.file.path) || a.offset - b.offset,
    );
    const files = new Map<string, Set<number>>();
    for (const place of inOrder) {
      const { path } = place.file;
      files.set(path, (files.get(path) ?? new Set<number>()).add(positionOf(place).line));
    }
    const parts = [...files].slice(0, MOST_FILES).map(([path, lines]) => {
      const more = lines.size > MOST_LINES ? ` and ${lines.size - MOST_LINES} more` : '';
      const file = path === this.onlyFile?.path ? '' : ` of ${baseName(path)}`;
      return `${lines.size > 1 ? 'lines' : 'line'} ${[...lines].slice(0, MOST_LINES).join(', ')}${more}${file}`;
    });
    const others = files.size - MOST_FILES;
    if (others > 0) parts.push(`and ${others} more ${others > 1 ? 'files' : 'file'}`);
    return parts.join('; ');
  }
}
