import { decodeText } from '../../../schemas/decode.js';
import type { Reply } from '../../../schemas/host/bridge.js';
import {
  FILE_KINDS,
  type FileName,
  type Host,
  type OpenedFile,
  type SaveRequest,
} from '../../../schemas/host/host.js';
import {
  CALL_ROUTE,
  FILE_ROUTE,
  TOKEN_HEADER,
  TOKEN_PARAMETER,
} from '../../../schemas/host/server-api.js';
import { ask } from '../../ui/dialogs.js';
import { forwarder, servedCalls } from './forward.js';

export const BROWSER_PATH = 'browser:';

/** A browser gives no paths, so a file that it opened or saved is saved again as a download. */
function browserFile(name: string): FileName {
  return { path: BROWSER_PATH + name, name };
}

function pickFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0]));
    input.addEventListener('cancel', () => resolve(undefined));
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
  token: string,
  init: RequestInit = {},
  route = FILE_ROUTE,
): Promise<Response> {
  const response = await fetch(route, { ...init, headers: { [TOKEN_HEADER]: token } }).catch(() => {
    throw new Error('switchpoint edit is no longer running. Use Save as to download the project.');
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export function browserHost(): Host {
  const token = new URLSearchParams(location.hash.slice(1)).get(TOKEN_PARAMETER);
  let served: FileName | undefined;
  let mustAskToClose = false;
  window.addEventListener('beforeunload', (event) => mustAskToClose && event.preventDefault());

  async function readServed(): Promise<OpenedFile | null> {
    const file = token ? ((await (await callServer(token)).json()) as OpenedFile | null) : null;
    served = file ? { path: file.path, name: file.name } : undefined;
    return file;
  }

  const forward = forwarder(async (method, argument) => {
    if (!token) return { error: 'This needs the desktop app, or switchpoint edit.' };
    const response = await callServer(
      token,
      { method: 'POST', body: JSON.stringify({ method, argument }) },
      CALL_ROUTE,
    );
    return (await response.json()) as Reply;
  });

  return {
    ...servedCalls(forward),
    // A page has no dialog that gives a path.
    chooseExport: async () => null,
    initialFile: readServed,
    recentFiles: async () => (served ? [served] : []),
    async openFile({ path }) {
      if (path !== undefined) return readServed();
      const file = await pickFile();
      return file
        ? { ...browserFile(file.name), text: decodeText(new Uint8Array(await file.arrayBuffer())) }
        : null;
    },
    async saveFile(request) {
      const { path, text, suggestedName } = request;
      if (token && served && path === served.path) {
        await callServer(token, { method: 'PUT', body: text });
        return served;
      }
      download(request);
      return browserFile(suggestedName);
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
