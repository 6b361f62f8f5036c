import type { ComponentType } from 'react';
import type { DocumentState } from '../document/document.js';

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
  'findings',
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
  /** With this, it has a tab only while it has items, and comes forward when it gains one. */
  countItems?: (state: DocumentState) => number;
}

/** What a feature may ask of the window's arrangement. */
export interface Panels {
  show: (id: PanelId) => void;
  /** Shows it among the others, even if one was enlarged. */
  reveal: (id: PanelId) => void;
  /** The panel with its tabs, unless it is behind another. */
  element: (id: PanelId) => HTMLElement | undefined;
  /** Takes room from the tree for building a scene, or gives it back. The inspector stays in view. */
  toggleWideSandbox: () => void;
  /** Gives an empty chart's room to its neighbour, and takes it back once there is one to draw. */
  fitScores: (need: 'nothing' | 'strip' | 'lines') => void;
}
