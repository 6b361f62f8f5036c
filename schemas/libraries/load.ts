/** Reads the libraries that a project includes, and those that they include. */
import { own } from '../../runtime/brain/format/own.js';
import { messageOf } from '../../runtime/brain/format/problems.js';
import type { LocatedProblem } from '../files/locate.js';
import { readProject } from '../files/read.js';
import { MOST_LIBRARIES } from '../format/project.js';
import type { OpenedFile } from '../host/host.js';
import type { Joined } from './joined.js';
import type { SourceFile, Target } from './source-files.js';

/** Anyone may have written a project, so what its `include` can cost is bounded. */
const MOST_READ_MB = 256;
const MOST_FAILURES = 20;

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

  const reached = new Set(roots);
  let [readLength, failures] = [0, 0];

  async function targetOf(entry: string, from: string): Promise<Target> {
    if (failures >= MOST_FAILURES)
      return { trouble: `It is not looked for while ${MOST_FAILURES} others cannot be used.` };
    if (readLength > MOST_READ_MB * 2 ** 20)
      return { trouble: `A project's libraries may come to at most ${MOST_READ_MB} MB.` };
    const file = await read(entry, from);
    const { path, name, text } = file;
    readLength += text.length;
    if (!reached.has(path) && reached.size >= roots.length + MOST_LIBRARIES)
      return { trouble: `A project may include at most ${MOST_LIBRARIES} files.` };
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

  for (const path of reached) {
    let file: SourceFile = files.get(path)!;
    for (const entry of new Set(file.project.include)) {
      const known = own(file.targets, entry);
      const target: Target =
        known?.path !== undefined && files.has(known.path)
          ? known
          : await targetOf(entry, path).catch((error: unknown) => ({ trouble: messageOf(error) }));
      if (target.path === undefined) failures++;
      else reached.add(target.path);
      if (target.path !== known?.path || target.trouble !== known?.trouble)
        file = { ...file, targets: { ...file.targets, [entry]: target } };
    }
    files.set(path, file);
  }
  return { joined: start.withFiles([...files.values()]), opened, unopened };
}
