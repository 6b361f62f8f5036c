/**
 * Tells a project's own earlier export from another project's. A brain holds no id of its project,
 * and a name is not enough: projects are renamed, and every new one is Untitled.
 */
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { nodesUnder, rootsOf } from '../../runtime/brain/format/walk.js';
import { readProject } from '../../schemas/files/read.js';
import type { Project } from '../../schemas/format/project.js';
import { Joined } from '../../schemas/libraries/joined.js';
import { loadLibraries, type ReadLibrary } from '../../schemas/libraries/load.js';
import { kindOf, textAt } from './file-kinds.js';
import { readLibrary } from './libraries.js';
import { isSameFile } from './real-path.js';

/** Found by its line too, so that a brain with conflict markers can still be replaced. */
export function nameIn(brain: string): string | undefined {
  const { project } = readProject(brain);
  return project ? project.name : /^\s{1,4}"name": "(.*)"/m.exec(brain)?.[1];
}

function partsOf(brain: Project): Set<string> {
  const declared = (['blackboard', 'actions', 'conditions', 'decisions'] as const).flatMap(
    (section) => Object.keys(brain[section] ?? {}).map((name) => [section, name]),
  );
  const nodes = nodesUnder(rootsOf(brain)).map(({ id, type, action }) => [id, type, action]);
  return new Set([...declared, ...nodes].map((part) => JSON.stringify(part)));
}

async function projectAt(path: string): Promise<Project | undefined> {
  const text = (await textAt(path).catch(() => undefined)) ?? '';
  return kindOf(text) === 'project' ? readProject(text).project : undefined;
}

async function withLibraries(project: Project, path: string): Promise<Joined> {
  const read: ReadLibrary = (entry, from) => readLibrary({ project: path, from, entry });
  return (await loadLibraries(Joined.alone(project), read)).joined;
}

/** Every project that includes a library has its parts, so they tell nothing of whose a brain is. */
async function librariesParts(path: string): Promise<Set<string>> {
  const project = await projectAt(path);
  if (!project?.include) return new Set();
  const [own, all] = [project, (await withLibraries(project, path)).project].map(partsOf);
  return new Set([...all!].filter((part) => !own!.has(part)));
}

/** Whether most of these keys, actions, decisions and nodes are in the project. */
function isMostlyIn(parts: string[], project: Project): boolean {
  const others = partsOf(project);
  return parts.filter((part) => others.has(part)).length > parts.length / 2;
}

async function pathsIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
}

/** A renamed copy of a project looks like a rename, except that the original file still exists. */
async function hasOtherSource(
  name: string | undefined,
  parts: string[],
  brainPath: string,
  project: string,
): Promise<boolean> {
  const folder = dirname(project);
  // From a folder next to this one, a copied path such as ../game/a.json leads to the same file.
  const folders = brainPath.startsWith(join(folder, '/'))
    ? [folder]
    : await pathsIn(dirname(folder));
  for (const path of (await Promise.all(folders.map(pathsIn))).flat()) {
    if (!/\.json$/i.test(path) || (await isSameFile(path, project))) continue;
    const other = await projectAt(path);
    if (!other || other.name !== name) continue;
    if (isMostlyIn(parts, (await withLibraries(other, path)).project)) return true;
  }
  return false;
}

/** Both paths are absolute. */
export async function isOwnBrain(
  old: string,
  next: { path: string; text: string },
  project: string,
): Promise<boolean> {
  const [before, now] = [old, next.text].map((text) => readProject(text).project);
  if (!before || !now) return nameIn(old) === nameIn(next.text);
  if (partsOf(before).size === 0) return true;
  const isSameName = before.name === now.name;
  if (isSameName && (now.name ?? 'Untitled') !== 'Untitled') return true;
  const shared = await librariesParts(project);
  const telling = (brain: Project): string[] =>
    [...partsOf(brain)].filter((part) => !shared.has(part));
  const parts = telling(before);
  if (isSameName)
    return parts.length === 0 || isMostlyIn(parts, now) || isMostlyIn(telling(now), before);
  return isMostlyIn(parts, now) && !(await hasOtherSource(before.name, parts, next.path, project));
}

/** Bindings declare one type, which is named after their brain. */
export function typeIn(bindings: string): string | undefined {
  return /(?:export interface|public static class|class_name) (\S+)/.exec(bindings)?.[1];
}
