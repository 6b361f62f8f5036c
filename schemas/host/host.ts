/** All that the editor asks of the desktop app or the browser round it. */

export interface FileName {
  /** Identifies the file to the host. On the desktop it is the full path. */
  path: string;
  name: string;
}

export interface OpenedFile extends FileName {
  text: string;
}

export const FILE_KINDS = {
  project: { title: 'Switchpoint project', extension: 'json', type: 'application/json' },
  brain: { title: 'Switchpoint brain', extension: 'json', type: 'application/json' },
  recording: { title: 'Switchpoint recording', extension: 'json', type: 'application/json' },
  csv: { title: 'CSV table', extension: 'csv', type: 'text/csv' },
  svg: { title: 'SVG picture', extension: 'svg', type: 'image/svg+xml' },
  png: { title: 'PNG picture', extension: 'png', type: 'image/png' },
};

export interface SaveRequest {
  kind: keyof typeof FILE_KINDS;
  /** In base 64 for a PNG. */
  text: string;
  suggestedName: string;
  /** Without it, the host asks where. */
  path?: string;
}

export interface MenuCommand {
  id: string;
  title: string;
  /** Such as `Mod+Shift+S`, where Mod is Ctrl, or Cmd on macOS. */
  shortcut?: string;
  isEnabled: boolean;
  isChecked?: boolean;
}

export interface Menu {
  title: string;
  /** A line is drawn between two groups. */
  groups: MenuCommand[][];
}

export interface WindowState {
  title: string;
  hasUnsavedChanges: boolean;
  theme: 'dark' | 'light';
}

export type UnsavedAnswer = 'save' | 'discard' | 'cancel';

/** A cancelled dialog gives null. A failure rejects with a message for the designer. */
export interface Host {
  /** The file named on the command line. */
  initialFile(): Promise<OpenedFile | null>;
  recentFiles(): Promise<FileName[]>;
  /** Opens a recent file, or without a path asks for one. */
  openFile(request: { path?: string }): Promise<OpenedFile | null>;
  saveFile(request: SaveRequest): Promise<FileName | null>;
  askAboutUnsaved(request: { name: string }): Promise<UnsavedAnswer>;
  readClipboard(): Promise<string>;
  writeClipboard(text: string): Promise<void>;
  setWindowState(state: WindowState): Promise<void>;
  setMenus(menus: Menu[]): Promise<void>;
  /** Closes the window without asking again. */
  closeWindow(): Promise<void>;
}

export type HostMethod = keyof Host;

/** Sent to the editor as a command when a window with unsaved changes is asked to close. */
export const CLOSE_COMMAND = 'window.close';
