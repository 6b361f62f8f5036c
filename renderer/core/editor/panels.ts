import type { ComponentType } from 'react';
import type { DocumentState } from '../document/document.js';
import type { Editor } from './editor.js';

/** In the order of the View menu. */
export const PANEL_IDS = [
  'project',
  'palette',
  'tree',
  'json',
  'scores',
  'map',
  'table',
  'variants',
  'sandbox',
  'link',
  'why',
  'problems',
  'bindings',
  'changes',
  'conflicts',
  'inspector',
  'debugger',
  'plots',
  'batch',
] as const;

export type PanelId = (typeof PANEL_IDS)[number];

export interface Panel {
  title: string;
  Content: ComponentType;
  /**
   * Without this, it is mounted even behind another tab. `whileShown` suits a panel that works with
   * every edit or tick, and `onceShown` one that is slow to load.
   */
  mounts?: 'whileShown' | 'onceShown';
  /** How many things there are to use it on. Its tab appears, behind the others, when that grows. */
  countUses?: (editor: Editor) => number;
  /** Its uses are the window's, so they count in a new project too. */
  outlastsProject?: boolean;
  /** Things to be dealt with. It comes forward when it gains one, and closes with the last. */
  countItems?: (state: DocumentState) => number;
  /** Forgets how the designer panned and zoomed it, since it is about to get another room. */
  refit?: (editor: Editor) => void;
}

/** What a feature may ask of the window's arrangement. */
export interface Panels {
  /** Brings it to the front, with a new tab if it has none. */
  show: (id: PanelId) => void;
  /** Shows it among the others, even if one was enlarged. */
  reveal: (id: PanelId) => void;
  /** Reveals the one that the present layout is for. */
  revealChief: () => void;
  /** The panel with its tabs, unless it is behind another. */
  element: (id: PanelId) => HTMLElement | undefined;
  /** Gives an empty chart's room to its neighbour, and takes it back once there is one to draw. */
  fitScores: (need: 'nothing' | 'strip' | 'lines') => void;
}
