import { app, dialog, type BrowserWindow } from 'electron';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import {
  FILE_KINDS,
  type FileName,
  type Host,
  type OpenedFile,
  type SaveRequest,
} from '../../schemas/host/host.js';
import { Projects } from '../files/projects.js';
import { fileName, holdsProject, readTextFile, writeTextFile } from '../files/text-files.js';
import { RecentFiles } from './recent-files.js';

/** Opens and saves for the page, which can reach only files that the designer has chosen. */
export class DesktopFiles {
  private readonly recent = new RecentFiles(join(app.getPath('userData'), 'recent-files.json'));
  readonly projects = new Projects(app.getPath('userData'));
  private folder = app.getPath('documents');

  constructor(private readonly window: BrowserWindow) {}

  async recentFiles(): Promise<FileName[]> {
    return (await this.recent.list()).map(fileName);
  }

  async read(path: string): Promise<OpenedFile> {
    const file = await readTextFile(path);
    await this.remember(path);
    return file;
  }

  async open(path: string | undefined): Promise<OpenedFile | null> {
    if (path !== undefined) {
      if ((await this.recent.list()).includes(path)) return this.read(path);
      throw new Error(`${path} is no longer there.`);
    }
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.folder,
      properties: ['openFile'],
      filters: [{ name: 'Switchpoint projects, brains and recordings', extensions: ['json'] }],
    });
    return filePaths[0] === undefined ? null : this.read(filePaths[0]);
  }

  async save(request: SaveRequest): Promise<FileName | null> {
    const path = await this.askWhere(request);
    if (!path) return null;
    if (request.kind === 'project') {
      const file = await this.projects.write(path, request.text);
      await this.remember(path);
      return file;
    }
    if (await holdsProject(path))
      throw new Error(`${path} is a project, and would be lost. Choose another name.`);
    await writeTextFile(path, request.text, request.kind === 'png' ? 'base64' : 'utf8');
    return fileName(path);
  }

  async chooseExport({
    project,
    kind,
    path,
  }: Parameters<Host['chooseExport']>[0]): Promise<string | null> {
    this.projects.checked(project);
    const chosen = await this.askWhere(
      { kind, suggestedName: path },
      dirname(resolve(dirname(project), path)),
    );
    return chosen ? relative(dirname(project), chosen).replaceAll(sep, '/') : null;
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

  private async remember(path: string): Promise<void> {
    this.projects.allow(path);
    this.folder = dirname(path);
    await this.recent.add(path);
  }
}
