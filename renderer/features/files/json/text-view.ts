/** Monaco as the text that `JsonSync` keeps in step. */
import { editor as monaco, MarkerSeverity, Range } from 'monaco-editor/editor';
import type { LocatedProblem } from '../../../../schemas/files/locate.js';
import type { TextView } from './sync.js';

/** The least edit that turns the text into `next`, which keeps the caret, the folds and the text's own undo. */
function editTo(model: monaco.ITextModel, next: string): { range: Range; text: string } {
  const old = model.getValue();
  const most = Math.min(old.length, next.length);
  let start = 0;
  while (start < most && old[start] === next[start]) start++;
  let tail = 0;
  while (tail < most - start && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  const range = Range.fromPositions(
    model.getPositionAt(start),
    model.getPositionAt(old.length - tail),
  );
  return { range, text: next.slice(start, next.length - tail) };
}

function replaceText(model: monaco.ITextModel, next: string): void {
  if (model.getValue() === next) return;
  model.pushStackElement();
  model.pushEditOperations(null, [editTo(model, next)], () => null);
  model.pushStackElement();
}

function toMarker({ severity, message, line, column, length }: LocatedProblem): monaco.IMarkerData {
  return {
    severity: severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
    message,
    startLineNumber: line,
    endLineNumber: line,
    startColumn: column,
    endColumn: column + length,
  };
}

export function textViewOf(view: monaco.IStandaloneCodeEditor): TextView {
  const model = view.getModel()!;
  return {
    read: () => model.getValue(),
    replace: (next) => replaceText(model, next),
    isCaretInChange(next) {
      const { range } = editTo(model, next);
      const line = view.getPosition()?.lineNumber ?? 0;
      return line >= range.startLineNumber && line <= range.endLineNumber;
    },
    mark: (problems) => monaco.setModelMarkers(model, 'switchpoint', problems.map(toMarker)),
    onChange: (listener) => view.onDidChangeModelContent(listener),
    onBlur: (listener) => view.onDidBlurEditorText(listener),
  };
}
