/** The commands that place a diagram's states. */
import type { Command } from '../../../core/editor/command.js';
import { canvasHandle } from '../../../core/navigation/tree-canvas.js';
import {
  arrangeStates,
  hasMovedStates,
  nudgeStates,
  selectedStates,
} from '../machine/move-states.js';
import { treeCommand } from './tree-command.js';

/** As far apart as the canvas's dots. */
const STEP = 20;

const WAYS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const;

export const NUDGE_STATES: Command[] = Object.entries(WAYS).map(([way, [x, y]]) =>
  treeCommand(`state.move${way}`, `Move state ${way.toLowerCase()}`, [`Mod+Arrow${way}`], {
    isAvailable: (editor) => selectedStates(editor).length > 0,
    run: (editor) => nudgeStates(editor, { x: x * STEP, y: y * STEP }),
  }),
);

export const ARRANGE_STATES = treeCommand('state.arrange', 'Arrange states automatically', [], {
  isAvailable: hasMovedStates,
  run(editor) {
    arrangeStates(editor);
    requestAnimationFrame(() => canvasHandle(editor).current?.fit());
  },
});
