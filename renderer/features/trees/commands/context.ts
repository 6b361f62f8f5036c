import type { Selection } from '../../../core/document/view.js';
import type { Command } from '../../../core/editor/command.js';
import type { PointerSpot } from '../../../core/navigation/tree-canvas.js';
import { NODE_DEBUG_COMMANDS } from '../../debugging/debugger/commands.js';
import { looseDestination } from '../actions/add.js';
import { addNoteAt } from '../actions/arrange.js';
import { quickAdd } from '../actions/quick-add.js';
import { openDiagram } from '../view/tree-view.js';
import { FIT, FOLD_COMMANDS, LAYOUT_COMMANDS, showsTree } from './canvas.js';
import { ADD_NODE, NODE_COMMANDS, PASTE, SELECT_ALL } from './nodes.js';
import { treeCommand } from './tree-command.js';

let spot: PointerSpot | undefined;

/** By the time an item is chosen, the pointer has moved to it. */
export function rememberMenuSpot(at: PointerSpot | undefined): void {
  spot = at;
}

const HERE: Command[] = [
  treeCommand('here.node', 'Add node here…', [], {
    run: () =>
      quickAdd({
        at: spot?.screen,
        to: openDiagram() ? undefined : looseDestination(spot?.canvas),
      }),
  }),
  treeCommand('here.note', 'Add note here', [], {
    isAvailable: showsTree,
    run: () => addNoteAt(spot?.canvas),
  }),
];

/** The canvas's context menu. */
export function contextCommands({ kind }: Selection): Command[][] {
  if (kind === 'node') return [NODE_DEBUG_COMMANDS, ...NODE_COMMANDS];
  if (kind === 'transition' || kind === 'comment')
    return [NODE_COMMANDS.flat().filter((command) => command !== ADD_NODE && command !== PASTE)];
  return [[...HERE, PASTE, SELECT_ALL], LAYOUT_COMMANDS, [...FOLD_COMMANDS, FIT]];
}
