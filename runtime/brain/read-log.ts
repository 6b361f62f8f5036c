import type { JsonObject } from './json.js';
import { formatPath, withoutRepeats, type Path, type Problem } from './problems.js';
import { didYouMean } from './suggest.js';

interface Visited {
  source: JsonObject;
  path: Path;
}

/** What the readers of one file have asked for and found wrong. */
export class ReadLog {
  /** For an object that a variant changed, where the variant says so. */
  readonly overrides = new Map<JsonObject, Visited>();
  private readonly problems: Problem[] = [];
  private readonly visits = new Map<JsonObject, Visited & { asked: Set<string> }>();

  ask(object: Visited, name: string): void {
    const { source, path } = object;
    if (!this.visits.has(source)) this.visits.set(source, { source, path, asked: new Set() });
    this.visits.get(source)!.asked.add(name);
  }

  report(object: Visited, at: Path, message: string): void {
    const override = this.overrides.get(object.source);
    const owner =
      override && at.length > 0 && Object.hasOwn(override.source, at[0]!) ? override : object;
    this.problems.push({ severity: 'error', message, path: [...owner.path, ...at] });
  }

  /** All problems, with one for each field that nothing asked for: it would have been ignored. */
  finish(): Problem[] {
    // Reading an object may stop at its first problem, and then says nothing of its other fields.
    const faulty = new Set(
      this.problems.flatMap(({ path }) => [path, path.slice(0, -1)].map(formatPath)),
    );
    for (const visit of this.visits.values()) {
      for (const name of Object.keys(visit.source)) {
        if (visit.asked.has(name) || (visit.path.length > 0 && faulty.has(formatPath(visit.path))))
          continue;
        this.report(visit, [name], unknownField(name, visit.asked));
      }
    }
    this.visits.clear();
    return withoutRepeats(this.problems);
  }
}

export function unknownField(name: string, known: Iterable<string>): string {
  return `"${name}" is not a field here.${didYouMean(name, known)}`;
}
