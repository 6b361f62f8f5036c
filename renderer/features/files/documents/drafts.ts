/** Keeps unsaved work with the host, so that it outlives a crash. */
import { messageOf } from '../../../../runtime/brain/format/problems.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { Draft } from '../../../../schemas/host/draft.js';
import { isOnDisk } from '../../../../schemas/host/host.js';
import { takingTurns } from '../../../../schemas/host/turns.js';
import { OWN, type SourceFile } from '../../../../schemas/libraries/source-files.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useBrokenText, useDocument, useEditor } from '../../../core/editor/hooks.js';
import { perEditor, perWorkbench } from '../../../core/editor/state.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { documentName } from '../../../core/files/names.js';
import { notify } from '../../../ui/notices.js';
import { UNKNOWN } from './disk-changes.js';
import { typedTextToKeep } from './typed-text.js';

/** Between two copies, while edits keep coming. */
const GAP_MS = 250;
/** An edit should reach the screen before it is copied. */
const FIRST_WAIT_MS = 100;

/** Text in the JSON view or in a field that is not part of the project yet. */
export function hasLooseText(editor: Editor): boolean {
  return editor.document.hasBrokenText || editor.document.state.typed !== undefined;
}

export function hasUnsavedWork(editor: Editor): boolean {
  return editor.document.isUnsaved || hasLooseText(editor);
}

export function useHasUnsavedWork(): boolean {
  const editor = useEditor();
  const isBroken = useBrokenText(() => editor.document.hasBrokenText);
  return useDocument(() => hasUnsavedWork(editor)) || isBroken;
}

/** A saved version goes with every copy until the next save. */
const savedTexts = perEditor(() => new Map<string, { project?: Project; text: string }>());

function savedText(editor: Editor, path: string, project: Project | undefined): string {
  const texts = savedTexts(editor);
  if (!texts.has(path) || texts.get(path)!.project !== project)
    texts.set(path, { project, text: JSON.stringify(project) });
  return texts.get(path)!.text;
}

function draftOf(editor: Editor): Draft {
  const { document, host } = editor;
  const { state, joined, changedFiles } = document;
  const { text, base, file = OWN } = document.brokenText.getState();
  function versionsOf({ path, project }: SourceFile): Pick<Draft, 'text' | 'base'> {
    const saved = state.saved.files.get(path)?.project;
    const hasBase = isOnDisk(state.file) && saved !== UNKNOWN;
    return {
      text: JSON.stringify(project),
      base: hasBase ? savedText(editor, path, saved) : undefined,
    };
  }
  const libraries = [...joined.files.values()]
    .filter((each) => each.path !== OWN && (each.path === file || changedFiles.includes(each)))
    .map((each) => ({ ...document.onDisk(each), ...versionsOf(each) }));
  return {
    id: host.draftId,
    name: documentName(state),
    time: Date.now(),
    ...versionsOf(joined.own),
    libraries: libraries.length > 0 ? libraries : undefined,
    brokenText: text,
    brokenFile: file === OWN ? undefined : file,
    brokenBase: base === joined.files.get(file)?.project ? undefined : JSON.stringify(base),
    typed: typedTextToKeep(editor),
    file: state.file,
  };
}

/** A window keeps one recovery draft, for the project that it has open. */
class DraftKeeper {
  private isOwed = false;
  private isKept = false;
  private hasComplained = false;
  private isWriting = false;
  /** Writes and discards are queued, or a write in progress could bring a discarded draft back. */
  private readonly inTurn = takingTurns();

  constructor(private readonly workbench: Workbench) {}

  keepSoon(): void {
    this.isOwed = true;
    if (!this.isWriting) setTimeout(() => void this.writeWhileOwed(), FIRST_WAIT_MS);
    this.isWriting = true;
  }

  /** Returns whether the host now has a draft of the present work. */
  keepNow(): Promise<boolean> {
    return this.inTurn(() => this.write()).then(
      () => true,
      () => false,
    );
  }

  async keepOwed(): Promise<void> {
    if (this.isOwed) await this.keepNow();
  }

  /** For work that has been saved, or that the designer gives up. */
  async forget(): Promise<void> {
    const { host } = this.workbench;
    this.isOwed = false;
    await this.inTurn(() => host.discardDraft(host.draftId)).catch(() => undefined);
  }

  private async write(): Promise<void> {
    const { editor, host } = this.workbench;
    if (editor.hasProject && hasUnsavedWork(editor)) {
      this.isKept = true;
      await host.keepDraft(draftOf(editor));
    } else if (this.isKept) {
      await host.discardDraft(host.draftId);
      this.isKept = false;
    }
  }

  private async writeWhileOwed(): Promise<void> {
    while (this.isOwed && !this.workbench.signal.aborted) {
      this.isOwed = false;
      await this.inTurn(() => this.write()).catch((error: unknown) => {
        if (!this.hasComplained)
          notify(`Unsaved work would not survive a crash. ${messageOf(error)}`);
        this.hasComplained = true;
      });
      await new Promise((resolve) => setTimeout(resolve, GAP_MS));
    }
    this.isWriting = false;
  }
}

export const draftKeeper = perWorkbench((workbench) => new DraftKeeper(workbench));

export function followUnsavedWork(editor: Editor): void {
  const keeper = draftKeeper(editor);
  const { store, brokenText } = editor.document;
  keeper.keepSoon();
  // A tab may be closed within the gap.
  for (const type of ['beforeunload', 'visibilitychange'])
    window.addEventListener(type, () => void keeper.keepOwed(), { signal: editor.signal });
  store.subscribe(({ history, saved, file, typed }, before) => {
    const isEdited = history.joined !== before.history.joined || typed !== before.typed;
    if (isEdited || saved !== before.saved || file !== before.file) keeper.keepSoon();
  });
  brokenText.subscribe(({ text }, before) => text !== before.text && keeper.keepSoon());
}
