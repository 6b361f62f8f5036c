import { clipboard, dialog, nativeTheme, type BrowserWindow } from 'electron';
import { COMMAND_CHANNEL, OPEN_CHANNEL } from '../../schemas/host/bridge.js';
import { CLOSE_COMMAND, type Host } from '../../schemas/host/host.js';
import { unsavedQuestion, type UnsavedAnswer } from '../../schemas/host/unsaved.js';
import { linkCalls } from '../link/calls.js';
import type { DesktopFiles } from './desktop-files.js';
import { showMenus } from './menus.js';
import type { SystemRequests } from './system-requests.js';

async function askAboutUnsaved(window: BrowserWindow, name: string): Promise<UnsavedAnswer> {
  const { title, message, buttons } = unsavedQuestion(name);
  const answers = Object.keys(buttons) as UnsavedAnswer[];
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: title,
    detail: message,
    buttons: Object.values(buttons),
    defaultId: answers.indexOf('save'),
    cancelId: answers.indexOf('cancel'),
  });
  return answers[response] ?? 'cancel';
}

export function createDesktopHost(
  window: BrowserWindow,
  files: DesktopFiles,
  requests: SystemRequests,
): Host {
  const runCommand = (id: string): void => window.webContents.send(COMMAND_CHANNEL, id);
  const openInPage = (path: string): void => {
    files.offer(path);
    window.webContents.send(OPEN_CHANNEL, path);
  };
  const projects = files.projects.calls();
  let isUnsaved = false;
  /** The recovery draft lags an undo, so the page must clear it before it closes. */
  let draftId: string | undefined;

  window.on('close', (event) => {
    if ((!isUnsaved && draftId === undefined) || window.webContents.isCrashed()) return;
    event.preventDefault();
    runCommand(CLOSE_COMMAND);
  });

  return {
    async initialFile() {
      const path = requests.connect(openInPage);
      return path === undefined ? null : files.read(path);
    },
    recentFiles: () => files.recentFiles(),
    openFile: ({ path }) => files.open(path),
    pickImport: ({ isFolder }) => files.pickImport(isFolder),
    pickSheet: () => files.pickSheet(),
    readInclude: ({ path, from }) => files.readInclude(path, from),
    saveFile: (request) => files.save(request),
    chooseExport: (request) => files.chooseExport(request),
    chooseGame: ({ project }) => files.chooseGame(project),
    chooseLibrary: (project) => files.chooseLibrary(project),
    chooseMap: (project) => files.chooseMap(project),
    ...projects,
    keepDraft(draft) {
      draftId = draft.id;
      return projects.keepDraft(draft);
    },
    async discardDraft(id) {
      await projects.discardDraft(id);
      if (id === draftId) draftId = undefined;
    },
    ...linkCalls(),
    askAboutUnsaved: ({ name }) => askAboutUnsaved(window, name),
    setMenus: async (menus) => showMenus(menus, runCommand),
    readClipboard: async () => clipboard.readText(),
    writeClipboard: async (text) => clipboard.writeText(text),
    async setWindowState({ title, hasUnsavedChanges, theme }) {
      nativeTheme.themeSource = theme;
      isUnsaved = hasUnsavedChanges;
      window.setTitle(title);
      window.setDocumentEdited(hasUnsavedChanges);
    },
    async closeWindow() {
      isUnsaved = false;
      draftId = undefined;
      window.close();
    },
  };
}
