/// <reference types="wicg-file-system-access" />
/** Finds the handle at a path, and fails with the codes that Node would give. */
import { basename, dirname } from 'pathe';
import { rootOf } from '../../../schemas/host/site.js';

const CODES: Record<string, string> = {
  NotFoundError: 'ENOENT',
  TypeMismatchError: 'ENOTDIR',
  NoModificationAllowedError: 'EACCES',
  QuotaExceededError: 'ENOSPC',
};

const OUTSIDE =
  'It is outside the folder that this browser was given. Choose one that holds both, with File › Open a folder.';
export const NOT_ALLOWED = 'The browser has no permission for it. Try again, and allow it.';

export const roots = new Map<string, FileSystemHandleUnion>();

export const failure = (code: string): Error => Object.assign(new Error(code), { code });

export function rethrow(error: Error): never {
  if (error.name === 'NotAllowedError') throw new Error(NOT_ALLOWED, { cause: error });
  const code = CODES[error.name];
  throw code ? failure(code) : new Error(error.message, { cause: error });
}

/** The made-up folders above a root. They are there, but cannot be listed. */
export const isAboveRoot = (path: string): boolean =>
  path === '/' || [...roots.keys()].some((root) => root.startsWith(`${path}/`));

/** The handle of a folder that has been deleted fails as a search for it would. */
const folders = new Map<string, FileSystemDirectoryHandle>();

export function mount(path: string, handle: FileSystemHandleUnion): void {
  roots.set(path, handle);
  folders.clear();
}

function rootAt(path: string): FileSystemHandleUnion | undefined {
  if (!roots.has(rootOf(path) ?? '')) throw new Error(OUTSIDE);
  return roots.get(path);
}

export async function folderAt(path: string, create = false): Promise<FileSystemDirectoryHandle> {
  const known = rootAt(path) ?? (create ? undefined : folders.get(path));
  if (known?.kind === 'file') throw failure('ENOTDIR');
  if (known) return known;
  const above = await folderAt(dirname(path), create);
  const folder = await above.getDirectoryHandle(basename(path), { create }).catch(rethrow);
  folders.set(path, folder);
  return folder;
}

export async function fileAt(path: string, create = false): Promise<FileSystemFileHandle> {
  const root = rootAt(path);
  if (root?.kind === 'directory') throw failure('EISDIR');
  if (root) return root;
  return (await folderAt(dirname(path)))
    .getFileHandle(basename(path), { create })
    .catch((error: Error) =>
      error.name === 'TypeMismatchError' ? Promise.reject(failure('EISDIR')) : rethrow(error),
    );
}

export async function contentOf(path: string): Promise<File> {
  return (await fileAt(path)).getFile().catch(rethrow);
}
