/** Says what a change does to a file that the designer is not looking at. */
import { formatPath, type Path } from '../../../runtime/brain/format/problems.js';
import { checkJoinedBrain, type JoinedFinding } from '../../../schemas/check/joined.js';
import { valueAt } from '../../../schemas/format/paths.js';
import type { Joined } from '../../../schemas/libraries/joined.js';
import { describeShared, partAt, REPEATABLE } from '../../../schemas/libraries/parts.js';
import { nameKey, type Mention } from '../../../schemas/names/mention.js';
import { declaredIn, findUses } from '../../../schemas/names/uses.js';
import { derive, type Derived } from '../document/derived.js';
import { describePlace } from '../navigation/places.js';
import { removedNumbers } from './removed.js';
import { describeNumbers } from './wording.js';

const NOUNS: Record<string, string> = {
  blackboard: 'key',
  conditions: 'game condition',
  params: 'parameter',
  considerations: 'curve',
  keys: 'point',
};

/** One file's view, before and after. */
class Effects {
  private readonly gone: Set<string>;
  private shown?: Set<string>;
  private readonly derived = new Map<Joined, Derived>();

  constructor(
    private readonly before: Joined,
    private readonly after: Joined,
    private readonly isTold: (path: Path) => boolean,
    /** The open project, after. */
    private readonly open: Joined,
  ) {
    this.gone = declaredIn(before.project);
    for (const name of declaredIn(after.project)) this.gone.delete(name);
  }

  /** Only if there is something to say, since it compiles and checks the project. */
  private derivedOf(view: Joined): Derived {
    if (!this.derived.has(view)) this.derived.set(view, derive(view.project, view));
    return this.derived.get(view)!;
  }

  private isItsOwn(view: Joined, path: Path): boolean {
    return !this.isTold(path) && view.homesOf(path).includes(view.own);
  }

  private usesOfGone(view: Joined): Mention[] {
    const { project } = this.after;
    // A text key that lists no values takes any.
    const isOpen = ({ scope }: Mention): boolean =>
      scope.at(-1) === 'values' &&
      !!valueAt(project, scope.slice(0, -1)) &&
      !valueAt(project, scope);
    return (this.gone.size > 0 ? findUses(view.project) : []).filter(
      (use) => this.gone.has(nameKey(use)) && !isOpen(use) && this.isItsOwn(view, use.path),
    );
  }

  private describeName({ scope, name }: Mention): string {
    const kind = String(scope.at(-1));
    const noun = NOUNS[kind] ?? kind.slice(0, -1);
    if (['considerations', 'keys', 'transitions'].includes(kind)) return `a ${noun}`;
    const place = kind === 'nodes' ? this.derivedOf(this.before).nodes.get(name) : undefined;
    return `the ${noun} ${place ? describePlace(place.path, this.derivedOf(this.before)).title : name}`;
  }

  private placeOf(view: Joined, path: Path): string {
    return describePlace(path, this.derivedOf(view)).title;
  }

  /** What the change has taken out of the file. */
  lost(): string[] {
    const { before, after } = this;
    if (before.own.project === after.own.project) return [];
    const numbers = removedNumbers(before.project, after.project);
    const settings = this.usesOfGone(before).filter(
      ({ isSetting, path }) =>
        isSetting &&
        !['variants', 'editor'].includes(String(path[0])) &&
        !valueAt(after.project, path),
    );
    return [
      ...(numbers.length > 0 ? describeNumbers(numbers, this.derivedOf(before)) : []),
      ...settings.map(
        (use) => `What ${this.placeOf(before, use.path)} says of ${this.describeName(use)}`,
      ),
    ].map((line) => `${line} (goes with it)`);
  }

  /** A key that it declares too, and that its libraries used and no longer share with it. */
  private parted(): string[] {
    const { before, after } = this;
    const things = REPEATABLE.flatMap((section) =>
      Object.keys(after.own.project[section] ?? {}).map((name): [typeof section, string] => [
        section,
        name,
      ]),
    ).filter((thing) => before.homesOf(thing).length > 1 && after.homesOf(thing).length === 1);
    const usedByLibraries = (view: Joined): Set<string> =>
      new Set(
        findUses(view.project).flatMap((use) =>
          use.isSetting || view.homesOf(use.path).includes(view.own) ? [] : nameKey(use),
        ),
      );
    if (things.length === 0 || after.libraries.length < before.libraries.length) return [];
    const [was, is] = [usedByLibraries(before), usedByLibraries(after)];
    return things.flatMap((thing) => {
      const key = nameKey({ scope: [thing[0]], name: thing[1] });
      return was.has(key) && !is.has(key)
        ? `It declares the ${describeShared(thing)} too, which its library would no longer use`
        : [];
    });
  }

  /** An error in a library that both have, which the open project does not show: it has what lacks. */
  private isUnseen({ path }: JoinedFinding): boolean {
    const { after, open } = this;
    if (!after.homesOf(path).some((home) => open.reaches(open.root, home.path))) return false;
    this.shown ??= new Set(checkJoinedBrain(open).map((each) => formatPath(each.path)));
    return !this.shown.has(formatPath(path));
  }

  private newErrors(): string[] {
    const errors = checkJoinedBrain(this.after);
    const old = errors.length > 0 ? checkJoinedBrain(this.before) : [];
    const known = new Set(old.flatMap(({ message, path }) => [message, formatPath(path)]));
    return errors.flatMap((error) => {
      const { message, path, file } = error;
      if (known.has(message) || known.has(formatPath(path)) || this.isTold(path)) return [];
      if (file !== undefined) return message;
      const isNews = this.isItsOwn(this.after, path) || this.isUnseen(error);
      return isNews ? `${this.placeOf(this.after, path)}: ${message}` : [];
    });
  }

  /** What would not work in it. Errors that follow from a name that is gone are not told twice. */
  broken(): string[] {
    // The options of a decision that is gone go without saying.
    const isOwnerGone = ({ scope: [section, name] }: Mention): boolean =>
      section === 'decisions' && this.gone.has(nameKey({ scope: [section], name: String(name) }));
    const uses = this.usesOfGone(this.after)
      .filter((use) => !isOwnerGone(use))
      .map(
        (use) =>
          `${this.placeOf(this.after, use.path)} would be left without ${this.describeName(use)}`,
      );
    return [...(uses.length > 0 ? uses : this.newErrors()), ...this.parted()];
  }
}

/**
 * For the files at `paths`. Of a library of the open project only its own variants, scenes and
 * checks are told, since the rest shows in the project.
 */
export function describeEffects(
  before: Joined,
  after: Joined,
  paths: string[],
  which: ('lost' | 'broken')[] = ['lost', 'broken'],
): string[] {
  const lines = paths.flatMap((path) => {
    const isOpen = path === after.root;
    const isShown = !isOpen && after.reaches(after.root, path);
    const effects = new Effects(
      before.from(path),
      after.from(path),
      (at) => isShown && !!partAt(at),
      after,
    );
    const prefix = isOpen ? '' : `${after.files.get(path)!.name} · `;
    return which.flatMap((kind) => effects[kind]()).map((line) => prefix + line);
  });
  return [...new Set(lines)];
}
