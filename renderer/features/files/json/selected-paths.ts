import type { Path } from '../../../../runtime/brain/format/problems.js';
import { pathOf } from '../../../core/document/pieces.js';
import { selectedIds, type Selection } from '../../../core/document/selection.js';
import { piecesFor } from '../../../core/document/several-pieces.js';
import type { Editor } from '../../../core/editor/editor.js';
import { commentPath } from '../../../core/edits/canvas.js';
import { optionsOf } from '../../../core/edits/options.js';

function pathsOf(editor: Editor, selection: Selection): (Path | undefined)[] {
  const { project, nodes } = editor.document.derived;
  switch (selection.kind) {
    case 'node':
      return selectedIds(selection).map((id) => nodes.get(id)?.path);
    case 'transition':
      return [[...(nodes.get(selection.machine)?.path ?? []), 'transitions', selection.index]];
    case 'comment':
      return [commentPath(project, selection.tree, selection.id)];
    case 'named':
      return [[selection.section, selection.name]];
    case 'option':
      return [
        [
          'decisions',
          selection.decision,
          'options',
          optionsOf(project, selection.decision).findIndex(({ id }) => id === selection.option),
        ],
      ];
    case 'npc':
    case 'player':
    case 'piece':
    case 'pieces':
      return piecesFor(selection, project).map(pathOf);
    case 'crossover':
    case 'fit':
      return [['decisions', selection.decision]];
    case 'project':
      return [];
  }
}

export function selectedPaths(editor: Editor): Path[] {
  return pathsOf(editor, editor.view.selection).filter((path) => path !== undefined);
}

export function isInFile({ document }: Editor, path: Path, file: string): boolean {
  return document.joined.homesOf(path).some((home) => home.path === file);
}

/** The file that holds the selection. The one that is shown stays, if it does or nothing is selected. */
export function fileOfSelection(editor: Editor, shown: string): string {
  const path = selectedPaths(editor).at(-1);
  if (!path || isInFile(editor, path, shown)) return shown;
  return editor.document.joined.homesOf(path)[0]!.path;
}
