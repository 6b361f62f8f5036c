import { findNodeAtLocation, getLocation, parseTree } from 'jsonc-parser';
import { editor as monaco, Range, type IDisposable } from 'monaco-editor/editor';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { pathOf, pieceFor } from '../../../core/document/pieces.js';
import { selectedIds, type Selection } from '../../../core/document/selection.js';
import type { Editor } from '../../../core/editor/editor.js';
import { commentPath } from '../../../core/edits/canvas.js';
import { optionsOf } from '../../../core/edits/options.js';
import { describePlace } from '../../../core/navigation/places.js';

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
    case 'piece': {
      const piece = pieceFor(selection, project);
      return [piece && pathOf(piece)];
    }
    case 'crossover':
      return [['decisions', selection.decision]];
    case 'project':
      return [];
  }
}

/** Marks and shows what is selected elsewhere, and selects what the caret is in. */
export function followSelection(editor: Editor, view: monaco.IStandaloneCodeEditor): IDisposable {
  const model = view.getModel()!;
  const marks = view.createDecorationsCollection();
  let isFromCaret = false;
  let isRevealOwed = false;

  function show(): void {
    const root = parseTree(model.getValue());
    const ranges = pathsOf(editor, editor.view.selection).flatMap((path) => {
      const node = root && path && findNodeAtLocation(root, [...path]);
      return node
        ? Range.fromPositions(
            model.getPositionAt(node.offset),
            model.getPositionAt(node.offset + node.length),
          )
        : [];
    });
    marks.set(
      ranges.map((range) => ({
        range,
        options: { isWholeLine: true, className: 'json-selected' },
      })),
    );
    const start = ranges.at(-1)?.getStartPosition();
    if (!start || isFromCaret) return;
    view.setPosition(start.delta(0, 1));
    view.revealLineNearTop(start.lineNumber, monaco.ScrollType.Immediate);
    // A hidden view has no height to scroll in.
    isRevealOwed = view.getLayoutInfo().height < 50;
  }

  const listeners = [
    view.onDidChangeCursorPosition(({ position, source }) => {
      if (
        source === 'api' ||
        !view.hasWidgetFocus() ||
        editor.document.brokenText.getState().problems.length > 0
      )
        return;
      const { selection } = describePlace(
        getLocation(model.getValue(), model.getOffsetAt(position)).path,
        editor.document.derived,
      );
      if (JSON.stringify(selection) === JSON.stringify(editor.view.selection)) return;
      isFromCaret = true;
      editor.view.select(selection);
      isFromCaret = false;
    }),
    view.onDidLayoutChange(() => isRevealOwed && show()),
    {
      dispose: editor.view.store.subscribe(
        ({ selection }, before) => selection !== before.selection && show(),
      ),
    },
  ];
  show();
  return { dispose: () => listeners.forEach((listener) => listener.dispose()) };
}
