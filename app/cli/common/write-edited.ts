/** Writes a project that a command has changed. */
import { readFile } from 'node:fs/promises';
import { writeProject } from '../../../schemas/files/write.js';
import type { Project } from '../../../schemas/format/project.js';
import { OWN } from '../../../schemas/libraries/source-files.js';
import { withPathsMoved } from '../../files/libraries.js';
import { whileLocked } from '../../files/lock.js';
import { writeOutputs, type Output } from '../../files/outputs.js';
import { isSameFile } from '../../files/real-path.js';
import { revisionOf, withLineEndsOf } from '../../files/text-files.js';
import { forced } from './output.js';
import type { LoadedProject } from './project-file.js';
import { CliError, EXIT, type Terminal } from './terminal.js';

interface Destination {
  out: string;
  force?: boolean;
}

/** A file that the edit left alone keeps every byte, its comments and layout too. */
async function writeCopy(
  { joined, opened }: LoadedProject,
  edited: Project,
  { out, force }: Destination,
): Promise<void> {
  const { path } = opened.get(OWN)!;
  const project = await withPathsMoved(edited, path, out);
  const content = project === joined.own.project ? await readFile(path) : writeProject(project);
  await writeOutputs([{ kind: 'project', path: out, content, ...forced(force) }]);
}

/**
 * Over the file that was read, it writes each changed library too, and only if nobody has saved
 * them since. A copy is often an experiment, which must not change what other projects use.
 */
export async function writeEdited(
  loaded: LoadedProject,
  edited: Project,
  destination: Destination,
  terminal: Terminal,
): Promise<void> {
  const { out, force } = destination;
  const next = loaded.joined.edited(edited);
  const changed = [...next.files.values()]
    .filter((file) => file !== loaded.joined.files.get(file.path))
    .map(({ path, project }) => ({ ...loaded.opened.get(path)!, project, isOwn: path === OWN }));
  const libraries = changed.flatMap(({ name, isOwn }) => (isOwn ? [] : name)).join(' and ');
  const own = loaded.opened.get(OWN)!;
  if (!(await isSameFile(own.path, out))) {
    if (libraries === '') return writeCopy(loaded, next.own.project, destination);
    throw new CliError(
      `That changes the library ${libraries}, which ${out} cannot hold. Change a variant instead, or write both with -o ${own.name}.`,
      EXIT.badFile,
    );
  }
  async function write(): Promise<void> {
    const outputs: Output[] = [];
    for (const { path, name, revision, project } of changed) {
      const old = await readFile(path);
      if (!force && revisionOf(old) !== revision)
        throw new CliError(`${name} was changed meanwhile. Run the command again.`, EXIT.badFile);
      const content = withLineEndsOf(old, writeProject(project));
      outputs.push({ kind: 'project', path, content, mayReplace: 'anything' });
    }
    await writeOutputs(outputs);
  }
  await whileLocked(
    changed.map(({ path }) => path),
    write,
  );
  if (libraries !== '') terminal.err(`Changed the library ${libraries}.`);
}
