/** The commands that act on a tree's canvas as a whole. */
import type { Direction } from '../../../../schemas/format/editor.js';
import { hasProject, type Command } from '../../../core/editor/command.js';
import type { Editor } from '../../../core/editor/editor.js';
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
import { ARRANGE_STATES } from './states.js';
import { treeCommand } from './tree-command.js';

const ZOOM_STEP = 1.25;

const hasTree = (editor: Editor): boolean => editor.view.shownName('trees') !== undefined;
export const showsTree = (editor: Editor): boolean => hasTree(editor) && !openDiagram(editor);

function arrangement(editor: Editor): Direction | 'byHand' {
  const { direction = 'down', offsets } = canvasOf(editor.project, shownTree(editor));
  return offsets ? 'byHand' : direction;
}

function tidily(direction: Direction, title: string): Command {
  return treeCommand(`tree.${direction}`, title, [], {
    isAvailable: showsTree,
    isChecked: (editor) => arrangement(editor) === direction,
    run(editor) {
      arrangeTidily(editor, direction);
      requestAnimationFrame(() => canvasHandle(editor).current?.fit());
    },
  });
}

export const FIT = treeCommand('view.fit', 'Fit tree to view', ['Home'], {
  run: (editor) => canvasHandle(editor).current?.fit(),
});

export const ZOOM_COMMANDS: Command[] = [
  FIT,
  treeCommand('view.zoomIn', 'Zoom in on the tree', ['=', '+'], {
    run: (editor) => canvasHandle(editor).current?.zoomBy(ZOOM_STEP),
  }),
  treeCommand('view.zoomOut', 'Zoom out of the tree', ['-'], {
    run: (editor) => canvasHandle(editor).current?.zoomBy(1 / ZOOM_STEP),
  }),
];

export const LAYOUT_COMMANDS: Command[] = [
  tidily('down', 'Tidy, top-down'),
  tidily('right', 'Tidy, left to right'),
  treeCommand('tree.byHand', 'Place nodes by hand', [], {
    isAvailable: showsTree,
    isChecked: (editor) => arrangement(editor) === 'byHand',
    run: arrangeByHand,
  }),
  ARRANGE_STATES,
];

export const FOLD_COMMANDS: Command[] = [
  treeCommand('tree.foldAll', 'Fold all', [], {
    isAvailable: showsTree,
    run: (editor) => foldAll(editor, true),
  }),
  treeCommand('tree.unfoldAll', 'Unfold all', [], {
    isAvailable: showsTree,
    run: (editor) => foldAll(editor, false),
  }),
];

export const CANVAS_COMMANDS: Command[][] = [
  LAYOUT_COMMANDS,
  [
    ...FOLD_COMMANDS,
    treeCommand('tree.note', 'Add note', [], {
      isAvailable: showsTree,
      run: (editor) => addNoteAt(editor),
    }),
    treeCommand('tree.minimap', 'Minimap', [], {
      isAvailable: showsTree,
      isChecked: (editor) => isMinimapShown(editor),
      run: (editor) => void usePreferences.setState({ showsMinimap: !isMinimapShown(editor) }),
    }),
  ],
  (['svg', 'png'] as const).map((kind) =>
    treeCommand(`tree.${kind}`, `Export tree as ${kind.toUpperCase()}…`, [], {
      isAvailable: hasTree,
      run: (editor) => exportPicture(editor, kind),
    }),
  ),
];

const hasTabs = (editor: Editor): boolean => openTabs(editor).length > 1;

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
    isAvailable: (editor) => nearestMachine(editor) !== undefined,
    isChecked: (editor) => openDiagram(editor) !== undefined,
    run: (editor) =>
      openDiagram(editor) ? closeDiagram(editor) : openNode(editor, nearestMachine(editor)!),
  }),
  treeCommand('tree.up', 'Back out of subtree or diagram', ['Alt+Shift+Enter'], {
    isAvailable: (editor) => openDiagram(editor) !== undefined || currentTrail(editor).length > 0,
    run: goUp,
  }),
  treeCommand('tree.nextTab', 'Next tree', ['PageDown'], {
    isAvailable: hasTabs,
    run: (editor) => showNextTab(editor, 1),
  }),
  treeCommand('tree.previousTab', 'Previous tree', ['PageUp'], {
    isAvailable: hasTabs,
    run: (editor) => showNextTab(editor, -1),
  }),
];
