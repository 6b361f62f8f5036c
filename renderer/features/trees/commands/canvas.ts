/** The commands that act on a tree's canvas as a whole. */
import type { Direction } from '../../../../schemas/format/editor.js';
import { currentProject } from '../../../core/document/document.js';
import { shownName } from '../../../core/document/view.js';
import { hasProject, type Command } from '../../../core/editor/command.js';
import { canvasOf } from '../../../core/edits/canvas.js';
import { focusInspector } from '../../../core/navigation/focus.js';
import { shownTree } from '../../../core/navigation/selected-node.js';
import { canvasHandle, focusTree } from '../../../core/navigation/tree-canvas.js';
import { usePreferences } from '../../../ui/preferences.js';
import { addNoteAt, arrangeByHand, arrangeTidily, foldAll } from '../actions/arrange.js';
import {
  closeDiagram,
  currentTrail,
  goUp,
  nearestMachine,
  openNode,
  openTabs,
  showNextTab,
} from '../actions/navigation.js';
import { exportPicture } from '../picture/export.js';
import { isMinimapShown, openDiagram } from '../view/tree-view.js';
import { treeCommand } from './tree-command.js';

const ZOOM_STEP = 1.25;

const hasTree = (): boolean => shownName('trees') !== undefined;
export const showsTree = (): boolean => hasTree() && !openDiagram();

function arrangement(): Direction | 'byHand' {
  const { direction = 'down', offsets } = canvasOf(currentProject(), shownTree());
  return offsets ? 'byHand' : direction;
}

function tidily(direction: Direction, title: string): Command {
  return treeCommand(`tree.${direction}`, title, [], {
    isAvailable: showsTree,
    isChecked: () => arrangement() === direction,
    run() {
      arrangeTidily(direction);
      requestAnimationFrame(() => canvasHandle.current?.fit());
    },
  });
}

export const FIT = treeCommand('view.fit', 'Fit tree to view', ['Home'], {
  run: () => canvasHandle.current?.fit(),
});

export const ZOOM_COMMANDS: Command[] = [
  FIT,
  treeCommand('view.zoomIn', 'Zoom in on the tree', ['=', '+'], {
    run: () => canvasHandle.current?.zoomBy(ZOOM_STEP),
  }),
  treeCommand('view.zoomOut', 'Zoom out of the tree', ['-'], {
    run: () => canvasHandle.current?.zoomBy(1 / ZOOM_STEP),
  }),
];

export const LAYOUT_COMMANDS: Command[] = [
  tidily('down', 'Tidy, top-down'),
  tidily('right', 'Tidy, left to right'),
  treeCommand('tree.byHand', 'Place nodes by hand', [], {
    isAvailable: showsTree,
    isChecked: () => arrangement() === 'byHand',
    run: arrangeByHand,
  }),
];

export const FOLD_COMMANDS: Command[] = [
  treeCommand('tree.foldAll', 'Fold all', [], { isAvailable: showsTree, run: () => foldAll(true) }),
  treeCommand('tree.unfoldAll', 'Unfold all', [], {
    isAvailable: showsTree,
    run: () => foldAll(false),
  }),
];

export const CANVAS_COMMANDS: Command[][] = [
  LAYOUT_COMMANDS,
  [
    ...FOLD_COMMANDS,
    treeCommand('tree.note', 'Add note', [], { isAvailable: showsTree, run: () => addNoteAt() }),
    treeCommand('tree.minimap', 'Minimap', [], {
      isAvailable: showsTree,
      isChecked: () => isMinimapShown(),
      run: () => void usePreferences.setState({ showsMinimap: !isMinimapShown() }),
    }),
  ],
  (['svg', 'png'] as const).map((kind) =>
    treeCommand(`tree.${kind}`, `Export tree as ${kind.toUpperCase()}…`, [], {
      isAvailable: hasTree,
      run: () => exportPicture(kind),
    }),
  ),
];

const hasTabs = (): boolean => openTabs().length > 1;

export const NAVIGATION_COMMANDS: Command[] = [
  {
    id: 'tree.focus',
    title: 'Go to the tree',
    shortcuts: ['F6'],
    isAvailable: hasProject,
    run: focusTree,
  },
  {
    id: 'tree.inspector',
    title: 'Go to the inspector',
    shortcuts: ['Shift+F6'],
    isAvailable: hasProject,
    run: focusInspector,
  },
  treeCommand('tree.diagram', "State machine's diagram", [], {
    isAvailable: () => nearestMachine() !== undefined,
    isChecked: () => openDiagram() !== undefined,
    run: () => (openDiagram() ? closeDiagram() : openNode(nearestMachine()!)),
  }),
  treeCommand('tree.up', 'Back out of subtree or diagram', ['Alt+Shift+Enter'], {
    isAvailable: () => openDiagram() !== undefined || currentTrail().length > 0,
    run: goUp,
  }),
  treeCommand('tree.nextTab', 'Next tree', ['PageDown'], {
    isAvailable: hasTabs,
    run: () => showNextTab(1),
  }),
  treeCommand('tree.previousTab', 'Previous tree', ['PageUp'], {
    isAvailable: hasTabs,
    run: () => showNextTab(-1),
  }),
];
