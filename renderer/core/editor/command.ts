import type { Editor } from './editor.js';
import type { Workbench } from './workbench.js';

/** A canvas with shortcuts of its own. */
export interface CommandArea {
  isFocused: () => boolean;
  focus: (editor: Editor) => void;
}

export interface Command {
  id: string;
  title: string;
  /** Such as `Mod+Shift+S`, where Mod is Ctrl, or Cmd on macOS. The first is the one shown. */
  shortcuts?: string[];
  /** Its shortcut works only while this has the focus, and running it puts the focus there. */
  area?: CommandArea;
  /** The system turns its shortcut into an event of its own, which is handled elsewhere. */
  hasSystemShortcut?: boolean;
  /** It reads nothing of the project, so a field's half-typed text is left as it is. */
  keepsTyping?: boolean;
  /** False leaves it out of this window's menus altogether. */
  isOffered?: (workbench: Workbench) => boolean;
  isAvailable: (editor: Editor) => boolean;
  isChecked?: (editor: Editor) => boolean;
  run: (editor: Editor) => void | Promise<void>;
  /** What it does while a dialog is open, when other commands do nothing. */
  inDialog?: () => void;
}

export const MENU_TITLES = [
  'File',
  'Edit',
  'Node',
  'Tree',
  'Scene',
  'Debug',
  'View',
  'Help',
] as const;

export type MenuTitle = (typeof MENU_TITLES)[number];

export interface CommandMenu {
  title: MenuTitle;
  groups: Command[][];
}

export const always = (): boolean => true;
export const hasProject = (editor: Editor): boolean => editor.hasProject;
export const hasRun = (editor: Editor): boolean => editor.playback.run !== undefined;
