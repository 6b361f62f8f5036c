import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { decodeText, MAX_FILE_BYTES, TOO_LARGE } from '../../schemas/files/decode.js';
import type { FileName, OpenedFile } from '../../schemas/host/host.js';
import { fileTrouble } from '../system/errors.js';
import { cannotWrite, replaceFile } from './replace-file.js';

export function fileName(path: string): FileName {
  return { path, name: basename(path) };
}

export function revisionOf(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

export async function readTextFile(path: string): Promise<OpenedFile> {
  try {
    if ((await stat(path)).size > MAX_FILE_BYTES) throw new Error(TOO_LARGE);
    const bytes = await readFile(path);
    return { ...fileName(path), revision: revisionOf(bytes), text: decodeText(bytes) };
  } catch (error) {
    throw new Error(`Cannot read ${path}. ${fileTrouble(error, 'There is no such file.')}`, {
      cause: error,
    });
  }
}

/** Gives a text the line endings of the file that it replaces, in UTF-8 or UTF-16. */
export function withLineEndsOf(old: Buffer | undefined, text: string): string {
  return old?.includes('\r\n') || old?.includes('\r\0\n') ? text.replaceAll('\n', '\r\n') : text;
}

/** Writes a new file and renames it into place, so that a failure leaves the old one whole. */
export async function writeTextFile(
  path: string,
  text: string,
  encoding: BufferEncoding = 'utf8',
): Promise<void> {
  try {
    await replaceFile(path, Buffer.from(text, encoding));
  } catch (error) {
    throw cannotWrite(path, error);
  }
}
