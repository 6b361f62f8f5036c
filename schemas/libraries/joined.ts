import { isDeepEqual } from 'remeda';
import { PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { indexNodes } from '../format/node-places.js';
import { pathKey, valueAt } from '../format/paths.js';
import { FILE_SCHEMAS, type Project } from '../format/project.js';
import { renamed, type Rename } from '../names/rename.js';
import { joinFiles, type Join } from './join.js';
import { differOnlyInNumbers, lostSettings, withoutSettings } from './lost-settings.js';
import { partAt, REPEATABLE, type SharedSection } from './parts.js';
import { OWN, type SourceFile, type SourceProblem } from './source-files.js';
import { splitEdit } from './split.js';

/** Joining makes new objects, where an edit kept the old ones that caches know. */
function isSameInOrder(one: Project, other: Project): boolean {
  const namesIn = (project: Project): unknown[] =>
    Object.keys(one).map((field) => {
      const section = valueAt(project, [field]);
      return typeof section === 'object' && Object.keys(section!);
    });
  return isDeepEqual(one, other) && isDeepEqual(namesIn(one), namesIn(other));
}

/**
 * Some files, seen from one of them as a single project. It never changes: each edit gives another,
 * in which the files that the edit left alone are the same objects.
 */
export class Joined {
  /** It may hold files that are not included, such as other projects that use a library. */
  readonly files: Map<string, SourceFile>;
  private worked?: Join;

  constructor(
    files: Iterable<SourceFile>,
    readonly root = OWN,
  ) {
    this.files = new Map([...files].map((file) => [file.path, file]));
  }

  static alone(project: Project, name = 'this project'): Joined {
    return new Joined([{ path: OWN, name, project, targets: {} }]);
  }

  private get join(): Join {
    return (this.worked ??= joinFiles(this.root, this.files));
  }

  /** What is shown, played and exported. */
  get project(): Project {
    return this.join.project;
  }

  get own(): SourceFile {
    return this.files.get(this.root)!;
  }

  /** Those that it includes, through any others. */
  get libraries(): SourceFile[] {
    return this.join.order.slice(1);
  }

  /** Libraries that cannot be read, loops, and names that clash. */
  get problems(): SourceProblem[] {
    return this.join.problems;
  }

  /** The files that hold what is at a path of the project. A key or an action may have several. */
  homesOf(path: Path): SourceFile[] {
    return this.join.homes.get(pathKey(partAt(path) ?? [])) ?? [this.own];
  }

  /** Whether one of the joined files is the other, or includes it through any others. */
  reaches(from: string, to: string): boolean {
    return this.join.reach.get(from)?.has(to) ?? false;
  }

  /** A node's id as its file has it. */
  storedId(file: string, id: string): string {
    return [...(this.join.ids.get(file) ?? [])].find(([, full]) => full === id)?.[0] ?? id;
  }

  /** A node's id in the project. */
  joinedId(file: string, id: string): string {
    return this.join.ids.get(file)?.get(id) ?? id;
  }

  /** The same files as another of them sees them. */
  from(path: string): Joined {
    return path === this.root ? this : new Joined(this.files.values(), path);
  }

  /** Adds files, or replaces those with the same paths. */
  withFiles(files: SourceFile[]): Joined {
    const isSame = files.every((file) => this.files.get(file.path) === file);
    return isSame ? this : new Joined([...this.files.values(), ...files], this.root);
  }

  /** With other content in some files, by path. */
  withProjects(projects: Iterable<[string, Project]>): Joined {
    return this.withFiles(
      [...projects].map(([path, project]) => {
        const file = this.files.get(path)!;
        return file.project === project ? file : { ...file, project };
      }),
    );
  }

  /** Takes an edited `project`. Each change goes to the file that holds what it changes. */
  edited(project: Project): Joined {
    if (project === this.project) return this;
    if (!this.own.project.include) return this.withProjects([[this.root, project]]);
    const changed = splitEdit(this.join, project);
    let next = this.withProjects(changed);
    if (!differOnlyInNumbers(this.project, project)) {
      const reached = this.libraries.filter(({ path }) =>
        [...changed.keys()].some((each) => this.reaches(path, each)),
      );
      next = next.withoutLostSettings(
        this,
        reached.map(({ path }) => path),
      );
    }
    if (next !== this && isSameInOrder(next.project, project)) next.join.project = project;
    return next;
  }

  /** Drops what some files' variants, scenes and the like say of things deleted since `before`. */
  withoutLostSettings(before: Joined, paths: string[]): Joined {
    return this.withProjects(
      paths.map((path) => {
        const settings = lostSettings(before.from(path).project, this.from(path).project);
        return [path, withoutSettings(this.files.get(path)!.project, settings)];
      }),
    );
  }

  /** Renames in each joined file that means that thing, and in those of `others` that do. */
  renamed(rename: Rename, others: string[] = []): Joined {
    const paths = new Set([...this.libraries.map(({ path }) => path), ...others]);
    const views = new Set([...paths].map((path) => this.from(path)));
    const reached = [{ view: this as Joined, rename, names: this.project }];
    // A file that declares a key too passes the rename on to those that share its declaration.
    const passesOn = REPEATABLE.includes(rename.scope[0] as SharedSection);
    for (const seen of passesOn ? reached : [...reached])
      for (const view of views) {
        const there = seen.view.renameSeenBy(view, seen.rename);
        if (!there) continue;
        views.delete(view);
        // A library may read keys that only the project declares.
        const blackboard = { ...seen.names.blackboard, ...view.project.blackboard };
        reached.push({ view, rename: there, names: { ...view.project, blackboard } });
      }
    return this.withProjects(
      reached.map(({ view, rename: there, names }) => [
        view.root,
        renamed(view.own.project, FILE_SCHEMAS[PROJECT_FORMAT], names, there),
      ]),
    );
  }

  /** Nothing if the view has something else of that name, or cannot see the thing. */
  renameSeenBy(view: Joined, rename: Rename): Rename | undefined {
    if (view === this) return rename;
    const [section, name, ...rest] = [...rename.scope, rename.from];
    if (section === 'nodes') {
      const home = this.homeOfNode(String(name));
      if (!home || !view.reaches(view.root, home)) return undefined;
      const id = view.joinedId(home, this.storedId(home, String(name)));
      return rest.length === 0
        ? { ...rename, from: id }
        : { ...rename, scope: ['nodes', id, ...rename.scope.slice(2)] };
    }
    const part = partAt([section!, name!]);
    if (!part) return undefined;
    if (valueAt(view.project, part) === undefined)
      return this.reaches(this.root, view.root) ? rename : undefined;
    const homes = this.homesOf(part);
    return view.homesOf(part).some((file) => homes.includes(file)) ? rename : undefined;
  }

  private homeOfNode(id: string): string | undefined {
    const place = indexNodes(this.project).get(id);
    return place && this.homesOf(place.path)[0]!.path;
  }
}
