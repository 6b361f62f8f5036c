import { Dialog } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import { messageOf } from '../../../../runtime/brain/format/problems.js';
import { EXPORT_FIELDS, type ExportSettings } from '../../../../schemas/format/export.js';
import { isOnDisk } from '../../../../schemas/host/host.js';
import { isInFolder } from '../../../../schemas/host/site.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useDocument, useEditor, useProject } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { perEditor } from '../../../core/editor/state.js';
import { attempt } from '../../../core/files/attempt.js';
import { folderOwner, takeFolder, toolsForFolders } from '../../../core/files/folder.js';
import { More } from '../../../core/forms/Layout.js';
import { showForm, useDialog } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { TickBox } from '../../../ui/TickBox.js';
import { mayLeaveOutBrokenText } from '../documents/save.js';
import {
  ExportConflict,
  ExportMoved,
  isApart,
  isLoadable,
  writeExport,
} from '../documents/write-export.js';
import { describeContents, Parts, SpareTrees, Variant } from './Contents.js';
import { Destination } from './Destination.js';
import { Outcome } from './Outcome.js';
import { Paths } from './Paths.js';
import { FileList, usePreview } from './Preview.js';
import { asideSettings, remember, usualSettings } from './settings.js';
import './export.css';

/** The project cannot remember such an export, but the dialog can while the project is open. */
const lastApart = perEditor((): { settings?: ExportSettings } => ({}));

/** Exports, remembers the settings unless they are an aside, and closes the dialog. */
async function finish(
  editor: Editor,
  settings: ExportSettings,
  { isAside, mayReplace }: { isAside: boolean; mayReplace: boolean },
): Promise<void> {
  if (settings.game === '') throw new Error("Choose the game's folder.");
  if ([settings.file, settings.typescript, settings.csharp, settings.gdscript].includes(''))
    throw new Error('Give each file a name under More options.');
  const [{ project }, { file }] = [editor, editor.document.state];
  const dialog = useDialog.getState().open;
  const written = await writeExport(editor, project, settings, file, mayReplace);
  if (!written || editor.signal.aborted) return;
  const { names, report } = written;
  // A path from the project holds on a teammate's computer too.
  const next = { ...settings, game: report?.game };
  const isChanged = (Object.keys(EXPORT_FIELDS) as (keyof ExportSettings)[]).some(
    (name) => String(next[name]) !== String(project.export?.[name]),
  );
  const canRemember = isInFolder(file) && !isApart(settings);
  const isKept = !canRemember || !isChanged || isAside || (await remember(editor, next));
  if (!isAside) lastApart(editor).settings = isApart(settings) ? settings : undefined;
  if (useDialog.getState().open === dialog) dialog?.answer(undefined);
  const summary = `Exported ${names}${isKept ? '' : '. Save the project to keep these settings'}`;
  const state = report?.runtime?.state;
  const isFirst = !isAside && (state === 'new' || Boolean(report?.added.includes(settings.file!)));
  // A first export takes a moment, in which the designer may have gone on to another dialog.
  if (report?.game !== undefined && (isFirst || state === 'held') && !useDialog.getState().open)
    showForm({
      title: 'The brain is in the game',
      content: <Outcome {...{ settings, report, isFirst }} summary={`${summary}.`} />,
    });
  else notify(isKept ? summary : `${summary}.`);
}

function remarkOn(
  editor: Editor,
  settings: ExportSettings,
  isSaved: boolean,
  isAside: boolean,
): string | undefined {
  if (isAside)
    return "The variant in use goes to a file of its own. The project's usual export stays as it is.";
  if (isSaved) return undefined;
  if (settings.engine && settings.game === undefined)
    return `This browser can only download these. To have them put into your game with the runtime, save the project, and open it ${toolsForFolders(editor.host)}.`;
  if (!isOnDisk(editor.document.state.file))
    return 'Once the project is saved in a folder, it remembers its export and can repeat it on every save.';
  return isApart(settings)
    ? 'The project cannot remember this export, since a browser does not tell where a folder is. Open a folder that holds both the project and the game, and it can.'
    : "Once the browser has the project's folder, the project remembers its export and can repeat it on every save.";
}

/** The dialog starts again, from what the project remembers. */
async function chooseFolder(editor: Editor): Promise<void> {
  const { path } = editor.document.state.file!;
  const found = await attempt('The folder was not opened', () =>
    editor.host.folders!.chooseFor(path),
  );
  if (found === null) return;
  await takeFolder(editor, found);
  lastApart(editor).settings = undefined;
  useDialog.getState().open?.answer(undefined);
  await exportProject(editor);
}

function ExportForm(): ReactElement {
  const editor = useEditor();
  const [project, file] = [useProject(), useDocument((state) => state.file)];
  const usual = usualSettings(editor);
  const [aside] = useState(() => asideSettings(editor));
  const [settings, setSettings] = useState(aside ?? lastApart(editor).settings ?? usual);
  const isSaved = isInFolder(file) && !isApart(settings);
  // A variant leaves the others out, which must not go unseen.
  const [showsVariant] = useState(settings.variant !== undefined);
  const isUsualPlace = settings.engine === usual.engine && settings.game === usual.game;
  const isAside =
    aside !== undefined &&
    isUsualPlace &&
    settings.variant === aside.variant &&
    settings.file !== usual.file &&
    !settings.onSave;
  const [failure, setFailure] = useState<unknown>();
  const [isBusy, setBusy] = useState(false);
  const preview = usePreview(settings);
  const error = failure ?? preview.error;
  const part = {
    settings,
    change(changes: ExportSettings) {
      const isBackToUsual = isAside && ('variant' in changes || 'engine' in changes);
      // A folder is chosen a moment after the click, and something else may have changed since.
      setSettings((now) => ({ ...(isBackToUsual ? usual : now), ...changes }));
      setFailure(undefined);
    },
  };
  function submit(mayReplace: boolean): void {
    if (isBusy) return;
    const dialog = useDialog.getState().open;
    setBusy(true);
    void finish(editor, settings, { isAside, mayReplace })
      .catch((thrown: unknown) => {
        if (useDialog.getState().open === dialog) setFailure(thrown);
        else notify(`The brain was not exported. ${messageOf(thrown)}`);
      })
      .finally(() => setBusy(false));
  }
  const remark = remarkOn(editor, settings, isSaved, isAside);
  return (
    <form
      className="export-dialog"
      aria-busy={isBusy}
      onSubmit={(event) => {
        event.preventDefault();
        submit(false);
      }}
    >
      <div className="export-fields">
        <Destination {...part} />
        {showsVariant && <Variant {...part} />}
        <FileList settings={settings} report={preview.report} />
        <p role="status">{describeContents(project, settings)}</p>
        <SpareTrees {...part} />
        {project.export &&
          isUsualPlace &&
          settings.file === usual.file &&
          settings.variant !== usual.variant && (
            <p>
              The last export held{' '}
              {usual.variant === undefined ? 'all variants' : humanize(usual.variant)}. This one
              takes its place.
            </p>
          )}
        {remark && <p>{remark}</p>}
        {isOnDisk(file) && folderOwner(editor) === undefined && (
          <p>
            <button type="button" className="link-button" onClick={() => void chooseFolder(editor)}>
              Choose the project's folder…
            </button>
          </p>
        )}
        {isSaved && (
          <TickBox
            {...EXPORT_FIELDS.onSave}
            isOn={settings.onSave === true}
            onChange={(isOn) => part.change({ onSave: isOn || undefined })}
          />
        )}
        <More title="More options">
          <Parts {...part} />
          {!showsVariant && <Variant {...part} />}
          <Paths {...part} />
        </More>
      </div>
      {error !== undefined && (
        <p className="field-error" role="alert">
          {messageOf(error)}
          {failure instanceof ExportConflict &&
            ' Choose another name under More options, or replace it.'}{' '}
          {error instanceof ExportMoved && (
            <button type="button" className="link-button" onClick={() => part.change(error.paths)}>
              Use that place
            </button>
          )}
        </p>
      )}
      <footer>
        <button className="button primary" autoFocus>
          {isBusy ? 'Exporting…' : 'Export'}
        </button>
        <Dialog.Close className="button">Cancel</Dialog.Close>
        {failure instanceof ExportConflict && (
          <button type="button" className="button danger" onClick={() => submit(true)}>
            Replace it
          </button>
        )}
      </footer>
    </form>
  );
}

export async function exportProject(editor: Editor): Promise<void> {
  if (
    (await mayLeaveOutBrokenText(editor)) &&
    (await isLoadable(editor, editor.document.joined, 'The brain was not exported'))
  )
    showForm({ title: 'Export the brain', content: <ExportForm /> });
}
