import { useDocument } from '../document/document.js';
import { currentRun } from '../run/playback.js';

export interface Command {
  id: string;
  title: string;
  /** Such as `Mod+Shift+S`, where Mod is Ctrl, or Cmd on macOS. The first is the one shown. */
  shortcuts?: string[];
  /** Its shortcut works only while the tree's canvas has the focus, and running it puts the focus there. */
  isForTree?: boolean;
  /** The same for the scene's canvas. */
  isForScene?: boolean;
  /** The system turns its shortcut into an event of its own, which is handled elsewhere. */
  hasSystemShortcut?: boolean;
  isAvailable: () => boolean;
  isChecked?: () => boolean;
  run: () => void | Promise<void>;
  /** What it does while a dialog is open, when other commands do nothing. */
  inDialog?: () => void;
}

export interface CommandMenu {
  title: string;
  groups: Command[][];
}

export const hasProject = (): boolean => useDocument.getState().opening > 0;

export const hasRun = (): boolean => currentRun() !== undefined;
