import { realpath, stat } from 'node:fs/promises';
import { dirname, extname, join, resolve, sep } from 'node:path';
import { GODOT_EXTENSIONS } from '../../schemas/host/imports.js';
import type { ReadInclude } from '../../schemas/import/index.js';
import { readTextFile } from './text-files.js';

const RESOURCE = 'res://';

/** The nearest folder above the file that has a project.godot. */
async function godotProjectOf(path: string): Promise<string | undefined> {
  const folder = dirname(resolve(path));
  if (await stat(join(folder, 'project.godot')).catch(() => undefined)) return realpath(folder);
  return folder === dirname(folder) ? undefined : godotProjectOf(folder);
}

/**
 * Reads a file that an imported one names. Someone else may have written that one, so it reaches
 * only regular XML files, or Godot's within their project: no device, pipe or network share.
 */
export const readInclude: ReadInclude = async (includePath, fromPath) => {
  const refusal = (why: string): Error => new Error(`Cannot include ${includePath}. ${why}`);
  // A file written on Windows has backslashes wherever it is read.
  const given = includePath.replaceAll('\\', '/');
  if (given.startsWith('//')) throw refusal('It is on another machine.');
  const isResource = given.startsWith(RESOURCE);
  const project = isResource ? await godotProjectOf(fromPath) : undefined;
  if (isResource && !project) throw refusal('The file that names it is in no Godot project.');
  const wanted = project
    ? join(project, given.slice(RESOURCE.length))
    : resolve(dirname(fromPath), given);
  if (project && !wanted.startsWith(join(project, sep)))
    throw refusal('It is outside the Godot project.');
  // If the file cannot be found, reading it gives the clearer error.
  const path = await realpath(wanted).catch(() => wanted);
  const extensions = project ? GODOT_EXTENSIONS : ['xml'];
  if (!extensions.includes(extname(path).slice(1).toLowerCase()))
    throw refusal(`Only .${extensions.join(', .')} files can be included.`);
  const status = await stat(path).catch(() => undefined);
  if (status && !status.isFile()) throw refusal('It is not a regular file.');
  const { text } = await readTextFile(path);
  return { path, text };
};
