import { editor as monaco, MarkerSeverity, Range } from 'monaco-editor/editor';
import { PROJECT_FORMAT } from '../../../../runtime/brain/format/definition.js';
import { locateProblems, type LocatedProblem } from '../../../../schemas/files/locate.js';
import { mergeProjects } from '../../../../schemas/files/merge.js';
import { readProject } from '../../../../schemas/files/read.js';
import { writeProject } from '../../../../schemas/files/write.js';
import type { Project } from '../../../../schemas/format/project.js';
import { throttledProject } from '../../../core/document/document.js';
import type { Editor } from '../../../core/editor/editor.js';
import { tell } from '../../../ui/dialogs.js';
import type { Gesture } from '../../../ui/edit-target.js';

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

/**
 * Keeps the text and the document in step both ways. While the text is broken, each goes its own
 * way, and they are joined once it is mended.
 */
export class JsonSync {
  private readonly model: monaco.ITextModel;
  private readonly stopFollowing: () => void;
  /** Set while one side is being updated from the other, so that the change does not echo. */
  private isCopying = false;
  private typing: Gesture | undefined;
  /** What the text held when it was last valid. It is the document itself while they are in step. */
  private base: Project;
  private isBehind = false;
  /** The bases of texts that were out of step, for when the text's undo leads back to one. */
  private readonly earlierBases = new Map<string, Project>();

  /** `onBehind` hears whether valid text lacks some of the document's edits. */
  constructor(
    private readonly editor: Editor,
    private readonly view: monaco.IStandaloneCodeEditor,
    private readonly onBehind: (isBehind: boolean) => void,
  ) {
    this.base = editor.document.brokenText.getState().base ?? editor.project;
    this.model = view.getModel()!;
    view.onDidChangeModelContent((event) => this.copy(() => this.readText(event)));
    view.onDidBlurEditorText(() => {
      this.typing?.end();
      if (this.isBehind) this.showDocument();
    });
    const stops = [
      this.editor.document.store.subscribe((state, before) => {
        if (
          throttledProject(state) !== throttledProject(before) &&
          !this.editor.document.hasBrokenText
        )
          this.showDocument();
      }),
      this.editor.document.brokenText.subscribe(({ text, base }, before) => {
        if (text === undefined || base === undefined || text === before.text) return;
        this.copy(() => {
          this.base = base;
          replaceText(this.model, text);
        });
      }),
    ];
    this.stopFollowing = () => stops.forEach((stop) => stop());
    this.mark();
  }

  showDocument(): void {
    this.copy(() => {
      if (this.isBehind || this.editor.document.hasBrokenText)
        this.earlierBases.set(this.model.getValue(), this.base);
      this.base = this.editor.project;
      replaceText(this.model, writeProject(this.base));
      this.editor.document.clearBrokenText();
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
    this.isBehind = !this.editor.document.hasBrokenText && this.base !== this.editor.project;
    this.onBehind(this.isBehind);
    this.mark();
  }

  private readText({ isUndoing, isRedoing }: monaco.IModelContentChangedEvent): void {
    const text = this.model.getValue();
    if (isUndoing) this.base = this.earlierBases.get(text) ?? this.base;
    const { project, problems } = readProject(text);
    if (!project)
      return this.editor.document.brokenText.setState({ problems, text, base: this.base });
    const typed: Project = { ...project, format: PROJECT_FORMAT };
    const next = this.base === this.editor.project ? typed : this.join(typed);
    const nextText = writeProject(next);
    if (nextText !== writeProject(this.editor.project)) {
      if (!this.typing?.isOpen) this.typing = this.editor.document.beginGesture();
      this.editor.document.replace(next);
    }
    this.editor.document.clearBrokenText();
    this.base = next === typed || writeProject(typed) === nextText ? this.editor.project : typed;
    if (!isUndoing && !isRedoing) queueMicrotask(() => this.catchUpAwayFromCaret());
  }

  private join(typed: Project): Project {
    const { project, clashes } = mergeProjects(this.base, typed, this.editor.project);
    if (clashes.length > 0) {
      const message =
        'These were changed both in the text and elsewhere. Where only one could stay, it is that of the text, and Undo brings back the other.';
      queueMicrotask(() => void tell('Some edits overlap', message, clashes));
    }
    return project;
  }

  /** Text is never rewritten under the designer's hands, so otherwise it waits until they leave it. */
  private catchUpAwayFromCaret(): void {
    if (!this.isBehind) return;
    const { range } = editTo(this.model, writeProject(this.editor.project));
    const line = this.view.getPosition()?.lineNumber ?? 0;
    if (line < range.startLineNumber || line > range.endLineNumber) this.showDocument();
  }

  private mark(): void {
    const broken = this.editor.document.brokenText.getState().problems;
    const problems =
      broken.length > 0
        ? broken
        : locateProblems(
            this.model.getValue(),
            this.editor.document.derivedOf(this.editor.project).problems,
          );
    monaco.setModelMarkers(this.model, 'switchpoint', problems.map(toMarker));
  }
}
