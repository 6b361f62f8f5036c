import { dirname, extname, resolve } from 'node:path';
import type { ExportedFile } from '../../schemas/export/files.js';
import { FILE_KINDS } from '../../schemas/host/host.js';
import { isOwnBrain, nameIn, typeIn } from './export-owner.js';
import { kindOf, textAt } from './file-kinds.js';
import { WouldReplace, writeOutputs } from './outputs.js';
import { realPath } from './real-path.js';
import { readTextFile } from './text-files.js';

/** The file is an export, but of another project. */
class AnothersExport extends WouldReplace {}

/** A path typed on Windows has backslashes wherever it is read. */
export function besideProject(project: string, files: ExportedFile[]): ExportedFile[] {
  return files.map((file) => ({
    ...file,
    path: resolve(dirname(project), file.path.replaceAll('\\', '/')),
  }));
}

/** Line endings do not count, since git may change them. */
export async function isUpToDate({ path, text }: ExportedFile): Promise<boolean> {
  const found = await readTextFile(path).catch(() => undefined);
  return found?.text.replaceAll('\r\n', '\n') === text;
}

async function refuseOtherExtension({ kind, path }: ExportedFile): Promise<void> {
  const { extension } = FILE_KINDS[kind];
  for (const name of [path, await realPath(path).catch(() => path)])
    if (extname(name) !== `.${extension}`)
      throw new Error(`The name ${name} must end in .${extension}.`);
}

/** Checks the brain first. If that is ours, so are bindings that still have its old name. */
async function refuseAnothersExport(project: string, files: ExportedFile[]): Promise<void> {
  let wasRenamed = false;
  for (const file of files) {
    const old = await textAt(file.path).catch(() => undefined);
    if (old === undefined || kindOf(old) !== file.kind) continue;
    if (file.kind === 'brain') {
      const name = nameIn(old);
      if (!(await isOwnBrain(old, file, resolve(project))))
        throw new AnothersExport(
          `${file.path} holds another brain${name === undefined ? '' : `, named "${name}"`}.`,
        );
      wasRenamed = name !== nameIn(file.text);
    } else if (!wasRenamed && typeIn(old) !== typeIn(file.text))
      throw new AnothersExport(`${file.path} holds the bindings of another brain.`);
  }
}

/** A project may come from anyone, so the paths in it can replace only what its own export wrote. */
export async function writeRememberedExports(
  project: string,
  relative: ExportedFile[],
  mayReplace?: 'any export' | 'anything',
): Promise<void> {
  const files = besideProject(project, relative);
  for (const file of files) await refuseOtherExtension(file);
  const current = new Set<string>();
  for (const file of files) if (await isUpToDate(file)) current.add(file.path);
  if (!mayReplace)
    await refuseAnothersExport(
      project,
      files.filter(({ path }) => !current.has(path)),
    );
  await writeOutputs(
    files.map(({ kind, path, text }) => ({
      kind,
      path,
      content: text,
      ...(mayReplace === 'anything' && { mayReplace }),
    })),
    // Skipping an unchanged file spares the engine from importing it again.
    ({ path }) => current.has(path),
  );
}

/** Another project's export is a question for the designer, and anything else in the way an error. */
export async function exportForEditor({
  project,
  files,
  mayReplace,
}: {
  project: string;
  files: ExportedFile[];
  mayReplace?: boolean;
}): Promise<{ conflict: string } | null> {
  try {
    await writeRememberedExports(project, files, mayReplace ? 'any export' : undefined);
    return null;
  } catch (error) {
    if (error instanceof AnothersExport) return { conflict: error.loss };
    throw error;
  }
}
