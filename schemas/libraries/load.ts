/** Reads the libraries that a project includes, and those that they include. */
import { own } from '../../runtime/brain/format/own.js';
import { messageOf } from '../../runtime/brain/format/problems.js';
import type { LocatedProblem } from '../files/locate.js';
import { readProject } from '../files/read.js';
import type { OpenedFile } from '../host/host.js';
import type { Joined } from './joined.js';
import type { SourceFile, Target } from './source-files.js';

export const MOST_LIBRARIES = 200;

/** Gives the file that an entry of a file's `include` leads to. The open project's path is `OWN`. */
export type ReadLibrary = (entry: string, from: string) => Promise<OpenedFile>;

export interface Loaded {
  joined: Joined;
  /** The files that were read, by path. */
  opened: Map<string, OpenedFile>;
  /** Of those, the ones that do not open, with the reasons. */
  unopened: Map<string, LocatedProblem[]>;
}

/** Looks for each entry that leads nowhere yet, from the files at `roots`. What is loaded stays. */
export async function loadLibraries(
  start: Joined,
  read: ReadLibrary,
  roots = [start.root],
): Promise<Loaded> {
  const files = new Map(start.files);
  const { opened, unopened }: Omit<Loaded, 'joined'> = { opened: new Map(), unopened: new Map() };

  async function targetOf(entry: string, from: string): Promise<Target> {
    if (opened.size >= MOST_LIBRARIES)
      return { trouble: `A project may include at most ${MOST_LIBRARIES} files.` };
    const file = await read(entry, from);
    const { path, name, text } = file;
    if (files.has(path)) return { path };
    opened.set(path, file);
    const { project, problems } = readProject(text);
    if (project) {
      files.set(path, { path, name, project, targets: {} });
      return { path };
    }
    unopened.set(path, problems);
    const { line, column, message } = problems[0]!;
    return { trouble: `In line ${line}, column ${column} of it: ${message}` };
  }

  const reached = new Set(roots);
  for (const path of reached) {
    let file: SourceFile = files.get(path)!;
    for (const entry of new Set(file.project.include)) {
      const known = own(file.targets, entry);
      const target: Target =
        known?.path !== undefined && files.has(known.path)
          ? known
          : await targetOf(entry, path).catch((error: unknown) => ({ trouble: messageOf(error) }));
      if (target.path !== undefined) reached.add(target.path);
      if (target.path !== known?.path || target.trouble !== known?.trouble)
        file = { ...file, targets: { ...file.targets, [entry]: target } };
    }
    files.set(path, file);
  }
  return { joined: start.withFiles([...files.values()]), opened, unopened };
}
