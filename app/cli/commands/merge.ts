import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { BRAIN_FORMAT } from '../../../runtime/brain/format/definition.js';
import { formatPath, messageOf } from '../../../runtime/brain/format/problems.js';
import { pathTo } from '../../../schemas/conflicts/addresses.js';
import { ConflictWording } from '../../../schemas/conflicts/wording.js';
import { decodeText } from '../../../schemas/files/decode.js';
import { refuseUnopenable } from '../../../schemas/files/openable.js';
import { readProject } from '../../../schemas/files/read.js';
import { writeProject } from '../../../schemas/files/write.js';
import { indexNodes } from '../../../schemas/format/node-places.js';
import type { Project } from '../../../schemas/format/project.js';
import { mergeProjects, SIDE_NAMES } from '../../../schemas/merge/index.js';
import { writeOutputs } from '../../files/outputs.js';
import { isSameFile } from '../../files/real-path.js';
import { replaceFile } from '../../files/replace-file.js';
import { withLineEndsOf } from '../../files/text-files.js';
import { fileTrouble } from '../../system/errors.js';
import { setUpDriver } from '../common/git-driver.js';
import { FORCE_HELP, forced } from '../common/output.js';
import { CliError, EXIT, type Terminal } from '../common/terminal.js';

interface Options {
  out?: string;
  json?: boolean;
  force?: boolean;
  setup?: boolean;
  path?: string;
}

interface Version {
  name: string;
  bytes: Buffer;
}

async function versionAt(path: string, name = path): Promise<Version> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new CliError(
      `Cannot read ${path}. ${fileTrouble(error, 'There is no such file.')}`,
      EXIT.badFile,
    );
  });
  return { name, bytes };
}

function projectIn({ name, bytes }: Version): Project {
  let text: string;
  try {
    text = decodeText(bytes);
  } catch (error) {
    throw new Error(`Cannot read ${name}. ${messageOf(error)}`, { cause: error });
  }
  const { project, problems } = readProject(text);
  if (project) return project;
  const { line, column, message } = problems[0]!;
  throw new Error(`${name}:${line}:${column}: error: ${message}`);
}

/** Git gives an empty one where both sides added the file. */
function baseIn(
  base: Version,
  { format, version }: Project,
  terminal: Terminal,
): Project | undefined {
  if (base.bytes.toString().trim() === '') return { format, version };
  try {
    return projectIn(base);
  } catch (error) {
    terminal.err(`${messageOf(error)} Without it, every difference is a conflict.`);
    return undefined;
  }
}

function merged(
  versions: Version[],
  terminal: Terminal,
): { project: Project; content: Buffer | string } {
  const [base, ours, theirs] = versions as [Version, Version, Version];
  const [mine, other] = [projectIn(ours), projectIn(theirs)];
  const project = mergeProjects(baseIn(base, mine, terminal), mine, other, SIDE_NAMES.git);
  if (project.conflicts && mine.format === BRAIN_FORMAT)
    throw new Error('The exported brains conflict. Merge their project, and export it again.');
  // Where the other side brings nothing, the comments and the layout stay too.
  const isAsItWas = project === mine && !readProject(decodeText(ours.bytes)).hasMarkers;
  if (isAsItWas) return { project, content: ours.bytes };
  const content = withLineEndsOf(ours.bytes, writeProject(project));
  refuseUnopenable('project', content);
  return { project, content };
}

/** Git keeps whatever a driver leaves, and one side alone would look like a finished merge. */
function betweenMarkers(versions: Version[]): Buffer {
  const [base, ours, theirs] = versions.map(({ bytes }) =>
    bytes.length === 0 || bytes.at(-1) === 0x0a ? bytes : Buffer.concat([bytes, Buffer.from('\n')]),
  );
  const parts = [
    '<<<<<<< current\n',
    ours!,
    '||||||| base\n',
    base!,
    '=======\n',
    theirs!,
    '>>>>>>> incoming\n',
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

function conflictsOf(project: Project): { path: string; message: string }[] {
  if (!project.conflicts?.length) return [];
  const [wording, nodes] = [new ConflictWording(project), indexNodes(project)];
  return project.conflicts.map((conflict) => {
    const { at } = conflict.differences[0]!;
    const path = pathTo(project, nodes, at);
    return { path: formatPath(path.length > 0 ? path : at), message: wording.message(conflict) };
  });
}

async function merge(
  paths: string[],
  { out, json, force, path }: Options,
  terminal: Terminal,
): Promise<void> {
  const oursPath = paths[1]!;
  const roles = ['base', 'current', 'incoming'];
  const versions = await Promise.all(
    paths.map((each, index) => versionAt(each, path && `${path} (${roles[index]})`)),
  );
  let result: ReturnType<typeof merged>;
  try {
    result = merged(versions, terminal);
  } catch (error) {
    // A driver that was set up by hand is known by the name that git gives its files.
    const isDriver =
      out === undefined && (path !== undefined || basename(oursPath).startsWith('.merge_file_'));
    if (isDriver) await replaceFile(oursPath, betweenMarkers(versions));
    const outcome = isDriver
      ? 'The file now holds every version whole, between conflict markers.'
      : 'Nothing was written.';
    throw new CliError(`${messageOf(error)}\n${outcome}`, EXIT.badFile);
  }
  const { project, content } = result;
  const target = out ?? oursPath;
  const kind = project.format === BRAIN_FORMAT ? 'brain' : 'project';
  await writeOutputs([
    { kind, path: target, content, ...forced(force || (await isSameFile(target, oursPath))) },
  ]);

  const conflicts = conflictsOf(project);
  if (json) await terminal.out(JSON.stringify({ conflicts }));
  else if (conflicts.length > 0) {
    const lines = conflicts.map(({ message }) => `Conflict: ${message}`);
    await terminal.out(
      [...lines, `Open ${path ?? target} in Switchpoint to take a side of each.`].join('\n'),
    );
  }
  if (conflicts.length > 0) throw new CliError('', EXIT.badFile);
}

export function addMerge(cli: Command, terminal: Terminal): void {
  cli
    .command('merge')
    .description('join two sets of edits to a project, by name and id')
    .argument('[base]', 'the version that both started from')
    .argument('[ours]', 'one edited version, which the result replaces')
    .argument('[theirs]', 'the other')
    .option('-o, --out <file>', 'write the result here instead')
    .option('--force', FORCE_HELP)
    .option('--json', 'print JSON')
    .option('--setup', "make git merge this repository's projects with this command")
    .option('--path <name>', 'for git: the name of the file that the three are versions of')
    .action(
      async (
        base: string | undefined,
        ours: string | undefined,
        theirs: string | undefined,
        options: Options,
      ) => {
        const paths = [base, ours, theirs].filter((each) => each !== undefined);
        if (paths.length !== (options.setup ? 0 : 3))
          throw new CliError('Give BASE, OURS and THEIRS, or --setup alone.', EXIT.wrongUsage);
        await (options.setup ? terminal.out(await setUpDriver()) : merge(paths, options, terminal));
      },
    );
}
