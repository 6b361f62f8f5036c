import { clipboard, dialog, nativeTheme, type BrowserWindow } from 'electron';
import { COMMAND_CHANNEL } from '../../schemas/host/bridge.js';
import { CLOSE_COMMAND, type Host, type UnsavedAnswer } from '../../schemas/host/host.js';
import { linkCalls } from '../link/hub.js';
import type { DesktopFiles } from './desktop-files.js';
import { showMenus } from './menus.js';

const UNSAVED_BUTTONS: [UnsavedAnswer, string][] = [
  ['save', 'Save'],
  ['discard', "Don't save"],
  ['cancel', 'Cancel'],
];

async function askAboutUnsaved(window: BrowserWindow, name: string): Promise<UnsavedAnswer> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `Save the changes to ${name}?`,
    detail: "They will be lost if you don't.",
    buttons: UNSAVED_BUTTONS.map(([, label]) => label),
    defaultId: 0,
    cancelId: 2,
  });
  return UNSAVED_BUTTONS[response]?.[0] ?? 'cancel';
}

export function createDesktopHost(
  window: BrowserWindow,
  files: DesktopFiles,
  initialPath: string | undefined,
): Host {
  const runCommand = (id: string): void => window.webContents.send(COMMAND_CHANNEL, id);
  let mustAskToClose = false;

  window.on('close', (event) => {
    if (!mustAskToClose || window.webContents.isCrashed()) return;
    event.preventDefault();
    runCommand(CLOSE_COMMAND);
  });

  return {
    initialFile: async () => (initialPath === undefined ? null : files.read(initialPath)),
    recentFiles: () => files.recentFiles(),
    openFile: ({ path }) => files.open(path),
    pickImport: () => files.pickImport(),
    readInclude: ({ path, from }) => files.readInclude(path, from),
    saveFile: (request) => files.save(request),
    chooseExport: (request) => files.chooseExport(request),
    ...files.projects.calls(),
    ...linkCalls(),
    askAboutUnsaved: ({ name }) => askAboutUnsaved(window, name),
    setMenus: async (menus) => showMenus(menus, runCommand),
    readClipboard: async () => clipboard.readText(),
    writeClipboard: async (text) => clipboard.writeText(text),
    async setWindowState({ title, hasUnsavedChanges, theme }) {
      nativeTheme.themeSource = theme;
      mustAskToClose = hasUnsavedChanges;
      window.setTitle(title);
      window.setDocumentEdited(hasUnsavedChanges);
    },
    async closeWindow() {
      mustAskToClose = false;
      window.close();
    },
  };
}
