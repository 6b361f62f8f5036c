import { createStore, type StoreApi } from 'zustand';
import type { FileName, Host, ImportFile } from '../../../schemas/host/host.js';
import type { DocumentSource } from '../document/document.js';
import { SessionWorker } from '../run/session-worker.js';
import { MENU_TITLES, type Command, type CommandMenu } from './command.js';
import { Editor } from './editor.js';
import type { Feature } from './feature.js';
import type { Panels } from './panels.js';
import { StateOwner } from './scope.js';

/** How the site reaches more than single files. A cancelled dialog gives null. */
export interface Folders {
  /** Rejects unless the designer lets the page read and write these. */
  permit(paths: string[]): Promise<void>;
  /** Asks for the folder of a file that was picked by itself. Returns the file's path in it. */
  chooseFor(path: string): Promise<string | null>;
  /** The same without asking, if such a folder has been chosen. Otherwise the path stays. */
  locate(path: string): Promise<string>;
  /** The path from the project's folder, if one chosen folder holds both. Otherwise it stays. */
  wayToGame(project: string | undefined, game: string): Promise<string>;
  /** Asks for a folder, and lists its projects. */
  browse(): Promise<FileName[] | null>;
}

/** The system as the page sees it. */
export interface PageHost extends Host {
  isDesktop: boolean;
  /** The static site, which has no program on the designer's computer. */
  isSite?: boolean;
  /** Only on the site, and only in a browser that gives real files. */
  folders?: Folders;
  /** The name under which the host keeps this page's unsaved work. */
  draftId: string;
  /** A drop's files can be taken only during its event. Gives the way to read them later. */
  takeDropped: (event: DragEvent) => () => Promise<ImportFile[]>;
}

export interface WorkbenchParts {
  host: PageHost;
  panels: Panels;
  features: Feature[];
}

/** What outlasts a project in one window. It always has one editor, and replaces it on opening. */
export class Workbench extends StateOwner {
  readonly sessionWorker = new SessionWorker();
  readonly host: PageHost;
  readonly panels: Panels;
  readonly features: Feature[];
  readonly menus: CommandMenu[];
  /** Those in the menus, which the palette and the keyboard offer too. */
  readonly commands: Command[];
  readonly store: StoreApi<{ editor: Editor }>;

  constructor({ host, panels, features }: WorkbenchParts) {
    super();
    [this.host, this.panels, this.features] = [host, panels, features];
    this.menus = MENU_TITLES.map((title) => ({
      title,
      groups: features
        .flatMap(({ menus }) => menus?.[title] ?? [])
        .map((group) => group.filter(({ isOffered }) => isOffered?.(this) ?? true)),
    }));
    this.commands = this.menus.flatMap(({ groups }) => groups.flat());
    this.store = createStore(() => ({ editor: new Editor(this, 0, undefined) }));
    this.attach(this.editor);
    this.onDispose(() => this.editor.dispose());
    this.onDispose(() => this.sessionWorker.stop());
  }

  get editor(): Editor {
    return this.store.getState().editor;
  }

  command(id: string): Command {
    const all = [...this.commands, ...this.features.flatMap(({ commands = [] }) => commands)];
    const command = all.find((each) => each.id === id);
    if (!command) throw new Error(`There is no command "${id}".`);
    return command;
  }

  /** Replaces the editor without a question. With no source, it goes back to the welcome screen. */
  open(source: DocumentSource | undefined): Editor {
    const editor = new Editor(this, this.editor.id + 1, source);
    this.editor.dispose();
    this.store.setState({ editor });
    this.attach(editor);
    return editor;
  }

  private attach(editor: Editor): void {
    for (const feature of this.features) feature.attach?.(editor);
  }
}
