import { PROJECT_FORMAT } from '../../../../runtime/brain/format/definition.js';
import type { Problem } from '../../../../runtime/brain/format/problems.js';
import { locateProblems, type LocatedProblem } from '../../../../schemas/files/locate.js';
import { mergeProjects, SIDE_NAMES } from '../../../../schemas/merge/index.js';
import { readProject } from '../../../../schemas/files/read.js';
import { writeProject } from '../../../../schemas/files/write.js';
import type { Project } from '../../../../schemas/format/project.js';
import { OWN } from '../../../../schemas/libraries/source-files.js';
import { throttledProject, type ProjectDocument } from '../../../core/document/document.js';
import type { Editor } from '../../../core/editor/editor.js';
import type { Gesture } from '../../../ui/edit-target.js';

interface TextChange {
  isUndoing: boolean;
  isRedoing: boolean;
}

export interface TextView {
  read: () => string;
  /** Changes as little as it can, as one step of the text's own undo. */
  replace: (next: string) => void;
  /** Whether `replace` would change the line that the caret is on. */
  isCaretInChange: (next: string) => boolean;
  mark: (problems: LocatedProblem[]) => void;
  onChange: (listener: (change: TextChange) => void) => unknown;
  onBlur: (listener: () => void) => unknown;
}

/**
 * Keeps the text and the document in step both ways. While the text is broken, each goes its own
 * way, and they are joined once it is mended.
 */
export class JsonSync {
  private readonly document: ProjectDocument;
  private readonly stopFollowing: () => void;
  /** Set while one side is being updated from the other, so that the change does not echo. */
  private isCopying = false;
  private typing: Gesture | undefined;
  /** What the text held when it was last valid. It is the document itself while they are in step. */
  private base: Project;
  private isBehind = false;
  /** The bases of texts that were out of step, for when the text's undo leads back to one. */
  private readonly earlierBases = new Map<string, Project>();

  /** It shows the file at the path `file`. `onBehind` hears whether valid text lacks some of the document's edits. */
  constructor(
    { document }: Editor,
    private readonly view: TextView,
    private readonly onBehind: (isBehind: boolean) => void,
    private readonly file = OWN,
  ) {
    this.document = document;
    this.base = document.brokenText.getState().base ?? this.stored;
    view.onChange((event) => this.copy(() => this.readText(event)));
    view.onBlur(() => {
      this.typing?.end();
      if (this.isBehind) this.showDocument();
    });
    const stops = [
      this.document.store.subscribe((state, before) => {
        const isChanged =
          throttledProject(state) !== throttledProject(before) ||
          (!state.throttled && state.history.joined !== before.history.joined);
        if (isChanged && !this.document.hasBrokenText) this.showDocument();
        else if (state.checked !== before.checked) this.mark();
      }),
      this.document.brokenText.subscribe(({ text, base, file: path }, before) => {
        if (text === undefined || base === undefined || text === before.text || path !== file)
          return;
        this.copy(() => {
          this.base = base;
          this.view.replace(text);
        });
      }),
    ];
    this.stopFollowing = () => stops.forEach((stop) => stop());
    this.mark();
  }

  /** The file as it would be saved, without what its libraries give it. */
  private get stored(): Project {
    return (this.document.joined.files.get(this.file) ?? { project: this.base }).project;
  }

  private get problems(): Problem[] {
    const { joined, problems } = this.document.derivedOf(this.document.project);
    return problems.filter(({ file, path }) =>
      file === undefined
        ? joined.homesOf(path).some((home) => home.path === this.file)
        : file === this.file,
    );
  }

  showDocument(): void {
    this.copy(() => {
      if (this.isBehind || this.document.hasBrokenText)
        this.earlierBases.set(this.view.read(), this.base);
      this.base = this.stored;
      this.view.replace(writeProject(this.base));
      this.document.clearBrokenText();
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
    this.isBehind = !this.document.hasBrokenText && this.base !== this.stored;
    this.onBehind(this.isBehind);
    this.mark();
  }

  private readText({ isUndoing, isRedoing }: TextChange): void {
    const text = this.view.read();
    if (isUndoing) this.base = this.earlierBases.get(text) ?? this.base;
    const { project, problems } = readProject(text);
    if (!project)
      return this.document.brokenText.setState({
        problems,
        text,
        base: this.base,
        file: this.file,
      });
    const typed: Project = { ...project, format: PROJECT_FORMAT };
    const next =
      this.base === this.stored
        ? typed
        : mergeProjects(this.base, typed, this.stored, SIDE_NAMES.text);
    const nextText = writeProject(next);
    if (nextText !== writeProject(this.stored)) {
      if (!this.typing?.isOpen) this.typing = this.document.beginGesture();
      this.document.replaceFiles(this.document.joined.withProjects([[this.file, next]]));
    }
    this.document.clearBrokenText();
    this.base = next === typed || writeProject(typed) === nextText ? this.stored : typed;
    if (!isUndoing && !isRedoing) queueMicrotask(() => this.catchUpAwayFromCaret());
  }

  /** The line being edited is never rewritten. Such a change waits until the caret leaves it. */
  private catchUpAwayFromCaret(): void {
    if (this.isBehind && !this.view.isCaretInChange(writeProject(this.stored))) this.showDocument();
  }

  private mark(): void {
    const broken = this.document.brokenText.getState().problems;
    const problems = broken.length > 0 ? broken : locateProblems(this.view.read(), this.problems);
    this.view.mark(problems);
  }
}
