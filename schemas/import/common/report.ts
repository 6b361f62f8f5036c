import { baseName, positionOf, type SourcePosition, type SourceFile } from './source.js';

const MOST_LINES = 8;

/** What an import changed. Each thing is said once, with the lines that it applies to. */
export class Report {
  private readonly places = new Map<string, SourcePosition[]>();

  /** Lines of `onlyFile` need no file name. */
  constructor(private readonly onlyFile?: SourceFile) {}

  add(place: SourcePosition, message: string): void {
    if (!this.places.has(message)) this.places.set(message, []);
    this.places.get(message)!.push(place);
  }

  entries(): string[] {
    return Array.from(this.places, ([message, places]) => `${message} (${this.linesOf(places)})`);
  }

  private linesOf(places: SourcePosition[]): string {
    const inOrder = [...places].sort(
      (a, b) => a.file.path.localeCompare(b.file.path) || a.offset - b.offset,
    );
    const lines = new Set(
      inOrder.map((place) => {
        const { line } = positionOf(place);
        return place.file.path === this.onlyFile?.path
          ? line
          : `${line} of ${baseName(place.file.path)}`;
      }),
    );
    const more = lines.size > MOST_LINES ? ` and ${lines.size - MOST_LINES} more` : '';
    return `${lines.size > 1 ? 'lines' : 'line'} ${[...lines].slice(0, MOST_LINES).join(', ')}${more}`;
  }
}
