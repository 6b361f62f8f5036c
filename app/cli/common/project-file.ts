import { dirname, join } from 'node:path';
import { groupBy } from 'remeda';
import { formatPath, messageOf, type Problem } from '../../../runtime/brain/format/problems.js';
import { checkJoinedBrain, type JoinedFinding } from '../../../schemas/check/joined.js';
import { locateProblems, type LocatedProblem } from '../../../schemas/files/locate.js';
import { markerProblem, mayHaveMarkers } from '../../../schemas/files/markers.js';
import { describeProtoName } from '../../../schemas/files/proto-name.js';
import { readProject } from '../../../schemas/files/read.js';
import type { Project } from '../../../schemas/format/project.js';
import type { OpenedFile } from '../../../schemas/host/host.js';
import { Joined } from '../../../schemas/libraries/joined.js';
import { loadLibraries } from '../../../schemas/libraries/load.js';
import { OWN } from '../../../schemas/libraries/source-files.js';
import { readLibrary } from '../../files/libraries.js';
import { isSameFile } from '../../files/real-path.js';
import { readTextFile } from '../../files/text-files.js';
import { CliError, EXIT } from './terminal.js';

export interface FileProblem {
  severity: Problem['severity'];
  message: string;
  file: string;
  path: string;
  line: number;
  column: number;
}

type Check = (joined: Joined) => JoinedFinding[];

export interface LoadedProject {
  joined: Joined;
  /** Each file as it was read, by its path in `joined`. Its name is as messages give it. */
  opened: Map<string, OpenedFile>;
}

function inFile(file: string, problems: LocatedProblem[]): FileProblem[] {
  return problems.map(({ severity, message, path, line, column }) => ({
    severity,
    message,
    file,
    path: formatPath(path),
    line,
    column,
  }));
}

/** By way of the folder that the user named, unless a link makes that another place. */
async function nameBeside(project: string, { path, name }: OpenedFile): Promise<string> {
  const beside = join(dirname(project), name);
  return (await isSameFile(beside, path)) ? beside : path;
}

function locateInFiles({ joined, opened }: LoadedProject, found: JoinedFinding[]): FileProblem[] {
  const byFile = groupBy(found, ({ file, path }) => file ?? joined.homesOf(path)[0]!.path);
  return [...opened].flatMap(([path, { name, text }]) =>
    inFile(name, locateProblems(text, byFile[path] ?? [])),
  );
}

const UNFINISHED_MERGE =
  'This is a merge conflict marker. Open the file in the editor, settle what it asks, and save.';

/** What was read is then a merge that nobody has looked at, and that the file does not hold. */
function markersIn({ opened }: LoadedProject): FileProblem[] {
  return [...opened.values()]
    .filter(({ text }) => mayHaveMarkers(text) && readProject(text).hasMarkers)
    .flatMap(({ name, text }) => inFile(name, [markerProblem(text, UNFINISHED_MERGE)]));
}

/** Reads a project with its libraries. Each problem names the file that has it. */
export async function examineFile(
  file: string,
  check: Check,
): Promise<{ loaded?: LoadedProject; problems: FileProblem[] }> {
  const first = await readTextFile(file).catch(messageOf);
  if (typeof first === 'string')
    return {
      problems: [{ severity: 'error', message: first, file, path: '', line: 1, column: 1 }],
    };
  const { project, problems, protoName } = readProject(first.text);
  if (!project) return { problems: inFile(file, problems) };

  const libraries = await loadLibraries(Joined.alone(project, first.name), (entry, from) =>
    readLibrary({ project: file, from, entry }),
  );
  const opened = new Map([[OWN, { ...first, name: file }]]);
  for (const [path, each] of libraries.opened)
    opened.set(path, { ...each, name: await nameBeside(file, each) });
  const loaded = { joined: libraries.joined, opened };
  const markers = markersIn(loaded);
  if (markers.length > 0) return { loaded, problems: markers };
  const renamed: Problem[] = protoName
    ? [{ severity: 'warning', message: describeProtoName(protoName), path: [] }]
    : [];
  const found: JoinedFinding[] = [...renamed, ...check(loaded.joined)];
  const unopened = found.some(({ unread }) => unread !== undefined) ? [...libraries.unopened] : [];
  return {
    loaded,
    problems: [
      ...locateInFiles(loaded, found),
      ...unopened.flatMap(([path, all]) => inFile(opened.get(path)!.name, all)),
    ],
  };
}

export function describeProblem({
  severity,
  message,
  file,
  path,
  line,
  column,
}: FileProblem): string {
  return `${file}:${line}:${column}: ${severity}: ${message}${path && ` (${path})`}`;
}

/** A project that has no errors, or else a CliError that lists them. */
export async function loadFiles(
  file: string,
  check: Check = checkJoinedBrain,
): Promise<LoadedProject> {
  const { loaded, problems } = await examineFile(file, check);
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (!loaded || errors.length > 0)
    throw new CliError(errors.map(describeProblem).join('\n'), EXIT.badFile);
  return loaded;
}

/** Refuses only what the editor could not open. */
export async function checkOpenable(file: string): Promise<void> {
  const { loaded, problems } = await examineFile(file, () => []);
  if (!loaded) throw new CliError(problems.map(describeProblem).join('\n'), EXIT.badFile);
}

export async function loadProject(file: string, check?: Check): Promise<Project> {
  return (await loadFiles(file, check)).joined.project;
}

/** A project with whatever errors it has. It is refused only if it cannot be had whole. */
export function loadWorkInProgress(file: string): Promise<LoadedProject> {
  return loadFiles(file, ({ problems }) => problems);
}
