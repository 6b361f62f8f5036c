import type { ReactElement } from 'react';
import type { JoinedFinding } from '../../../schemas/check/joined.js';
import type { Derived } from '../document/derived.js';
import type { Selection } from '../document/selection.js';
import type { Command, MenuTitle } from './command.js';
import type { Editor } from './editor.js';
import type { Panel, PanelId } from './panels.js';
import type { Workbench } from './workbench.js';

/** Gives the form for a selection, or nothing if it is another feature's or is gone. */
export type Inspector = (selection: Selection, derived: Derived) => ReactElement | undefined;

export interface OfferedFix {
  title: string;
  run: (editor: Editor) => void | Promise<void>;
}

/** What a feature hands to the shell. */
export interface Feature {
  /** Groups of commands. A menu lists them in the order of the features. */
  menus?: Partial<Record<MenuTitle, Command[][]>>;
  /** Commands that only a button runs. */
  commands?: Command[];
  panels?: Partial<Record<PanelId, Panel>>;
  inspector?: Inspector;
  /** One-click fixes for problems of its own. They take the place of the usual ones. */
  fixes?: (problem: JoinedFinding, derived: Derived) => OfferedFix[];
  /** Called for each editor. What listens to anything outside it must stop in `editor.onDispose`. */
  attach?: (editor: Editor) => void;
  /** Called once, in a real window, before it shows. */
  start?: (workbench: Workbench) => void;
}
