/** All that the editor asks of the desktop app or the browser round it. */
import type { EditorMessage } from '../../runtime/link/protocol.js';
import type { ExportReport, Game } from '../export/engines.js';
import type { ExportedFile } from '../export/files.js';
import type { Draft } from './draft.js';
import type { LinkEvent, LinkSettings } from './link.js';
import type { UnsavedAnswer } from './unsaved.js';

export interface FileName {
  /** Identifies the file to the host. On the desktop it is the full path. */
  path: string;
  name: string;
  /** Tells its content, as last read or written, from any other. */
  revision?: string;
}

export interface OpenedFile extends FileName {
  text: string;
}

export interface ImportFile extends OpenedFile {
  /** The path without links, where that differs. */
  realPath?: string;
  /** It was in a folder, and not chosen itself, so it may be any kind of file. */
  isFound?: boolean;
  /** Why a file in a folder has no text. */
  trouble?: string;
}

/** The revision of a file that is not there. */
export const GONE = '';

export interface ProjectWrite {
  path: string;
  text: string;
  /** The one that it replaces. */
  revision: string;
  /** The editor never loaded that revision, so it is replaced only once it is in a backup. */
  isTheirs?: boolean;
}

export interface SavedFile extends FileName {
  /** Why this version is in no backup. */
  backupTrouble?: string;
  /** For each of the request's `libraries`, the way to it from where the project now is. */
  libraries?: string[];
  /** Likewise for its `exports`. */
  exports?: string[];
  /** What the notice adds. */
  remark?: string;
}

/** Its name is the way to it from the open project's folder. */
export interface FoundProject extends FileName {
  /** The paths of the files that it includes itself. */
  includes: string[];
}

export interface FoundProjects {
  projects: FoundProject[];
  /** The repository is too large to search whole. */
  isCutShort: boolean;
}

export interface FoundMaps {
  /** Their paths from the project's folder. */
  maps: string[];
  isCutShort: boolean;
}

export const SHEET_EXTENSIONS = ['csv', 'tsv', 'txt'];

export const FILE_KINDS = {
  project: { title: 'Switchpoint project', extension: 'json', type: 'application/json' },
  brain: { title: 'Switchpoint brain', extension: 'json', type: 'application/json' },
  recording: { title: 'Switchpoint recording', extension: 'json', type: 'application/json' },
  typescript: { title: 'TypeScript bindings', extension: 'ts', type: 'text/plain' },
  csharp: { title: 'C# bindings', extension: 'cs', type: 'text/plain' },
  gdscript: { title: 'GDScript constants', extension: 'gd', type: 'text/plain' },
  csv: { title: 'CSV table', extension: 'csv', type: 'text/csv' },
  svg: { title: 'SVG picture', extension: 'svg', type: 'image/svg+xml' },
  png: { title: 'PNG picture', extension: 'png', type: 'image/png' },
};

export interface SaveRequest {
  kind: keyof typeof FILE_KINDS;
  /** In base 64 for a PNG. */
  text: string;
  suggestedName: string;
  /** The file that a project was in, and the paths that lead from there to its libraries and maps, and its exports. */
  from?: { path: string; libraries: string[]; exports?: string[] };
}

export interface ExportRequest {
  /** A project that is in no file can go only into a game that `chooseGame` gave. */
  project?: string;
  game?: Game;
  /** Their paths start from the game's folder, or else the project's. */
  files: ExportedFile[];
  /** Another project's export, that is. */
  mayReplace?: boolean;
  /** Checks all and reports, but writes nothing. */
  isPreview?: boolean;
}

export type MovedFile = Pick<ExportedFile, 'kind' | 'path'>;

/** Nothing was written, since a file is another project's export or the game has it elsewhere. */
export interface ExportRefusal {
  conflict: string;
  moved?: MovedFile[];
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

export interface LinkHost {
  /** Listens for games, in place of any earlier link. */
  startLink(settings: LinkSettings): Promise<void>;
  stopLink(): Promise<void>;
  /** Waits a while for news. Null once the link is off. */
  readLink(): Promise<LinkEvent[] | null>;
  sendToGame(request: { game: number; message: EditorMessage }): Promise<void>;
}

/** What `switchpoint edit` does for a browser, as the desktop app does. A path must be one that the host gave. */
export interface ServedHost extends LinkHost {
  /** The file that the editor was started with. */
  initialFile(): Promise<OpenedFile | null>;
  /** Writes all or none. Gives null if one is no longer of its revision. */
  saveProjects(files: ProjectWrite[]): Promise<SavedFile[] | null>;
  /**
   * The project that an entry of `include` leads to, which can then be reached too. `from` is the
   * file that has the entry. It and the answer's path are `OWN` for `project` itself.
   */
  readLibrary(request: { project: string; from: string; entry: string }): Promise<OpenedFile>;
  /** The other projects in its repository. */
  findProjects(project: string): Promise<FoundProjects>;
  /**
   * A map, by its path from the project, or a file that a map names. `from` is then a path that
   * this call gave. It reads only Tiled's and LDtk's files.
   */
  readMap(request: { project: string; from?: string; entry: string }): Promise<OpenedFile>;
  /** The maps in its repository. */
  findMaps(project: string): Promise<FoundMaps>;
  /** Writes an empty project where that entry of `include` would lead. It replaces nothing. */
  createLibrary(request: { project: string; entry: string }): Promise<void>;
  /** Makes a project that can be reached the open one, which it must be to have libraries read. */
  openProject(path: string): Promise<OpenedFile>;
  rereadProject(path: string): Promise<OpenedFile>;
  revisionsOnDisk(paths: string[]): Promise<string[]>;
  writeExports(request: ExportRequest): Promise<ExportReport | ExportRefusal>;
  /** Their times, the newest first. */
  listBackups(path: string): Promise<number[]>;
  readBackup(request: { path: string; time: number }): Promise<string>;
  /** For a version that a change on disk would leave in no file. */
  keepBackup(request: { path: string; text: string }): Promise<void>;
  keepDraft(draft: Draft): Promise<void>;
  discardDraft(id: string): Promise<void>;
  /** Those that no running editor or open page has. */
  abandonedDrafts(): Promise<Draft[]>;
}

/** A cancelled dialog gives null. A failure rejects with a message for the designer. */
export interface Host extends ServedHost {
  recentFiles(): Promise<FileName[]>;
  /** Opens a recent file, a library or one that the system asked for. Without a path, it asks. */
  openFile(request: { path?: string }): Promise<OpenedFile | null>;
  /** Asks for another tool's files, or for a folder of them. */
  pickImport(request: { isFolder: boolean }): Promise<ImportFile[]>;
  /** Asks for a sheet of numbers. */
  pickSheet(): Promise<OpenedFile | null>;
  /** `from` is a file that was picked, dropped or included before. `path` may start with `res://`. */
  readInclude(request: { path: string; from: string }): Promise<OpenedFile>;
  /** Asks where. */
  saveFile(request: SaveRequest): Promise<SavedFile | null>;
  /** Asks where an export should go. Returns the path from the game's folder, or else the project's. */
  chooseExport(request: {
    project: string;
    game?: string;
    kind: ExportedFile['kind'];
    path: string;
  }): Promise<string | null>;
  /** Asks for a game's folder. Returns its path from the project's folder, or else its whole path. */
  chooseGame(request: { project?: string }): Promise<string | null>;
  /** Asks for a project to include. Returns the path from this project's folder. */
  chooseLibrary(project: string): Promise<string | null>;
  /** Asks for a Tiled or LDtk file, and returns its path likewise. */
  chooseMap(project: string): Promise<string | null>;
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

/** A file that a browser picked or downloaded is not: it cannot be reached again. */
export function isOnDisk(file: FileName | undefined): file is Required<FileName> {
  return file?.revision !== undefined;
}
