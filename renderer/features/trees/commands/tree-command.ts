import { hasProject, type Command } from '../../../core/editor/command.js';

export function treeCommand(
  id: string,
  title: string,
  shortcuts: string[],
  effect: Partial<Command> & Pick<Command, 'run'>,
): Command {
  return { id, title, shortcuts, isForTree: true, isAvailable: hasProject, ...effect };
}
