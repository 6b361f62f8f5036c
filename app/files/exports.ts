import { dirname, extname, resolve } from 'node:path';
import type { ExportReport } from '../../schemas/export/engines.js';
import { stubPath, type ExportedFile } from '../../schemas/export/files.js';
import { FILE_KINDS, type ExportRefusal, type ExportRequest } from '../../schemas/host/host.js';
import { isOwnBrain, nameIn, typeIn } from './export-owner.js';
import { kindOf, textAt } from './file-kinds.js';
import { checkedGameFolder, refuseOutsideGame } from './game-folder.js';
import { installRuntime } from './install-runtime.js';
import { MovedExport, refuseMoved } from './moved-exports.js';
import { checkOutputs, WouldReplace, writeOutputs, type Output } from './outputs.js';
import { isTaken, pathFrom, realPath, wayTo } from './real-path.js';
import { withFolders } from './replace-file.js';
import { readTextFile } from './text-files.js';

/** The file is an export, but of another project. */
class AnothersExport extends WouldReplace {}

export function inFolder(folder: string, files: ExportedFile[]): ExportedFile[] {
  return files.map((file) => ({ ...file, path: pathFrom(folder, file.path) }));
}

/** A stub comes only with new constants, so one that was moved or deleted stays away. */
export async function stubsOf(files: ExportedFile[]): Promise<Output[]> {
  const stubs: Output[] = [];
  for (const { kind, path, stub } of files)
    if (stub !== undefined && !(await isTaken(path)) && !(await isTaken(stubPath(path))))
      stubs.push({ kind, path: stubPath(path), content: stub });
  return stubs;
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

/**
 * A project may come from anyone, so the paths in it can replace only what its own export wrote.
 * Folders are made only in a game.
 */
export async function writeRememberedExports(
  project: string,
  { files: given, game, isPreview }: Pick<ExportRequest, 'files' | 'game' | 'isPreview'>,
  mayReplace?: 'any export' | 'anything',
): Promise<ExportReport> {
  const home = resolve(dirname(project));
  const folder = game ? await checkedGameFolder(home, game) : home;
  const files = inFolder(folder, given);
  const [current, missing] = [new Set<string>(), [] as ExportedFile[]];
  for (const file of files) {
    if (game) await refuseOutsideGame(folder, game.engine, file.path);
    await refuseOtherExtension(file);
    if (await isUpToDate(file)) current.add(file.path);
    if (!(await isTaken(file.path))) missing.push(file);
  }
  if (game) await refuseMoved(folder, game.engine, missing);
  if (!mayReplace)
    await refuseAnothersExport(
      project,
      files.filter(({ path }) => !current.has(path)),
    );
  const stubs = await stubsOf(files);
  const outputs: Output[] = [
    ...files.map(({ kind, path, text }) => ({
      kind,
      path,
      content: text,
      ...(mayReplace === 'anything' && { mayReplace }),
    })),
    ...stubs,
  ];
  if (isPreview) await checkOutputs(outputs);
  else
    await withFolders(game ? files.map(({ path }) => path) : [], () =>
      // Skipping an unchanged file spares the engine from importing it again.
      writeOutputs(outputs, ({ path }) => current.has(path)),
    );
  return {
    added: given.filter((_, index) => missing.includes(files[index]!)).map(({ path }) => path),
    stubs: stubs.map(({ path }) => wayTo(folder, path)),
    ...(game && { game: wayTo(home, folder) }),
    ...(game?.withRuntime && { runtime: await installRuntime(folder, game.engine, isPreview) }),
  };
}

/** Another project's export, or a moved one, is a question for the designer. All else is an error. */
export async function exportForEditor(
  project: string,
  { mayReplace, ...request }: Omit<ExportRequest, 'project'>,
): Promise<ExportReport | ExportRefusal> {
  try {
    return await writeRememberedExports(project, request, mayReplace ? 'any export' : undefined);
  } catch (error) {
    if (error instanceof AnothersExport) return { conflict: error.loss };
    if (error instanceof MovedExport) return { conflict: error.message, moved: error.moved };
    throw error;
  }
}
