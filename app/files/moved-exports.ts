/** Finds an export that has been moved in its game, so that no second one is written beside it. */
import { basename } from 'node:path';
import type { ExportedFile } from '../../schemas/export/files.js';
import type { Engine } from '../../schemas/format/export.js';
import { FILE_KINDS, type MovedFile } from '../../schemas/host/host.js';
import { nameIn, typeIn } from './export-owner.js';
import { kindOf, textAt } from './file-kinds.js';
import { WrongPlace } from './game-folder.js';
import { readHead } from './head.js';
import { wayTo } from './real-path.js';
import { filesUnder } from './repository.js';

const HEAD_BYTES = 1024;

export class MovedExport extends WrongPlace {
  constructor(readonly moved: MovedFile[]) {
    const paths = moved.map(({ path }) => path).join(' and ');
    super(
      `The game already has this export in ${paths}. Export there, or delete that. If it is another project's, rename this one.`,
    );
  }
}

async function isCopyOf({ kind, path, text }: ExportedFile, other: string): Promise<boolean> {
  if (kind === 'brain') {
    const found = basename(other) === basename(path) ? await textAt(other) : undefined;
    return found !== undefined && kindOf(found) === kind && nameIn(found) === nameIn(text);
  }
  const head = new TextDecoder().decode(await readHead(other, HEAD_BYTES));
  return kindOf(head) === kind && typeIn(head) === typeIn(text);
}

async function findCopy(folder: string, file: ExportedFile): Promise<string | undefined> {
  const wanted = new RegExp(`\\.${FILE_KINDS[file.kind].extension}$`);
  for await (const { files } of filesUnder(folder, '', wanted))
    for (const other of files) if (await isCopyOf(file, other).catch(() => false)) return other;
  return undefined;
}

/**
 * A class that is declared twice does not compile. Godot and Unity follow a brain that is moved, so
 * the game would go on with the old one. Elsewhere a second brain is a build's copy.
 */
export async function refuseMoved(
  folder: string,
  engine: Engine,
  missing: ExportedFile[],
): Promise<void> {
  const moved: MovedFile[] = [];
  for (const file of missing) {
    const { kind } = file;
    const matters = kind === 'brain' ? ['godot', 'unity'].includes(engine) : kind !== 'typescript';
    const copy = matters ? await findCopy(folder, file) : undefined;
    if (copy !== undefined) moved.push({ kind, path: wayTo(folder, copy) });
  }
  if (moved.length > 0) throw new MovedExport(moved);
}
