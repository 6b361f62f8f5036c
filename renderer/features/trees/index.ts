/** Drawing trees and state machines. */

import type { Feature } from '../../core/editor/feature.js';
import { followClipboardEvents } from './actions/clipboard.js';
import { forgetChosenViews } from './canvas/use-fit.js';
import { CANVAS_COMMANDS, NAVIGATION_COMMANDS, ZOOM_COMMANDS } from './commands/canvas.js';
import { HISTORY_COMMANDS } from './commands/history.js';
import { ADD_UTILITY, NODE_COMMANDS, SELECT_ALL } from './commands/nodes.js';
import { NUDGE_STATES } from './commands/states.js';
import { inspectCanvas } from './forms/inspect.js';
import { PalettePanel } from './panel/PalettePanel.js';
import { TreePanel } from './panel/TreePanel.js';
import { followTreeView } from './view/tree-view.js';

export const TREES: Feature = {
  menus: {
    Edit: [HISTORY_COMMANDS],
    Node: NODE_COMMANDS,
    Tree: [[SELECT_ALL, ...NAVIGATION_COMMANDS], ...CANVAS_COMMANDS, NUDGE_STATES],
    View: [ZOOM_COMMANDS],
  },
  commands: [ADD_UTILITY],
  panels: {
    tree: { title: 'Tree', Content: TreePanel, refit: forgetChosenViews },
    palette: { title: 'Nodes', Content: PalettePanel },
  },
  inspector: inspectCanvas,
  attach: followTreeView,
  start: followClipboardEvents,
};
