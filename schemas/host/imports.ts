/** The files that an import may read, whichever host finds them. */
import { messageOf } from '../../runtime/brain/format/problems.js';
import type { ImportFile } from './host.js';

/** A Godot tree's scripts give the names and properties of the game's own tasks. */
export const GODOT_EXTENSIONS = ['tres', 'tscn', 'gd', 'cs'];

const FOUND_EXTENSIONS = ['xml', 'btproj', 'json', 'b3', 'b3-setting', 'mdsl', ...GODOT_EXTENSIONS];

export const IMPORT_EXTENSIONS = [...FOUND_EXTENSIONS, 'txt'];

/** The names of the files in a folder that are worth reading. */
export const FOUND_NAME = new RegExp(`\\.(${FOUND_EXTENSIONS.join('|')})$`, 'i');

/** No search goes into such a folder. */
export const isPassedOver = (folder: string): boolean =>
  folder.startsWith('.') || folder === 'node_modules';

export const MAX_FOUND_FILES = 10_000;
const MAX_FOUND_BYTES = 256 * 1024 * 1024;

export const FOLDER_TOO_LARGE =
  'The folder has more than 10,000 files or 256 MB that could be trees. Choose one inside it.';

export interface FoundFile {
  path: string;
  name: string;
  size: number;
  read: () => Promise<Pick<ImportFile, 'text' | 'realPath'>>;
}

/** In the order of their paths, so that every system gives the same project. */
export async function readFound(found: FoundFile[]): Promise<ImportFile[]> {
  const bytes = found.reduce((sum, { size }) => sum + size, 0);
  if (found.length > MAX_FOUND_FILES || bytes > MAX_FOUND_BYTES) throw new Error(FOLDER_TOO_LARGE);
  if (found.length === 0) throw new Error('The folder has no file that could be a tree.');
  const order = ({ path }: FoundFile): string => path.replaceAll('\\', '/');
  const files: ImportFile[] = [];
  for (const { path, name, read } of found.toSorted((a, b) => (order(a) < order(b) ? -1 : 1))) {
    const content = await read().catch((error: Error) => ({
      text: '',
      trouble: messageOf(error.cause ?? error),
    }));
    files.push({ path, name, isFound: true, ...content });
  }
  return files;
}
