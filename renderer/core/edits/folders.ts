/** The Project panel's folders. They group things for people, and change no name. */
import { own } from '../../../runtime/brain/format/own.js';
import type { NamedSection } from '../../../schemas/format/names.js';
import type { Project } from '../../../schemas/format/project.js';
import { writePart } from '../../../schemas/libraries/split.js';

export const FOLDERS = ['editor', 'folders'];

export function folderOf(
  project: Project,
  section: NamedSection,
  name: string,
): string | undefined {
  return own(project.editor?.folders?.[section], name)?.trim() || undefined;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** In the order of the alphabet, each with those of `names` that it holds. */
export function foldersAmong(
  project: Project,
  section: NamedSection,
  names = Object.keys(project[section] ?? {}),
): [folder: string, names: string[]][] {
  const folders = new Map<string, string[]>();
  for (const name of names) {
    const folder = folderOf(project, section, name);
    if (folder === undefined) continue;
    if (!folders.has(folder)) folders.set(folder, []);
    folders.get(folder)!.push(name);
  }
  return [...folders].sort(([one], [other]) => byName(one, other));
}

/** Without a folder, it takes them out of theirs. */
export function putInFolder(
  draft: Project,
  section: NamedSection,
  names: string[],
  folder: string | undefined,
): void {
  for (const name of names) writePart(draft, [...FOLDERS, section, name], folder);
}
