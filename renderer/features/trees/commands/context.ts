import type { Selection } from '../../../core/document/selection.js';
import type { Command } from '../../../core/editor/command.js';
import type { Editor } from '../../../core/editor/editor.js';
import { perEditor } from '../../../core/editor/state.js';
import { canvasHandle, type PointerSpot } from '../../../core/navigation/tree-canvas.js';
import { NODE_DEBUG_COMMANDS } from '../../debugging/index.js';
import { looseDestination } from '../actions/add.js';
import { addNoteAt } from '../actions/arrange.js';
import { quickAdd } from '../actions/quick-add.js';
import { openDiagram } from '../view/tree-view.js';
import { FIT, FOLD_COMMANDS, LAYOUT_COMMANDS, showsTree } from './canvas.js';
import { ADD_NODE, NODE_COMMANDS, PASTE, SELECT_ALL } from './nodes.js';
import { treeCommand } from './tree-command.js';

const menuOf = perEditor((): { spot?: PointerSpot } => ({}));

/** By the time an item is chosen, the pointer has moved to it. */
export function rememberMenuSpot(editor: Editor): void {
  menuOf(editor).spot = canvasHandle(editor).current?.pointer();
}

const HERE: Command[] = [
  treeCommand('here.node', 'Add node here…', [], {
    run: (editor) =>
      quickAdd(editor, {
        at: menuOf(editor).spot?.screen,
        to: openDiagram(editor) ? undefined : looseDestination(editor, menuOf(editor).spot?.canvas),
      }),
  }),
  treeCommand('here.note', 'Add note here', [], {
    isAvailable: showsTree,
    run: (editor) => addNoteAt(editor, menuOf(editor).spot?.canvas),
  }),
];

/** The canvas's context menu. */
export function contextCommands({ kind }: Selection): Command[][] {
  if (kind === 'node') return [NODE_DEBUG_COMMANDS, ...NODE_COMMANDS];
  if (kind === 'transition' || kind === 'comment')
    return [NODE_COMMANDS.flat().filter((command) => command !== ADD_NODE && command !== PASTE)];
  return [[...HERE, PASTE, SELECT_ALL], LAYOUT_COMMANDS, [...FOLD_COMMANDS, FIT]];
}
