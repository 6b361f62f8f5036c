import { FolderOpen } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { Fragment, useMemo, useState, type ReactElement } from 'react';
import { messageOf } from '../../../../runtime/brain/format/problems.js';
import { copyJson } from '../../../../runtime/design-time/json/values.js';
import { checkJoinedBrain } from '../../../../schemas/check/joined.js';
import { EXPORT_KINDS, type ExportField } from '../../../../schemas/export/files.js';
import { exportBrain } from '../../../../schemas/export/resolve.js';
import { EXPORT_FIELDS, type ExportSettings } from '../../../../schemas/format/export.js';
import type { Project } from '../../../../schemas/format/project.js';
import { FILE_KINDS, isOnDisk, type FileName } from '../../../../schemas/host/host.js';
import { ownPart } from '../../../../schemas/libraries/own-part.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useDerived, useDocument, useEditor, useProject } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { baseName } from '../../../core/files/names.js';
import { Row } from '../../../core/forms/Layout.js';
import { SECTIONS } from '../../../core/wording/sections.js';
import { IconButton } from '../../../ui/Buttons.js';
import { showForm, useDialog } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { Select } from '../../../ui/Select.js';
import { TickBox } from '../../../ui/TickBox.js';
import { mayLeaveOutBrokenText, saveQuietly } from '../documents/save.js';
import { ExportConflict, isLoadable, writeExport } from '../documents/write-export.js';

interface PartProps {
  settings: ExportSettings;
  change: (changes: ExportSettings) => void;
}

function usualName(
  editor: Editor,
  field: ExportField,
  brain = `${baseName(editor)}.brain.json`,
): string {
  return field === 'file'
    ? brain
    : brain.replace(/(\.json)?$/, `.${FILE_KINDS[EXPORT_KINDS[field]].extension}`);
}

function Contents({ settings, change }: PartProps): ReactElement {
  const project = useProject();
  const isPart = Boolean(settings.trees ?? settings.decisions);
  return (
    <>
      {(['trees', 'decisions'] as const).map((section) => {
        const [names, chosen = []] = [Object.keys(project[section] ?? {}), settings[section]];
        const toggle = (name: string): void => {
          const next = names.filter((each) => chosen.includes(each) !== (each === name));
          change({ [section]: next.length > 0 ? next : undefined });
        };
        return (
          names.length > 0 && (
            <Row key={section} label={`Only ${section}`} help={EXPORT_FIELDS[section].help}>
              <div className="toggles" role="group" aria-label={`Only ${section}`}>
                {names.map((name) => (
                  <button
                    key={name}
                    type="button"
                    aria-pressed={chosen.includes(name)}
                    onClick={() => toggle(name)}
                  >
                    {humanize(name)}
                  </button>
                ))}
              </div>
            </Row>
          )
        );
      })}
      {isPart && (
        <TickBox
          {...EXPORT_FIELDS.allKeys}
          isOn={settings.allKeys === true}
          onChange={(isOn) => change({ allKeys: isOn || undefined })}
        />
      )}
      {project.variants && (
        <Row label="Variant" help={EXPORT_FIELDS.variant.help}>
          <Select
            label="Variant"
            value={settings.variant}
            choices={Object.fromEntries(
              Object.keys(project.variants).map((name) => [name, humanize(name)]),
            )}
            none="all of them"
            onChange={(variant) => change({ variant })}
          />
        </Row>
      )}
    </>
  );
}

/** A game must supply the actions of every tree in a brain, also of one that it never runs. */
function SpareTrees({ settings, change }: PartProps): ReactElement | null {
  const { joined } = useDerived();
  // A library may change on disk behind the dialog.
  const part = useMemo(
    () => joined.libraries.length > 0 && checkJoinedBrain(joined).length === 0 && ownPart(joined),
    [joined],
  );
  if (!part || (settings.trees ?? settings.decisions)) return null;
  return (
    <p role="note">
      Its libraries bring trees that it does not use: {part.spare.map(humanize).join(', ')}. The
      game must supply their actions too.{' '}
      <button type="button" className="link-button" onClick={() => change(part.choice)}>
        Leave them out
      </button>
    </p>
  );
}

function Target({
  field,
  folderOf,
  settings,
  change,
}: PartProps & { field: ExportField; folderOf: FileName }): ReactElement {
  const editor = useEditor();
  const { label, help } = EXPORT_FIELDS[field];
  const path = settings[field]!;
  async function choose(): Promise<void> {
    const chosen = await editor.host.chooseExport({
      project: folderOf.path,
      kind: EXPORT_KINDS[field],
      path,
    });
    if (chosen !== null) change({ [field]: chosen });
  }
  return (
    <Row label={label} help={help}>
      <div className="with-button">
        <input
          className="input"
          aria-label={`${label} file`}
          required
          spellCheck={false}
          value={path}
          onChange={({ target }) => change({ [field]: target.value })}
        />
        {editor.host.isDesktop && (
          <IconButton
            icon={FolderOpen}
            label={`Choose the ${label} file`}
            onClick={() => void choose()}
          />
        )}
      </div>
    </Row>
  );
}

function describeContents(project: Project, settings: ExportSettings): string {
  try {
    const brain = exportBrain(project, settings);
    const counts = (['trees', 'decisions', 'actions', 'blackboard'] as const).map((section) => {
      const { length } = Object.keys(brain[section] ?? {});
      return `${length} ${SECTIONS[section].noun}${length === 1 ? '' : 's'}`;
    });
    return `${(settings.trees ?? settings.decisions) ? 'With what they use' : 'Everything'}: ${counts.join(', ')}.`;
  } catch (error) {
    return messageOf(error);
  }
}

/** Exporting is no edit, so a project that was saved stays so. False if that could not be done. */
async function remember(editor: Editor, settings: ExportSettings): Promise<boolean> {
  const wasUnsaved = editor.document.isUnsaved;
  editor.document.write(['export'], copyJson(settings));
  return wasUnsaved || saveQuietly(editor);
}

/** The variant in use, where it is not what the project exports, goes to a file of its own. */
function asideSettings(
  editor: Editor,
  usual: ExportSettings | undefined,
): ExportSettings | undefined {
  const variant = editor.view.variant;
  if (!usual || variant === undefined || variant === usual.variant) return undefined;
  const { trees, decisions, allKeys, file = usualName(editor, 'file') } = usual;
  const ending = `.${variant.replace(/[^\p{L}\p{N}_-]+/gu, '-')}`;
  const aside = file.replace(/(\.brain)?(\.json)?$/, (extension) => ending + extension);
  return { trees, decisions, allKeys, variant, file: aside };
}

function ExportForm(): ReactElement {
  const editor = useEditor();
  const [project, file] = [useProject(), useDocument((state) => state.file)];
  const usual = {
    file: usualName(editor, 'file'),
    ...(project.export ?? { variant: editor.view.variant }),
  };
  const [aside] = useState(() => asideSettings(editor, project.export));
  const [settings, setSettings] = useState<ExportSettings>(aside ?? usual);
  const isAside =
    aside !== undefined &&
    settings.variant === aside.variant &&
    settings.file !== usual.file &&
    !settings.onSave;
  const [error, setError] = useState<unknown>();
  const part = {
    settings,
    change(changes: ExportSettings) {
      const isBackToUsual = isAside && 'variant' in changes;
      setSettings({ ...(isBackToUsual ? usual : settings), ...changes });
      setError(undefined);
    },
  };
  const isChanged = (Object.keys(EXPORT_FIELDS) as (keyof ExportSettings)[]).some(
    (name) => String(settings[name]) !== String(project.export?.[name]),
  );
  async function submit(mayReplace = false): Promise<void> {
    const names = await writeExport(editor, project, settings, file, mayReplace);
    if (names.length === 0) return;
    const isKept = !isOnDisk(file) || !isChanged || isAside || (await remember(editor, settings));
    useDialog.getState().open?.answer(undefined);
    notify(
      `Exported ${names.join(', ')}${isKept ? '' : '. Save the project to keep these settings.'}`,
    );
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        submit().catch(setError);
      }}
    >
      <p role="status">{describeContents(project, settings)}</p>
      <SpareTrees {...part} />
      <p>To export only a part, pick it here.</p>
      <Contents {...part} />
      {project.export &&
        settings.file === project.export.file &&
        settings.variant !== project.export.variant && (
          <p>
            The last export held{' '}
            {project.export.variant === undefined
              ? 'all variants'
              : humanize(project.export.variant)}
            . This one takes its place.
          </p>
        )}
      {isOnDisk(file) && <Target field="file" folderOf={file} {...part} />}
      {(['typescript', 'csharp'] as const).map((field) => (
        <Fragment key={field}>
          <TickBox
            label={`${EXPORT_FIELDS[field].label} bindings`}
            help="They make a misspelt key or a missing action a compile error."
            isOn={settings[field] !== undefined}
            onChange={(isOn) =>
              part.change({ [field]: isOn ? usualName(editor, field, settings.file) : undefined })
            }
          />
          {isOnDisk(file) && settings[field] !== undefined && (
            <Target field={field} folderOf={file} {...part} />
          )}
        </Fragment>
      ))}
      {isOnDisk(file) && (
        <TickBox
          {...EXPORT_FIELDS.onSave}
          isOn={settings.onSave === true}
          onChange={(isOn) => part.change({ onSave: isOn || undefined })}
        />
      )}
      <p>
        {isAside
          ? "The variant in use goes to a file of its own. The project's usual export stays as it is."
          : isOnDisk(file)
            ? "Paths start from the project's folder, and the project remembers them."
            : 'Once the project is saved in a folder, it remembers its export and can repeat it on every save.'}
      </p>
      {error !== undefined && (
        <p className="field-error" role="alert">
          {messageOf(error)}
          {error instanceof ExportConflict && ' Choose another name, or replace it.'}
        </p>
      )}
      <footer>
        <button className="button primary" autoFocus>
          Export
        </button>
        <Dialog.Close className="button">Cancel</Dialog.Close>
        {error instanceof ExportConflict && (
          <button
            type="button"
            className="button danger"
            onClick={() => void submit(true).catch(setError)}
          >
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
