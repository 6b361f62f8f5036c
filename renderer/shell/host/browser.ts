import { messageOf } from '../../../runtime/brain/problems.js';
import { decodeText, MAX_FILE_BYTES, TOO_LARGE } from '../../../schemas/decode.js';
import type { Reply } from '../../../schemas/host/bridge.js';
import {
  FILE_KINDS,
  IMPORT_EXTENSIONS,
  type FileName,
  type Host,
  type HostMethod,
  type OpenedFile,
  type SaveRequest,
} from '../../../schemas/host/host.js';
import { CALL_ROUTE, TOKEN_HEADER, TOKEN_PARAMETER } from '../../../schemas/host/server-api.js';
import { ask } from '../../ui/dialogs.js';
import { forwarder, servedCalls } from './forward.js';

/** A browser gives no paths, so a file that it opened or saved is saved again as a download. */
function browserFile(name: string): FileName {
  return { path: `browser:${name}`, name };
}

function pickFiles(settings: Pick<HTMLInputElement, 'accept' | 'multiple'>): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...settings });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

function download({ kind, text, suggestedName: name }: SaveRequest): void {
  const content = kind === 'png' ? Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)) : text;
  const href = URL.createObjectURL(new Blob([content], { type: FILE_KINDS[kind].type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function callServer(
  token: string | null,
  method: HostMethod,
  argument: unknown,
): Promise<Reply> {
  if (!token) return { error: 'This needs the desktop app, or switchpoint edit.' };
  const request = {
    method: 'POST',
    headers: { [TOKEN_HEADER]: token },
    body: JSON.stringify({ method, argument }),
  };
  const response = await fetch(CALL_ROUTE, request).catch(() => undefined);
  if (!response)
    return { error: 'switchpoint edit is no longer running. Use Save as to download the project.' };
  return response.ok ? ((await response.json()) as Reply) : { error: await response.text() };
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

export function browserHost(): Host {
  const token = new URLSearchParams(location.hash.slice(1)).get(TOKEN_PARAMETER);
  let served: FileName | undefined;
  let mustAskToClose = false;
  window.addEventListener('beforeunload', (event) => mustAskToClose && event.preventDefault());

  const calls = servedCalls(forwarder((method, argument) => callServer(token, method, argument)));

  async function readServed(): Promise<OpenedFile | null> {
    const file = token ? await calls.initialFile() : null;
    served = file ? { path: file.path, name: file.name } : undefined;
    return file;
  }

  return {
    ...calls,
    // A page has no dialog that gives a path.
    chooseExport: async () => null,
    initialFile: readServed,
    recentFiles: async () => (served ? [served] : []),
    async openFile({ path }) {
      if (path !== undefined) return readServed();
      const [file] = await pickFiles({ accept: '.json', multiple: false });
      return file ? readBrowserFile(file) : null;
    },
    async pickImport() {
      const files = await pickFiles({
        accept: IMPORT_EXTENSIONS.map((each) => `.${each}`).join(),
        multiple: true,
      });
      return Promise.all(files.map(readBrowserFile));
    },
    readInclude: ({ path }) =>
      Promise.reject(
        new Error(
          `A browser cannot look for ${path}. Choose or drop it along with the file that includes it.`,
        ),
      ),
    async saveFile(request) {
      download(request);
      return browserFile(request.suggestedName);
    },
    async askAboutUnsaved({ name }) {
      const buttons = { save: 'Save', discard: "Don't save", cancel: 'Cancel' };
      return (
        (await ask({
          title: `Save the changes to ${name}?`,
          message: "They will be lost if you don't.",
          buttons,
        })) ?? 'cancel'
      );
    },
    readClipboard: async () => navigator.clipboard.readText(),
    writeClipboard: async (text) => navigator.clipboard.writeText(text),
    async setWindowState({ title, hasUnsavedChanges }) {
      document.title = title;
      mustAskToClose = hasUnsavedChanges;
    },
    // The page draws its own menu, and the browser closes its own tabs.
    setMenus: async () => undefined,
    closeWindow: async () => undefined,
  };
}
