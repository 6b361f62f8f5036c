/** A project and its libraries, each as its file has it, and which includes which. */
import { own } from '../../runtime/brain/format/own.js';
import type { Problem } from '../../runtime/brain/format/problems.js';
import type { Project } from '../format/project.js';

/** Stands for the path of the open project, which Save as changes and a new project lacks. */
export const OWN = '';

/** Where an entry of `include` leads, or why it leads nowhere. */
export type Target = { path: string; trouble?: never } | { path?: never; trouble: string };

export interface SourceFile {
  /** Identifies the file to the host. */
  path: string;
  /** The way to it from the open project's folder. */
  name: string;
  project: Project;
  /** By entry of its `include`. One that has not been looked for yet is left out. */
  targets: Record<string, Target>;
}

/** A problem whose path is one within `file`. */
export interface SourceProblem extends Problem {
  file: string;
  /** The entry of that file's `include` that could not be read. */
  unread?: string;
  /** The file whose part of that name is left out for this one's. */
  clashesWith?: string;
}

export interface Inclusion {
  /** The first file and all that it includes, each once, and before those that it includes. */
  order: SourceFile[];
  /** By path, that file and all that it includes, through any others. */
  reach: Map<string, Set<string>>;
  problems: SourceProblem[];
}

const NOT_READ: Target = { trouble: 'It has not been read.' };

export function inclusionFrom(root: string, files: Map<string, SourceFile>): Inclusion {
  const { order, reach, problems }: Inclusion = { order: [], reach: new Map(), problems: [] };
  const trail: SourceFile[] = [];

  function follow(file: SourceFile, entry: string, index: number): void {
    const report = (message: string, unread?: string): void => {
      const path = ['include', index];
      problems.unshift({ severity: 'error', message, file: file.path, path, unread });
    };
    const { path, trouble = NOT_READ.trouble } = own(file.targets, entry) ?? NOT_READ;
    const library = path === undefined ? undefined : files.get(path);
    if (!library) return report(`The library ${entry} cannot be used. ${trouble}`, entry);
    if (trail.includes(library)) {
      const loop = [...trail.slice(trail.indexOf(library)), library].map(({ name }) => name);
      return report(`These files include each other in a loop: ${loop.join(' → ')}.`);
    }
    if (!reach.has(library.path)) visit(library);
    for (const each of reach.get(library.path)!) reach.get(file.path)!.add(each);
  }

  function visit(file: SourceFile): void {
    const { include = [] } = file.project;
    reach.set(file.path, new Set([file.path]));
    trail.push(file);
    // Backwards, since each file goes to the front.
    for (const [index, entry] of [...include.entries()].reverse())
      if (include.indexOf(entry) === index) follow(file, entry, index);
    trail.pop();
    order.unshift(file);
  }

  visit(files.get(root)!);
  return { order, reach, problems };
}
