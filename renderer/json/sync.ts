import { editor, MarkerSeverity, Range } from 'monaco-editor/editor';
import { PROJECT_FORMAT } from '../../runtime/brain/definition.js';
import type { Project } from '../../schemas/format/project.js';
import { locateProblems, type LocatedProblem } from '../../schemas/locate.js';
import { readProject } from '../../schemas/read.js';
import { writeProject } from '../../schemas/write.js';
import { derivedFrom } from '../document/derived.js';
import {
  calmProject,
  currentProject,
  Gesture,
  replaceProject,
  useDocument,
} from '../document/store.js';
import { notify } from '../ui/notices.js';
import { clearBrokenText, useBrokenText } from './broken-text.js';

/** Replaces only the part that differs, which keeps the caret, the folds and the text's own undo. */
function replaceText(model: editor.ITextModel, next: string): void {
  const old = model.getValue();
  if (old === next) return;
  const most = Math.min(old.length, next.length);
  let start = 0;
  while (start < most && old[start] === next[start]) start++;
  let tail = 0;
  while (tail < most - start && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  const range = Range.fromPositions(
    model.getPositionAt(start),
    model.getPositionAt(old.length - tail),
  );
  model.pushStackElement();
  model.pushEditOperations(
    null,
    [{ range, text: next.slice(start, next.length - tail) }],
    () => null,
  );
  model.pushStackElement();
}

function toMarker({ severity, message, line, column, length }: LocatedProblem): editor.IMarkerData {
  return {
    severity: severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
    message,
    startLineNumber: line,
    endLineNumber: line,
    startColumn: column,
    endColumn: column + length,
  };
}

/** Keeps the text and the document in step both ways. Broken text leaves the document standing. */
export class JsonSync {
  private readonly model: editor.ITextModel;
  private readonly stopFollowing: () => void;
  /** Set while one side is being updated from the other, so that the change does not echo. */
  private isCopying = false;
  private typing: Gesture | undefined;

  constructor(view: editor.IStandaloneCodeEditor) {
    this.model = view.getModel()!;
    view.onDidChangeModelContent(() => this.copy(() => this.readText()));
    view.onDidBlurEditorText(() => this.typing?.end());
    this.stopFollowing = useDocument.subscribe((state, before) => {
      if (this.isCopying || calmProject(state) === calmProject(before)) return;
      if (useBrokenText.getState().problems.length > 0 && state.opening === before.opening) {
        notify('The broken JSON text was replaced. Undo in the JSON view brings it back.');
      }
      this.showDocument();
    });
    this.mark();
  }

  showDocument(): void {
    this.copy(() => {
      replaceText(this.model, writeProject(currentProject()));
      clearBrokenText();
    });
  }

  dispose(): void {
    this.stopFollowing();
    this.typing?.end();
  }

  private copy(update: () => void): void {
    if (this.isCopying) return;
    this.isCopying = true;
    try {
      update();
    } finally {
      this.isCopying = false;
    }
    this.mark();
  }

  private readText(): void {
    const text = this.model.getValue();
    const { project, problems, hasComments } = readProject(text);
    if (!project) return useBrokenText.setState({ problems, text });
    clearBrokenText();
    if (hasComments && !useDocument.getState().hasComments) {
      notify('Comments are not kept. Use a "note" field.');
      useDocument.setState({ hasComments });
    }
    const next: Project = { ...project, format: PROJECT_FORMAT };
    if (writeProject(next) === writeProject(currentProject())) return;
    if (!this.typing?.isOpen) this.typing = Gesture.begin();
    replaceProject(next);
  }

  private mark(): void {
    const broken = useBrokenText.getState().problems;
    const problems =
      broken.length > 0
        ? broken
        : locateProblems(this.model.getValue(), derivedFrom(currentProject()).problems);
    editor.setModelMarkers(this.model, 'switchpoint', problems.map(toMarker));
  }
}
