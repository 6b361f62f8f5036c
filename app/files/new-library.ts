import { lstat, mkdir, realpath } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { FORMAT_VERSION, PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import { writeProject } from '../../schemas/files/write.js';
import { newEntryRefusal } from '../../schemas/libraries/entries.js';
import { isPassedOver } from '../../schemas/host/imports.js';
import { writeOutputs } from './outputs.js';
import { realPath } from './real-path.js';
import { cannotWrite } from './replace-file.js';
import { repositoryOf } from './repository.js';

/** Through any links in the part of it that exists. */
function realFolder(folder: string): Promise<string> {
  return realpath(folder).catch(async () =>
    join(await realFolder(dirname(folder)), relative(dirname(folder), folder)),
  );
}

/** Writes an empty project, only within the repository and only where there is nothing yet. */
export async function createLibrary(project: string, entry: string): Promise<void> {
  const refusal = newEntryRefusal(entry);
  if (refusal) throw new Error(refusal);
  const root = await repositoryOf(project);
  const path = resolve(dirname(await realPath(project)), entry);
  const folder = await realFolder(dirname(path));
  const within = relative(root, folder);
  if (isAbsolute(within) || within.split(sep).some(isPassedOver))
    throw new Error(
      `A new library must be within ${root}, and in no hidden folder or node_modules.`,
    );
  if (await lstat(path).catch(() => undefined))
    throw new Error(`${entry} exists already. Choose another name, or add that file as a library.`);
  await mkdir(folder, { recursive: true }).catch((error) =>
    Promise.reject(cannotWrite(path, error)),
  );
  const content = writeProject({ format: PROJECT_FORMAT, version: FORMAT_VERSION });
  await writeOutputs([{ kind: 'project', path, content }]);
}
