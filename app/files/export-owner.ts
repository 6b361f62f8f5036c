/**
 * Tells a project's own earlier export from another project's. A brain holds no id of its project,
 * and a name is not enough: projects are renamed, and every new one is Untitled.
 */
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { nodesUnder, rootsOf } from '../../runtime/brain/format/walk.js';
import { readProject } from '../../schemas/files/read.js';
import type { Project } from '../../schemas/format/project.js';
import { kindOf, textAt } from './file-kinds.js';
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

/** Whether most of the keys, actions, decisions and nodes of one are in the other. */
function isMostlyIn(brain: Project, other: Project): boolean {
  const [parts, others] = [[...partsOf(brain)], partsOf(other)];
  return parts.filter((part) => others.has(part)).length > parts.length / 2;
}

async function pathsIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
}

/** A renamed copy of a project looks like a rename, except that the original file still exists. */
async function hasOtherSource(
  brain: Project,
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
    const text = (await textAt(path).catch(() => undefined)) ?? '';
    const other = kindOf(text) === 'project' ? readProject(text).project : undefined;
    if (other && other.name === brain.name && isMostlyIn(brain, other)) return true;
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
  if (before.name !== now.name)
    return isMostlyIn(before, now) && !(await hasOtherSource(before, next.path, project));
  return (
    (now.name ?? 'Untitled') !== 'Untitled' || isMostlyIn(before, now) || isMostlyIn(now, before)
  );
}

/** Bindings declare one type, which is named after their brain. */
export function typeIn(bindings: string): string | undefined {
  return /(?:export interface|public static class) (\S+)/.exec(bindings)?.[1];
}
