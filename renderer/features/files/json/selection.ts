import { findNodeAtLocation, getLocation, parseTree } from 'jsonc-parser';
import { editor as monaco, Range, type IDisposable } from 'monaco-editor/editor';
import type { Editor } from '../../../core/editor/editor.js';
import { describePlace } from '../../../core/navigation/places.js';
import { isInFile, selectedPaths } from './selected-paths.js';

/** Marks and shows what is selected elsewhere, and selects what the caret is in. */
export function followSelection(
  editor: Editor,
  view: monaco.IStandaloneCodeEditor,
  file: string,
): IDisposable {
  const model = view.getModel()!;
  const marks = view.createDecorationsCollection();
  let isFromCaret = false;
  let isRevealOwed = false;

  function show(): void {
    const root = parseTree(model.getValue());
    const ranges = selectedPaths(editor).flatMap((path) => {
      const node = root && isInFile(editor, path, file) && findNodeAtLocation(root, [...path]);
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
      const { path } = getLocation(model.getValue(), model.getOffsetAt(position));
      // A library's scenes and variants are not part of the project.
      if (!isInFile(editor, path, file)) return;
      const { selection } = describePlace(path, editor.document.derived);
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
