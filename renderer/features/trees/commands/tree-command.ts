import { hasProject, type Command, type CommandArea } from '../../../core/editor/command.js';
import { focusTree, isTreeFocused } from '../../../core/navigation/tree-canvas.js';

const TREE_AREA: CommandArea = { isFocused: isTreeFocused, focus: focusTree };

export function treeCommand(
  id: string,
  title: string,
  shortcuts: string[],
  effect: Partial<Command> & Pick<Command, 'run'>,
): Command {
  return { id, title, shortcuts, area: TREE_AREA, isAvailable: hasProject, ...effect };
}
