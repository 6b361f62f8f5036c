import { sharedAt, type Shared } from '../../../schemas/libraries/parts.js';
import { valueAt } from '../../../schemas/format/paths.js';
import { hasProject, type Command } from '../../core/editor/command.js';
import type { Editor } from '../../core/editor/editor.js';
import { addLibrary } from './include.js';
import { askWhereToMove } from './move.js';

function selectedThing({ view, project }: Editor): Shared | undefined {
  const { selection } = view;
  const thing =
    selection.kind === 'named' ? sharedAt([selection.section, selection.name]) : undefined;
  return thing && valueAt(project, thing) !== undefined ? thing : undefined;
}

export const ADD_COMMAND: Command = {
  id: 'library.add',
  title: 'Add a library…',
  isAvailable: hasProject,
  run: addLibrary,
};

export const MOVE_COMMAND: Command = {
  id: 'library.move',
  title: 'Move to a library…',
  isAvailable: (editor) => selectedThing(editor) !== undefined,
  run: (editor) => askWhereToMove(editor, selectedThing(editor)!),
};
