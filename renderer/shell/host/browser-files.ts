/** Files as a page reaches them by itself: picked, dropped or downloaded. */
import { fromEvent, type FileWithPath } from 'file-selector';
import { partition } from 'remeda';
import { messageOf } from '../../../runtime/brain/format/problems.js';
import { decodeText, MAX_FILE_BYTES, TOO_LARGE } from '../../../schemas/files/decode.js';
import { refuseUnopenable } from '../../../schemas/files/openable.js';
import {
  FILE_KINDS,
  type FileName,
  type ImportFile,
  type OpenedFile,
  type SaveRequest,
} from '../../../schemas/host/host.js';
import { FOUND_NAME, isPassedOver, readFound } from '../../../schemas/host/imports.js';

/** A browser gives no paths, so a file that it opened or saved is saved again as a download. */
function browserFile(name: string): FileName {
  return { path: name, name };
}

export function pickFiles(
  settings: Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>>,
): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...settings });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

export function download({ kind, text, suggestedName: name }: SaveRequest): FileName {
  refuseUnopenable(kind, text);
  const content = kind === 'png' ? Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)) : text;
  const href = URL.createObjectURL(new Blob([content], { type: FILE_KINDS[kind].type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return browserFile(name);
}

export async function readBrowserFile(file: File): Promise<OpenedFile> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error(TOO_LARGE);
    return {
      ...browserFile(file.name),
      text: decodeText(new Uint8Array(await file.arrayBuffer())),
    };
  } catch (error) {
    throw new Error(`Cannot read ${file.name}. ${messageOf(error)}`, { cause: error });
  }
}

/** A file in a folder has the path from that folder's name down. */
export async function readImports(files: { file: File; path: string }[]): Promise<ImportFile[]> {
  const [inFolders, chosen] = partition(files, ({ path }) => path.includes('/'));
  const found = inFolders
    .filter(({ path }) => FOUND_NAME.test(path) && !path.split('/').slice(1, -1).some(isPassedOver))
    .map(({ file, path }) => ({
      path,
      name: file.name,
      size: file.size,
      read: async () => ({ text: (await readBrowserFile(file)).text }),
    }));
  return [
    ...(await Promise.all(chosen.map(({ file }) => readBrowserFile(file)))),
    ...(inFolders.length > 0 ? await readFound(found) : []),
  ];
}

export function takeDropped(event: DragEvent): () => Promise<ImportFile[]> {
  const dropped = fromEvent(event) as Promise<FileWithPath[]>;
  return async () =>
    readImports(
      (await dropped).map((file) => ({ file, path: file.relativePath.replace(/^\.?\//, '') })),
    );
}
