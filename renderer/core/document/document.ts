/** The one document. Canvas, chart, inspector and JSON text are all views of it. */
import { freeze, produce } from 'immer';
import { create } from 'zustand';
import { FORMAT_VERSION, PROJECT_FORMAT } from '../../../runtime/brain/format/definition.js';
import type { Project } from '../../../schemas/format/project.js';
import type { FileName } from '../../../schemas/host/host.js';
import { record, startHistory, stepBack, stepForward, type History } from './history.js';

/** Changes a draft of the project. */
export type Edit = (draft: Project) => void;

/** What stands in a field that has not handed it over yet. */
export interface TypedText {
  text: string;
  /** What the field held before. */
  was: string;
  /** The field would not take it as it stands. */
  isRefused: boolean;
}

export interface DocumentState {
  history: History<Project>;
  /** Goes up with each project that is opened; 0 on the welcome screen. */
  opening: number;
  /** The project as it was last opened or saved. */
  saved: Project;
  file: FileName | undefined;
  typed?: TypedText;
  /** During a drag, the project as it was a moment ago. */
  lagging?: Project;
}

const NOTHING: Project = { format: PROJECT_FORMAT, version: FORMAT_VERSION };
const CLOSED: DocumentState = {
  history: startHistory(NOTHING),
  opening: 0,
  saved: NOTHING,
  file: undefined,
  typed: undefined,
};

export const useDocument = create<DocumentState>(() => CLOSED);

let openings = 0;
let openGesture: Gesture | undefined;

/** Makes one undo step of all the edits until it ends: a drag, or the typing in one field. */
export class Gesture {
  readonly start = useDocument.getState().history;

  static begin(): Gesture {
    return (openGesture = new Gesture());
  }

  get isOpen(): boolean {
    return openGesture === this;
  }

  end(): void {
    if (this.isOpen) openGesture = undefined;
  }

  cancel(): void {
    if (this.isOpen) useDocument.setState({ history: this.start });
    this.end();
  }
}

/** One undo step whose edit can be swapped for another, until anything else changes the document. */
export class Trial {
  private readonly start = useDocument.getState().history;
  private last = this.start;

  get isOpen(): boolean {
    return useDocument.getState().history === this.last;
  }

  /** Without an edit, it leaves no trace. */
  replace(change?: Edit): void {
    if (!this.isOpen) return;
    this.last = record(
      this.start,
      produce(this.start.present, (draft: Project) => {
        change?.(draft);
      }),
    );
    useDocument.setState({ history: this.last });
  }
}

export function currentProject(): Project {
  return useDocument.getState().history.present;
}

/** During a drag, which changes only numbers, this is a few times a second behind the pointer. */
export function calmProject({ lagging, history } = useDocument.getState()): Project {
  return lagging ?? history.present;
}

export function useProject(): Project {
  return useDocument(calmProject);
}

const CATCH_UP_MS = 200;

/** Leaves the frames of a drag to what is being dragged. Gives the way to end that. */
export function lagBehind(): () => void {
  const catchUp = (): void => useDocument.setState({ lagging: currentProject() });
  catchUp();
  const timer = setInterval(() => calmProject() !== currentProject() && catchUp(), CATCH_UP_MS);
  return () => {
    clearInterval(timer);
    useDocument.setState({ lagging: undefined });
  };
}

export function isUnsaved({ history, saved }: DocumentState): boolean {
  return history.present !== saved;
}

/** A field calls this as it is typed in, and with nothing once it has applied or dropped the text. */
export function setTypedText(typed: TypedText | undefined): void {
  const next = typed?.text === typed?.was ? undefined : typed;
  if (next !== useDocument.getState().typed) useDocument.setState({ typed: next });
}

export function replaceProject(project: Project): void {
  const { history } = useDocument.getState();
  if (project === history.present) return;
  useDocument.setState({ history: record(openGesture?.start ?? history, freeze(project, true)) });
}

export function edit(change: Edit): void {
  replaceProject(
    produce(currentProject(), (draft: Project) => {
      change(draft);
    }),
  );
}

/** An edit that has something to tell, such as the ids of new nodes. That must hold no draft. */
export function editFor<Result>(change: (draft: Project) => Result): Result {
  let result!: Result;
  edit((draft) => (result = change(draft)));
  return result;
}

function travel(step: (history: History<Project>) => History<Project>): void {
  openGesture = undefined;
  useDocument.setState(({ history }) => ({ history: step(history) }));
}

export const undo = (): void => travel(stepBack);
export const redo = (): void => travel(stepForward);

/** `isUnsaved` is for work that is in no file as it stands, such as an import. */
export function openDocument(
  project: Project,
  file: FileName | undefined,
  { isUnsaved: isNew = false } = {},
): void {
  openGesture = undefined;
  useDocument.setState({
    history: startHistory(freeze(project, true)),
    opening: ++openings,
    saved: isNew ? { ...project } : project,
    file,
    typed: undefined,
  });
}

/** Takes on the file as it now is on disk, as a step that can be undone. */
export function reloadDocument(project: Project, file: FileName): void {
  openGesture = undefined;
  const history = record(useDocument.getState().history, freeze(project, true));
  useDocument.setState({ history, saved: project, file });
}

export function closeDocument(): void {
  openGesture = undefined;
  useDocument.setState(CLOSED);
}

export function markSaved(saved: Project, file: FileName): void {
  useDocument.setState({ saved, file });
}
