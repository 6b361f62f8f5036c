import type { Reply } from '../../../schemas/host/bridge.js';
import {
  SHEET_EXTENSIONS,
  type FileName,
  type Host,
  type HostMethod,
  type OpenedFile,
} from '../../../schemas/host/host.js';
import { IMPORT_EXTENSIONS } from '../../../schemas/host/imports.js';
import {
  ALL_SAVED,
  CALL_ROUTE,
  DRAFT_PARAMETER,
  PAGE_ROUTE,
  TOKEN_HEADER,
  TOKEN_PARAMETER,
  UNSAVED,
} from '../../../schemas/host/server-api.js';
import { unsavedQuestion } from '../../../schemas/host/unsaved.js';
import { refuseWorkbook } from '../../../schemas/numbers/grid.js';
import { ask } from '../../ui/dialogs.js';
import { download, pickFiles, readBrowserFile, readImports } from './browser-files.js';
import { forwarder, servedCalls } from './forward.js';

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

/**
 * Opens a socket that tells the server this page is open. Returns a function that reports whether
 * there is unsaved work.
 */
function announcePage(token: string, draftId: string): (isUnsaved: boolean) => void {
  const query = new URLSearchParams({ [TOKEN_PARAMETER]: token, [DRAFT_PARAMETER]: draftId });
  const socket = new WebSocket(`ws://${location.host}${PAGE_ROUTE}?${query}`);
  return (isUnsaved) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(isUnsaved ? UNSAVED : ALL_SAVED);
  };
}

const accepting = (extensions: string[]): string => extensions.map((each) => `.${each}`).join();

export function browserHost(draftId: string): Host {
  const token = new URLSearchParams(location.hash.slice(1)).get(TOKEN_PARAMETER);
  let served: FileName | undefined;
  const tellServer = token ? announcePage(token, draftId) : undefined;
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
    chooseGame: async () => null,
    chooseLibrary: async () => null,
    chooseMap: async () => null,
    initialFile: readServed,
    recentFiles: async () => (served ? [served] : []),
    async openFile({ path }) {
      if (path !== undefined) return calls.openProject(path);
      const [file] = await pickFiles({ accept: '.json', multiple: false });
      return file ? readBrowserFile(file) : null;
    },
    async pickImport({ isFolder }) {
      const files = await pickFiles(
        isFolder
          ? { webkitdirectory: true }
          : { accept: accepting(IMPORT_EXTENSIONS), multiple: true },
      );
      return readImports(files.map((file) => ({ file, path: file.webkitRelativePath })));
    },
    async pickSheet() {
      const [file] = await pickFiles({ accept: accepting(SHEET_EXTENSIONS), multiple: false });
      if (!file) return null;
      refuseWorkbook(file.name);
      return readBrowserFile(file);
    },
    readInclude: ({ path }) =>
      Promise.reject(
        new Error(
          `A browser cannot look for ${path}. Choose or drop it along with the file that includes it.`,
        ),
      ),
    saveFile: async (request) => download(request),
    askAboutUnsaved: async ({ name }) => (await ask(unsavedQuestion(name))) ?? 'cancel',
    readClipboard: async () => navigator.clipboard.readText(),
    writeClipboard: async (text) => navigator.clipboard.writeText(text),
    async setWindowState({ title, hasUnsavedChanges }) {
      document.title = title;
      mustAskToClose = hasUnsavedChanges;
      tellServer?.(hasUnsavedChanges);
    },
    // The page draws its own menu, and the browser closes its own tabs.
    setMenus: async () => undefined,
    closeWindow: async () => undefined,
  };
}
