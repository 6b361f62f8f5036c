import { FileInput, ListChecks, RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LevelSource } from '../../../../runtime/design-time/sandbox/format/level-source.js';
import { LEVEL_SOURCE_FIELDS } from '../../../../schemas/format/level-source.js';
import { CommandButton } from '../../../core/commands/CommandControls.js';
import { humanize } from '../../../core/edits/names.js';
import { Row } from '../../../core/forms/Layout.js';
import './map-source.css';

export function MapSource({ source }: { source: LevelSource | undefined }): ReactElement {
  if (!source)
    return (
      <CommandButton
        id="level.import"
        icon={FileInput}
        text="Import a level…"
        className="link-button"
      />
    );
  const { file, level } = source;
  return (
    <>
      <Row label={LEVEL_SOURCE_FIELDS.file.label} help={LEVEL_SOURCE_FIELDS.file.help}>
        <div className="map-source" title={file}>
          <p>{file.split('/').at(-1)}</p>
          {level !== undefined && <p className="muted">{humanize(level)}</p>}
        </div>
      </Row>
      <div className="suggestions">
        <CommandButton id="level.again" icon={RefreshCw} text="Import again" className="button" />
        <CommandButton id="level.choices" icon={ListChecks} text="Change…" className="button" />
      </div>
    </>
  );
}
