/** The one document. Canvas, chart, inspector and JSON text are all views of it. */
import { produce } from 'immer';
import type { z } from 'zod';
import { createStore, type StoreApi } from 'zustand';
import { FORMAT_VERSION, PROJECT_FORMAT } from '../../../runtime/brain/format/definition.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import type { JoinedFinding } from '../../../schemas/check/joined.js';
import type { LocatedProblem } from '../../../schemas/files/locate.js';
import { appendAt, setAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { GONE, isOnDisk, type FileName } from '../../../schemas/host/host.js';
import { Joined } from '../../../schemas/libraries/joined.js';
import { OWN, type SourceFile } from '../../../schemas/libraries/source-files.js';
import { renamed, type Rename } from '../../../schemas/names/rename.js';
import type { EditTarget, Gesture, TypedText } from '../../ui/edit-target.js';
import { derive, type Derived } from './derived.js';
import { record, rewritten, startHistory, stepBack, stepForward, type History } from './history.js';
import { carriedOver, isCheckedLater, type Checked } from './late-problems.js';

/** Changes a draft of the project. */
export type Edit = (draft: Project) => void;

export interface DocumentSource {
  /** As its file has it. */
  project: Project;
  file?: FileName;
  /** For a project that the editor itself supplied. */
  origin?: 'new' | 'starter' | 'example';
  /** For work that is in no file as it stands, such as an import. */
  isUnsaved?: boolean;
  /** It with its libraries, and their revisions by path. */
  libraries?: { joined: Joined; revisions: DocumentState['revisions'] };
  /** For recovered work, what the edited files held when they were last saved, by path. */
  bases?: Map<string, Project>;
}

/** What a file holds on disk. */
export interface StoredVersion {
  /** As in `Joined`. */
  path: string;
  project: Project;
  revision: string;
}

export interface DocumentState {
  history: History;
  /** Each file as it was last opened or saved. */
  saved: Joined;
  renamesSinceSaved: Rename[];
  file: FileName | undefined;
  /** Of the other files, by path. */
  revisions: Record<string, string>;
  typed?: TypedText;
  /** During a drag, the project as it was a moment ago. */
  throttled?: Project;
  /** The latest version of a large project whose problems are known. */
  checked?: Checked;
}

export interface BrokenText {
  /** Why the JSON view's text cannot be read. Empty while it is in step with the document. */
  problems: LocatedProblem[];
  /** The text itself, kept here so that it outlives the view. */
  text?: string;
  /** The path of the file whose text it is. */
  file?: string;
  /** What the text held when it was last valid. Edits since then are joined with it once it is mended. */
  base?: Project;
  /** The problem that the view should scroll to. */
  revealed?: LocatedProblem;
}

/** One undo step whose edit can be swapped for another, until anything else changes the document. */
export interface Trial {
  readonly isOpen: boolean;
  /** Without an edit, it leaves no trace. */
  replace: (change?: Edit) => void;
}

/** `before` is the project in which the old name holds. */
type RenameListener = (rename: Rename, before: Project) => void;

const THROTTLE_MS = 200;

/** During a drag, which changes only numbers, this follows the pointer a few times a second. */
export function throttledProject({ throttled, history }: DocumentState): Project {
  return throttled ?? history.present;
}

export function awaitsProblems({ history: { present }, checked }: DocumentState): boolean {
  return checked?.project !== present && isCheckedLater(present);
}

export const emptyProject = (): Project => ({ format: PROJECT_FORMAT, version: FORMAT_VERSION });

export function edited(project: Project, change: Edit | undefined): Project {
  // Immer would take what an edit returns for the new project.
  return produce(project, (draft: Project) => {
    change?.(draft);
  });
}

export class ProjectDocument implements EditTarget {
  readonly store: StoreApi<DocumentState>;
  readonly brokenText = createStore<BrokenText>(() => ({ problems: [] }));
  private gesture: { start: History } | undefined;
  private readonly renameListeners: RenameListener[] = [];
  /** Only the latest is kept, since the undo history holds hundreds of projects. */
  private lastDerived: Derived | undefined;

  constructor({ project, file, isUnsaved, libraries, bases }: DocumentSource) {
    const joined = libraries?.joined ?? Joined.alone(project, file?.name);
    this.store = createStore<DocumentState>(() => ({
      history: startHistory(joined),
      saved: joined.withProjects(bases ?? (isUnsaved ? [[OWN, { ...project }]] : [])),
      renamesSinceSaved: [],
      file,
      revisions: libraries?.revisions ?? {},
    }));
  }

  get state(): DocumentState {
    return this.store.getState();
  }

  get joined(): Joined {
    return this.state.history.joined;
  }

  /** With all that its libraries give it. */
  get project(): Project {
    return this.state.history.present;
  }

  get throttledProject(): Project {
    return throttledProject(this.state);
  }

  get derived(): Derived {
    return this.derivedOf(this.throttledProject);
  }

  /** Those that Save would write. */
  get changedFiles(): SourceFile[] {
    const { files } = this.state.saved;
    return [...this.joined.files.values()].filter(
      ({ path, project }) => project !== files.get(path)?.project,
    );
  }

  get isUnsaved(): boolean {
    return this.changedFiles.length > 0;
  }

  get hasBrokenText(): boolean {
    return this.brokenText.getState().text !== undefined;
  }

  /** How the host knows one of the files. The open project must be on disk. */
  onDisk({ path, name }: SourceFile): Required<FileName> {
    const { file, revisions } = this.state;
    return path === OWN && isOnDisk(file)
      ? file
      : { path, name, revision: revisions[path] ?? GONE };
  }

  derivedOf(project: Project): Derived {
    if (this.lastDerived?.project === project) return this.lastDerived;
    const { checked } = this.state;
    const joined = this.joined.edited(project);
    const known = (): JoinedFinding[] => carriedOver(checked, project, joined);
    return (this.lastDerived = derive(
      project,
      joined,
      isCheckedLater(project) ? known : undefined,
    ));
  }

  /** Takes the problems that a worker has found. */
  noteChecked(checked: Checked): void {
    this.lastDerived = undefined;
    this.store.setState({ checked });
  }

  replace(project: Project): void {
    this.replaceFiles(this.joined.edited(project));
  }

  /** For an edit of the files themselves, such as a move from one to another. */
  replaceFiles(joined: Joined): void {
    if (joined === this.joined) return;
    const before = this.gesture?.start ?? this.state.history;
    this.store.setState({ history: record(before, joined) });
  }

  /**
   * Changes every version, the saved one too. It is for what undo must not take back, such as a
   * library that has been read. `change` may be called much later, so it must be pure.
   */
  rewrite(change: (joined: Joined) => Joined, revisions?: DocumentState['revisions']): void {
    const { history, saved } = this.state;
    if (this.gesture) this.gesture.start = rewritten(this.gesture.start, change);
    const next = rewritten(history, change);
    this.store.setState({
      history: next,
      saved: saved === history.joined ? next.joined : change(saved),
      revisions: { ...this.state.revisions, ...revisions },
    });
  }

  edit(change: Edit): void {
    this.replace(edited(this.project, change));
  }

  /**
   * An edit that returns a result, such as the ids of new nodes. The result must hold no immer
   * draft.
   */
  editFor<Result>(change: (draft: Project) => Result): Result {
    let result!: Result;
    this.edit((draft) => (result = change(draft)));
    return result;
  }

  write(path: Path, value: unknown): void {
    this.edit((draft) => setAt(draft, path, value));
  }

  append(path: Path, item: unknown): void {
    this.edit((draft) => appendAt(draft, path, item));
  }

  /** One undo step, to files that have the new names. What holds one outside the document follows. */
  renameFiles(joined: Joined, renames: Rename[]): void {
    this.goTo(record(this.state.history, joined, renames), renames);
  }

  /** Tells of each rename, and of its undo and redo, just before the project changes. */
  onRename(listener: RenameListener): void {
    this.renameListeners.push(listener);
  }

  /** Keeps the names in a store in step. `schema` says where they are. */
  keepNamesIn<State extends object>(store: StoreApi<State>, schema: z.ZodType): void {
    this.onRename((rename, before) =>
      store.setState(renamed(store.getState(), schema, before, rename)),
    );
  }

  undo(): void {
    const { history } = this.state;
    this.goTo(stepBack(history), history.past.at(-1)?.renames);
  }

  redo(): void {
    const { history } = this.state;
    this.goTo(stepForward(history), history.future[0]?.renames);
  }

  /** Takes on the project's own file as it now is on disk, as a step that can be undone. */
  reload(project: Project): void {
    this.gesture = undefined;
    this.replaceFiles(this.joined.withProjects([[OWN, project]]));
  }

  /** Notes what files now hold on disk, and leaves the edits alone. */
  markSaved(versions: StoredVersion[], file = this.state.file): void {
    const revisions = { ...this.state.revisions };
    const projects = new Map(
      [...this.state.saved.files].map(([path, each]) => [path, each.project]),
    );
    for (const { path, project, revision } of versions) {
      projects.set(path, project);
      if (path !== OWN) revisions[path] = revision;
      else if (isOnDisk(file)) file = { ...file, revision };
    }
    const { files } = this.joined;
    const saved = this.state.saved.withFiles(
      [...projects].flatMap(([path, project]) =>
        files.has(path) ? { ...files.get(path)!, project } : [],
      ),
    );
    const isAllSaved = [...files].every(([path, { project }]) => projects.get(path) === project);
    this.store.setState({
      saved: isAllSaved && saved.files.size === files.size ? this.joined : saved,
      ...(isAllSaved && { renamesSinceSaved: [] }),
      revisions,
      file,
    });
  }

  clearBrokenText(): void {
    if (this.hasBrokenText) this.brokenText.setState({ problems: [] }, true);
  }

  setTypedText(typed: TypedText | undefined): void {
    const next = typed?.text === typed?.was ? undefined : typed;
    if (next !== this.state.typed) this.store.setState({ typed: next });
  }

  beginGesture(): Gesture {
    const gesture = (this.gesture = { start: this.state.history });
    const isOpen = (): boolean => this.gesture === gesture;
    const end = (): void => {
      if (isOpen()) this.gesture = undefined;
    };
    return {
      get isOpen() {
        return isOpen();
      },
      end,
      cancel: () => {
        if (isOpen()) this.store.setState({ history: gesture.start });
        end();
      },
    };
  }

  beginTrial(): Trial {
    const start = this.state.history;
    let last = start;
    const isOpen = (): boolean => this.state.history === last;
    return {
      get isOpen() {
        return isOpen();
      },
      replace: (change) => {
        if (!isOpen()) return;
        last = record(start, start.joined.edited(edited(start.present, change)));
        this.store.setState({ history: last });
      },
    };
  }

  throttle(): () => void {
    const catchUp = (): void => this.store.setState({ throttled: this.project });
    catchUp();
    const timer = setInterval(
      () => this.throttledProject !== this.project && catchUp(),
      THROTTLE_MS,
    );
    return () => {
      clearInterval(timer);
      this.store.setState({ throttled: undefined });
    };
  }

  private goTo(history: History, renames: Rename[] = []): void {
    this.gesture = undefined;
    const before = this.project;
    for (const rename of renames)
      for (const listener of this.renameListeners) listener(rename, before);
    const { renamesSinceSaved: earlier } = this.state;
    this.store.setState({
      history,
      renamesSinceSaved: renames.length > 0 ? [...earlier, ...renames] : earlier,
    });
  }
}
