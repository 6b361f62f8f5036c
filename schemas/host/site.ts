/**
 * Files as the static site knows them. A browser gives a handle to a file or a folder, and never
 * says where it is. So each is a root of its own, under a path that is made up.
 */
import {
  isOnDisk,
  type FileName,
  type LinkHost,
  type SavedFile,
  type SaveRequest,
  type ServedHost,
} from './host.js';

/** The site's page has a `meta` of this name, with the address of the worker for files. */
export const FILES_META = 'switchpoint-files';

/** A path that climbs out of a root must meet no other root, and not be cut short at the top. */
const DEPTH = 12;
const MADE_UP = String.raw`(?:/@[a-z\d]{6})+`;
const ROOT = new RegExp(`^${MADE_UP}/[^/]+`);

/** `id` is six random letters. */
export const rootPath = (id: string, name: string): string => `${`/@${id}`.repeat(DEPTH)}/${name}`;

/** Nothing for a path of the desktop's, or one that starts from a project. */
export const rootOf = (path: string): string | undefined => ROOT.exec(path)?.[0];

/** Leaves out the made-up part of each path in a text. */
export const withPlainPaths = (text: string): string =>
  text.replace(new RegExp(`${MADE_UP}/?`, 'g'), '');

/** A file that a browser picked by itself can be saved, but nothing beside it can be reached. */
export function isInFolder(file: FileName | undefined): file is Required<FileName> {
  return isOnDisk(file) && rootOf(file.path) !== file.path;
}

export type DraftCall = 'keepDraft' | 'discardDraft' | 'abandonedDrafts';

/** What the worker does. `Handle` is the browser's, of a file or a folder. */
export interface SiteFiles<Handle> extends Omit<
  ServedHost,
  keyof LinkHost | DraftCall | 'initialFile'
> {
  mount(roots: [path: string, handle: Handle][]): Promise<void>;
  /** A browser empties the file that is chosen in its Save dialog, so this comes before that. */
  holdOpenFiles(): Promise<void>;
  saveAt(path: string, request: SaveRequest): Promise<SavedFile>;
  copyBackups(from: string, to: string): Promise<void>;
  projectsIn(folder: string): Promise<FileName[]>;
  /** The path from the project's folder, if both are under one root. */
  wayToGame(project: string | undefined, folder: string): Promise<string>;
}
