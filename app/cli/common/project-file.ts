import { formatPath, messageOf, type Problem } from '../../../runtime/brain/format/problems.js';
import { checkBrain } from '../../../schemas/check/project.js';
import { locateProblems, type LocatedProblem } from '../../../schemas/files/locate.js';
import { describeProtoName } from '../../../schemas/files/proto-name.js';
import { readProject } from '../../../schemas/files/read.js';
import type { Project } from '../../../schemas/format/project.js';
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

type Check = (project: Project) => Problem[];

export async function examineFile(
  file: string,
  check: Check,
): Promise<{ project?: Project; revision?: string; problems: FileProblem[] }> {
  const inFile = ({ severity, message, path, line, column }: LocatedProblem): FileProblem => ({
    severity,
    message,
    file,
    path: formatPath(path),
    line,
    column,
  });
  let text: string;
  let revision: string | undefined;
  try {
    ({ text, revision } = await readTextFile(file));
  } catch (error) {
    return {
      problems: [
        { severity: 'error', message: messageOf(error), file, path: '', line: 1, column: 1 },
      ],
    };
  }
  const { project, problems, protoName } = readProject(text);
  if (!project) return { revision, problems: problems.map(inFile) };
  const renamed: Problem[] = protoName
    ? [{ severity: 'warning', message: describeProtoName(protoName), path: [] }]
    : [];
  const found = locateProblems(text, [...renamed, ...check(project)]);
  return { project, revision, problems: found.map(inFile) };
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
export async function loadRevision(
  file: string,
  check: Check = checkBrain,
): Promise<{ project: Project; revision?: string }> {
  const { project, revision, problems } = await examineFile(file, check);
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (!project || errors.length > 0)
    throw new CliError(errors.map(describeProblem).join('\n'), EXIT.badFile);
  return { project, revision };
}

export async function loadProject(file: string, check?: Check): Promise<Project> {
  return (await loadRevision(file, check)).project;
}

/** A project with whatever errors it has. Only a file that cannot be read is refused. */
export function loadWorkInProgress(file: string): Promise<Project> {
  return loadProject(file, () => []);
}
