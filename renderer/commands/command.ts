export interface Command {
  id: string;
  title: string;
  /** Such as `Mod+Shift+S`, where Mod is Ctrl, or Cmd on macOS. The first is the one shown. */
  shortcuts?: string[];
  /** The shortcut is left to a text field that has the focus. */
  yieldsToFields?: boolean;
  isAvailable: () => boolean;
  run: () => void | Promise<void>;
}

export interface CommandMenu {
  title: string;
  groups: Command[][];
}
