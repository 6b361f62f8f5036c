/** Which files an export has, and their names. */
import { FolderOpen } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { ENGINES } from '../../../../schemas/export/engines.js';
import { EXPORT_KINDS, type ExportField } from '../../../../schemas/export/files.js';
import { EXPORT_FIELDS } from '../../../../schemas/format/export.js';
import type { FileName } from '../../../../schemas/host/host.js';
import { isInFolder } from '../../../../schemas/host/site.js';
import { useDocument, useEditor } from '../../../core/editor/hooks.js';
import { Row } from '../../../core/forms/Layout.js';
import { IconButton } from '../../../ui/Buttons.js';
import { TickBox } from '../../../ui/TickBox.js';
import { usualName, type PartProps } from './settings.js';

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
      game: settings.game,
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

export function Paths(part: PartProps): ReactElement {
  const { settings, change } = part;
  const [editor, file] = [useEditor(), useDocument((state) => state.file)];
  const ofEngine = settings.engine && ENGINES[settings.engine].paths('');
  const languages = (['typescript', 'csharp', 'gdscript'] as const).filter(
    (field) => !ofEngine || field in ofEngine || settings[field] !== undefined,
  );
  return (
    <>
      {isInFolder(file) && <Target field="file" folderOf={file} {...part} />}
      {languages.map((field) => (
        <Fragment key={field}>
          <TickBox
            label={`${EXPORT_FIELDS[field].label} bindings`}
            help="They give the game's code the brain's names, so that a misspelt one is an error."
            isOn={settings[field] !== undefined}
            onChange={(isOn) =>
              change({ [field]: isOn ? usualName(editor, field, settings.file) : undefined })
            }
          />
          {isInFolder(file) && settings[field] !== undefined && (
            <Target field={field} folderOf={file} {...part} />
          )}
        </Fragment>
      ))}
      {settings.game !== undefined && (
        <TickBox
          {...EXPORT_FIELDS.runtime}
          isOn={settings.runtime !== false}
          onChange={(isOn) => change({ runtime: isOn ? undefined : false })}
        />
      )}
    </>
  );
}
