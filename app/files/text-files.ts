import { access, constants, readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { PROJECT_FORMAT } from '../../runtime/brain/definition.js';
import { messageOf } from '../../runtime/brain/problems.js';
import { decodeText } from '../../schemas/decode.js';
import type { FileName, OpenedFile } from '../../schemas/host/host.js';

const REASONS: Record<string, string> = {
  EACCES: 'It is read-only, or you lack permission.',
  EPERM: 'It is read-only, or you lack permission.',
  EISDIR: 'It is a folder.',
  ENOTDIR: 'Part of its path is not a folder.',
  ENOSPC: 'The disk is full.',
  EROFS: 'The disk is read-only.',
};

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

function reason(error: unknown, whenMissing: string): string {
  return errorCode(error) === 'ENOENT'
    ? whenMissing
    : (REASONS[errorCode(error)] ?? messageOf(error));
}

export function fileName(path: string): FileName {
  return { path, name: basename(path) };
}

export async function readTextFile(path: string): Promise<OpenedFile> {
  try {
    return { ...fileName(path), text: decodeText(await readFile(path)) };
  } catch (error) {
    throw new Error(`Cannot read ${path}. ${reason(error, 'There is no such file.')}`, {
      cause: error,
    });
  }
}

/** Writes a new file and renames it into place, so that a failure leaves the old one whole. */
export async function writeTextFile(
  path: string,
  text: string,
  encoding: BufferEncoding = 'utf8',
): Promise<void> {
  try {
    // A rename would replace a read-only file, which version control locks on purpose.
    await access(path, constants.W_OK).catch((error: unknown) => {
      if (errorCode(error) !== 'ENOENT') throw error;
    });
    await writeFileAtomic(path, Buffer.from(text, encoding));
  } catch (error) {
    throw new Error(`Cannot write ${path}. ${reason(error, 'Its folder does not exist.')}`, {
      cause: error,
    });
  }
}

/** A brain lacks scenes, notes and parked branches, so it must never replace a project. */
export async function holdsProject(path: string): Promise<boolean> {
  const file = await readTextFile(path).catch(() => undefined);
  return new RegExp(`"format"\\s*:\\s*"${PROJECT_FORMAT}"`).test(file?.text ?? '');
}
