import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { isSwitchpointText } from '../../schemas/files/sniff.js';
import {
  FILE_KINDS,
  SHEET_EXTENSIONS,
  type FileName,
  type Host,
  type ImportFile,
  type OpenedFile,
  type SavedFile,
  type SaveRequest,
} from '../../schemas/host/host.js';
import { IMPORT_EXTENSIONS } from '../../schemas/host/imports.js';
import { MAP_EXTENSIONS } from '../../schemas/levels/model/file-kinds.js';
import { refuseWorkbook } from '../../schemas/numbers/grid.js';
import { readImport } from '../files/imports.js';
import { readInclude } from '../files/includes.js';
import { entryFor } from '../files/libraries.js';
import { writeOutputs } from '../files/outputs.js';
import { Projects } from '../files/projects.js';
import { pathFrom, realPath, wayTo } from '../files/real-path.js';
import { fileName, readTextFile } from '../files/text-files.js';
import { RecentFiles } from './recent-files.js';

/** It may be on a drive that is not there, as under OneDrive or folder redirection. */
function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return homedir();
  }
}

/** Opens and saves for the page, which can reach only files that the designer has chosen. */
export class DesktopFiles {
  private readonly recent = new RecentFiles(join(app.getPath('userData'), 'recent-files.json'));
  readonly projects = new Projects(app.getPath('userData'));
  private readonly imported = new Set<string>();
  private readonly offered = new Set<string>();
  private folder = documentsFolder();

  constructor(private readonly window: BrowserWindow) {}

  async recentFiles(): Promise<FileName[]> {
    return (await this.recent.list()).map(fileName);
  }

  async read(path: string): Promise<OpenedFile> {
    const file = await readTextFile(path);
    await this.admit(file);
    return file;
  }

  /** What is dropped or picked for import may be a project after all. */
  async readChosen(path: string): Promise<ImportFile[]> {
    const files = await readImport(path);
    for (const file of files) await this.admit(file);
    return files;
  }

  async pickImport(isFolder: boolean): Promise<ImportFile[]> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: isFolder ? 'Import a folder' : 'Import',
      defaultPath: this.folder,
      // Windows and Linux have no dialog that takes both.
      properties: isFolder ? ['openDirectory'] : ['openFile', 'multiSelections'],
      filters: isFolder
        ? []
        : [
            { name: "Other tools' trees", extensions: IMPORT_EXTENSIONS },
            { name: 'All files', extensions: ['*'] },
          ],
    });
    const files: ImportFile[][] = [];
    for (const path of filePaths) files.push(await this.readChosen(path));
    return files.flat();
  }

  async pickSheet(): Promise<OpenedFile | null> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: 'Apply a sheet',
      defaultPath: this.folder,
      properties: ['openFile'],
      filters: [
        { name: FILE_KINDS.csv.title, extensions: SHEET_EXTENSIONS },
        { name: 'All files', extensions: ['*'] },
      ],
    });
    const [path] = filePaths;
    if (path === undefined) return null;
    refuseWorkbook(basename(path));
    return readTextFile(path);
  }

  async readInclude(path: string, from: string): Promise<OpenedFile> {
    if (!this.imported.has(from)) throw new Error(`${from} is not being imported.`);
    const file = await readInclude(path, from);
    this.imported.add(file.path);
    return { ...fileName(file.path), text: file.text };
  }

  /** Lets the page open a file that the designer chose outside the app. */
  offer(path: string): void {
    this.offered.add(path);
  }

  async open(path: string | undefined): Promise<OpenedFile | null> {
    if (path !== undefined) {
      if (this.offered.has(path) || (await this.recent.list()).includes(path))
        return this.read(path);
      if (this.projects.isAllowed(path)) return this.read(await this.projects.unlinked(path));
      throw new Error(`${path} is no longer there.`);
    }
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.folder,
      properties: ['openFile'],
      filters: [{ name: 'Switchpoint projects, brains and recordings', extensions: ['json'] }],
    });
    return filePaths[0] === undefined ? null : this.read(filePaths[0]);
  }

  async save(request: SaveRequest): Promise<SavedFile | null> {
    const path = await this.askWhere(request);
    if (!path) return null;
    if (request.kind === 'project') {
      const file = await this.projects.writeAs(path, request);
      await this.remember(path);
      return file;
    }
    const { kind, text } = request;
    const content = kind === 'png' ? Buffer.from(text, 'base64') : text;
    // The system's dialog has asked before giving the name of a file that exists.
    await writeOutputs([{ kind, path, content, mayReplace: 'all but a project' }]);
    return fileName(path);
  }

  async chooseExport({
    project,
    game = '',
    kind,
    path,
  }: Parameters<Host['chooseExport']>[0]): Promise<string | null> {
    const folder = pathFrom(dirname(this.projects.checked(project)), game);
    const chosen = await this.askWhere(
      { kind, suggestedName: path },
      dirname(pathFrom(folder, path)),
    );
    return chosen ? wayTo(folder, chosen) : null;
  }

  async chooseGame(project: string | undefined): Promise<string | null> {
    const from = project === undefined ? undefined : dirname(this.projects.checked(project));
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: "Choose the game's folder",
      defaultPath: from ?? this.folder,
      properties: ['openDirectory'],
    });
    const [folder] = filePaths;
    if (folder === undefined) return null;
    if (from !== undefined) return wayTo(from, folder);
    this.projects.allowGame(folder);
    return folder;
  }

  chooseLibrary(project: string): Promise<string | null> {
    const { title: name, extension } = FILE_KINDS.project;
    return this.chooseFrom(project, 'Choose a library', { name, extensions: [extension] });
  }

  chooseMap(project: string): Promise<string | null> {
    const filter = { name: 'Tiled maps and LDtk projects', extensions: MAP_EXTENSIONS };
    return this.chooseFrom(project, 'Import a level', filter);
  }

  /** Gives the file's path from the project's folder. */
  private async chooseFrom(
    project: string,
    title: string,
    filter: FileFilter,
  ): Promise<string | null> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title,
      defaultPath: dirname(this.projects.checked(project)),
      properties: ['openFile'],
      filters: [filter],
    });
    return filePaths[0] === undefined ? null : entryFor(project, await realPath(filePaths[0]));
  }

  private async askWhere(
    { kind, suggestedName }: Omit<SaveRequest, 'text'>,
    folder = this.folder,
  ): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title: kind === 'project' ? 'Save project' : `Export ${FILE_KINDS[kind].title}`,
      defaultPath: join(folder, basename(suggestedName)),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
      filters: [{ name: FILE_KINDS[kind].title, extensions: [FILE_KINDS[kind].extension] }],
    });
    return canceled ? undefined : filePath;
  }

  private async admit({ path, text, isFound }: ImportFile): Promise<void> {
    if (!isSwitchpointText(text)) this.imported.add(path);
    else if (!isFound) await this.remember(path);
  }

  private async remember(path: string): Promise<void> {
    this.projects.allow(path);
    this.folder = dirname(path);
    await this.recent.add(path);
  }
}
