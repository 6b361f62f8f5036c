import type { ReactElement } from 'react';
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import { holdsGameObjects } from '../../../runtime/brain/format/key-types.js';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { defaultValue } from '../../../runtime/brain/format/values.js';
import { setAt } from '../../../schemas/format/paths.js';
import { formatValue } from '../../ui/numbers.js';
import { ValueInput } from '../../ui/ValueInput.js';
import type { Edit } from '../document/document.js';
import { useActiveVariant, useEditor, useProject, useValue } from '../editor/hooks.js';
import { tunedNumber, writeNumber } from '../variants/active.js';
import { KeyedRows } from './KeyedRows.js';

/** Values for some of the blackboard's keys. */
export function KeyValueRows({
  path,
  help,
  addLabel,
  prepare,
  keys,
}: {
  path: Path;
  help: string;
  addLabel: string;
  /** Makes the object that holds the map, where it may be missing. */
  prepare?: Edit;
  /** In place of the blackboard's. */
  keys?: Record<string, KeyDefinition>;
}): ReactElement {
  const editor = useEditor();
  const values = useValue<Record<string, unknown>>(path);
  const [project, variant] = [useProject(), useActiveVariant()];
  const blackboard = keys ?? project.blackboard ?? {};
  return (
    <KeyedRows
      path={path}
      help={help}
      keys={Object.keys(blackboard).filter(
        (name) =>
          !holdsGameObjects(blackboard[name]!) &&
          (keys !== undefined || blackboard[name]!.type !== 'event'),
      )}
      addLabel={addLabel}
      add={(name) => (draft) => {
        prepare?.(draft);
        setAt(draft, [...path, name], defaultValue(blackboard[name]!) ?? [0, 0]);
      }}
      control={(name, at) => {
        const definition = own(blackboard, name);
        if (definition?.type === 'list')
          return <span className="muted">{formatValue(own(values, name))}</span>;
        return (
          definition && (
            <ValueInput
              label={name}
              definition={definition}
              value={tunedNumber(project, variant, at).value}
              onChange={(value) => writeNumber(editor, at, value)}
            />
          )
        );
      }}
    />
  );
}
