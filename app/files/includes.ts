import { realpath, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { ReadInclude } from '../../schemas/import/index.js';
import { readTextFile } from './text-files.js';

/**
 * Reads a file that an imported one includes. Someone else may have written that one, so it
 * reaches only regular XML files: no device, pipe or network share.
 */
export const readInclude: ReadInclude = async (includePath, fromPath) => {
  const refusal = (why: string): Error => new Error(`Cannot include ${includePath}. ${why}`);
  // A file written on Windows has backslashes wherever it is read.
  const given = includePath.replaceAll('\\', '/');
  if (given.startsWith('//')) throw refusal('It is on another machine.');
  const wanted = resolve(dirname(fromPath), given);
  // If the file cannot be found, reading it gives the clearer error.
  const path = await realpath(wanted).catch(() => wanted);
  if (!/\.xml$/i.test(path)) throw refusal('Only .xml files can be included.');
  const status = await stat(path).catch(() => undefined);
  if (status && !status.isFile()) throw refusal('It is not a regular file.');
  const { text } = await readTextFile(path);
  return { path, text };
};
