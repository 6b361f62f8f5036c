import { existsSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { BRAIN_FORMAT } from '../../runtime/brain/definition.js';
import { hasFormat } from '../../schemas/sniff.js';
import type { ExportedFile } from '../../schemas/export-files.js';
import { FILE_KINDS } from '../../schemas/host/host.js';
import { readTextFile, refuseToReplaceProject, writeTextFile } from './text-files.js';

const GENERATED = /^\/\/.*(Generated|Written) by Switchpoint/;

/** Found by its line, so that a brain with conflict markers can still be replaced. */
function nameIn(brain: string): string | undefined {
  return /^ {2}"name": (".*")/m.exec(brain)?.[1];
}

export function besideProject(project: string, files: ExportedFile[]): ExportedFile[] {
  return files.map((file) => ({ ...file, path: resolve(dirname(project), file.path) }));
}

/** Line endings do not count, since git may change them. */
export async function isUpToDate({ path, text }: ExportedFile): Promise<boolean> {
  const found = await readTextFile(path).catch(() => undefined);
  return found?.text.replaceAll('\r\n', '\n') === text;
}

/** A project may come from anyone, so the paths in it can replace only what an export wrote. */
export async function writeRememberedExports(
  project: string,
  relative: ExportedFile[],
): Promise<void> {
  const files = besideProject(project, relative);
  for (const { kind, path, text } of files) {
    const { extension, title } = FILE_KINDS[kind];
    if (extname(path) !== `.${extension}`)
      throw new Error(`The name ${path} must end in .${extension}.`);
    await refuseToReplaceProject(path);
    if (!existsSync(path)) continue;
    const old = (await readTextFile(path)).text;
    if (!(kind === 'brain' ? hasFormat(old, BRAIN_FORMAT) : GENERATED.test(old)))
      throw new Error(
        `${path} is not an exported ${title}, and would be lost. Choose another name.`,
      );
    if (kind === 'brain' && nameIn(old) !== nameIn(text))
      throw new Error(
        `${path} holds another brain, named ${nameIn(old) ?? 'nothing'}. Choose another name, or delete that file first.`,
      );
  }
  // An untouched file makes no engine import it again.
  for (const file of files)
    if (!(await isUpToDate(file))) await writeTextFile(file.path, file.text);
}
