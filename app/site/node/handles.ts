/// <reference types="wicg-file-system-access" />
/** Finds the handle at a path, and fails with the codes that Node would give. */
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

function split(path: string): [root: FileSystemHandleUnion, names: string[]] {
  const start = rootOf(path) ?? '';
  const root = roots.get(start);
  if (!root) throw new Error(OUTSIDE);
  return [root, path.slice(start.length).split('/').filter(Boolean)];
}

async function descend(
  root: FileSystemHandleUnion,
  names: string[],
  create = false,
): Promise<FileSystemDirectoryHandle> {
  if (root.kind === 'file') throw failure('ENOTDIR');
  let folder = root;
  for (const name of names)
    folder = await folder.getDirectoryHandle(name, { create }).catch(rethrow);
  return folder;
}

export async function folderAt(path: string, create = false): Promise<FileSystemDirectoryHandle> {
  return descend(...split(path), create);
}

export async function fileAt(path: string, create = false): Promise<FileSystemFileHandle> {
  const [root, names] = split(path);
  const name = names.pop();
  if (name === undefined) {
    if (root.kind === 'file') return root;
    throw failure('EISDIR');
  }
  return (await descend(root, names))
    .getFileHandle(name, { create })
    .catch((error: Error) =>
      error.name === 'TypeMismatchError' ? Promise.reject(failure('EISDIR')) : rethrow(error),
    );
}

export async function contentOf(path: string): Promise<File> {
  return (await fileAt(path)).getFile().catch(rethrow);
}
