import type { JsonObject } from './json.js';
import { formatPath, type Path, type Problem } from './problems.js';
import { didYouMean } from './suggest.js';

export const MOST_PROBLEMS = 10_000;

interface Visited {
  readonly source: JsonObject;
  readonly path: Path;
}

/** What the readers of one file have asked for and found wrong. */
export class ReadLog {
  /** For an object that a variant changed, where the variant says so. */
  readonly overrides = new Map<JsonObject, Visited>();
  /** By their text, since a subtree that is bound in several ways is read several times. */
  private readonly problems = new Map<string, Problem>();
  private readonly visits = new Map<JsonObject, { object: Visited; asked: Set<string> }>();
  private isOpen = true;

  ask(object: Visited, name: string): void {
    if (!this.isOpen) return;
    const visit = this.visits.get(object.source);
    if (visit) visit.asked.add(name);
    else this.visits.set(object.source, { object, asked: new Set<string>().add(name) });
  }

  report(object: Visited, at: Path, message: string): void {
    if (!this.isOpen) return;
    if (this.problems.size === MOST_PROBLEMS) {
      this.add([], `There are more problems than these ${MOST_PROBLEMS}.`);
      this.isOpen = false;
      return;
    }
    const override = this.overrides.get(object.source);
    const owner =
      override && at.length > 0 && Object.hasOwn(override.source, at[0]!) ? override : object;
    this.add([...owner.path, ...at], message);
  }

  /**
   * All problems, with one for each field that nothing asked for: it would have been ignored.
   * From here on, the file can be read again without anything being noted.
   */
  finish(): Problem[] {
    // Reading an object may stop at its first problem, and then says nothing of its other fields.
    const faulty = new Set(
      [...this.problems.values()].flatMap(({ path }) => [path, path.slice(0, -1)].map(formatPath)),
    );
    for (const { object, asked } of this.visits.values()) {
      if (!this.isOpen) break;
      const unknown = Object.keys(object.source).filter((name) => !asked.has(name));
      if (unknown.length === 0 || (object.path.length > 0 && faulty.has(formatPath(object.path))))
        continue;
      for (const name of unknown) this.report(object, [name], unknownField(name, asked));
    }
    this.isOpen = false;
    this.visits.clear();
    return [...this.problems.values()];
  }

  private add(path: Path, message: string): void {
    this.problems.set(formatPath(path) + message, { severity: 'error', message, path });
  }
}

export function unknownField(name: string, known: Iterable<string>): string {
  return `"${name}" is not a field here.${didYouMean(name, known)}`;
}
