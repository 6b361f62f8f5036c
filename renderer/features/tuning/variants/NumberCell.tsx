import clsx from 'clsx';
import { RotateCcw } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import type { Project } from '../../../../schemas/format/project.js';
import {
  cellRefusal,
  cellValue,
  inheritedBy,
  writeCells,
  type CellPlace,
} from '../../../../schemas/numbers/cells.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { unitAt } from '../../../core/units/unit-at.js';
import { IconButton } from '../../../ui/Buttons.js';
import { notify } from '../../../ui/notices.js';
import { NumberInput } from '../../../ui/NumberInput.js';
import { showNumber, unitOfKey, type Unit } from '../../../ui/units.js';
import { cellTitle, columnTitle, shownAs } from './columns.js';

interface NumberCellProps extends ComponentProps<'td'> {
  cell: CellPlace;
  /** Given while it is being typed in. */
  onTyped?: (byKey: boolean) => void;
}

function unitOf(project: Project, { row, variant }: CellPlace): Unit {
  const { key, field, path, rule, isShare } = row;
  if (isShare) return { ...shownAs(row), rule };
  return key ? unitOfKey(key) : { ...unitAt(field, { project, variant, path }), rule };
}

export function NumberCell({ cell, onTyped, ...rest }: NumberCellProps): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const { row, variant } = cell;
  const [own, inherited] = [cellValue(project, cell), inheritedBy(project, cell)];
  const value = own ?? inherited.value;
  const isOverride = variant !== undefined && own !== undefined;
  const giver = own === undefined && inherited.from !== undefined && columnTitle(inherited.from);
  function onChange(next: number | undefined): void {
    // A typed number that it would inherit anyway leaves no trace, as in the forms.
    const kept = variant !== undefined && next === inherited.value ? undefined : next;
    const { joined } = editor.document;
    editor.document.edit((draft) => writeCells(draft, [{ ...cell, value: kept }]));
    const changed = joined.libraries.filter(
      (file) => editor.document.joined.files.get(file.path) !== file,
    );
    if (changed.length > 0)
      notify(`That changed the library ${changed.map(({ name }) => name).join(' and ')}.`);
  }
  return (
    <td
      {...rest}
      className={clsx('number', {
        overridden: isOverride,
        empty: own === undefined,
        inherited: giver,
      })}
      title={giver ? `From ${giver}` : undefined}
    >
      {onTyped ? (
        <NumberInput
          {...{ value, onChange }}
          label={cellTitle(cell)}
          unit={unitOf(project, cell)}
          isRequired={cellRefusal({ ...cell, value: undefined }) !== undefined}
          takesFocus
          onDone={onTyped}
        />
      ) : (
        <div>
          {isOverride && (
            <IconButton
              icon={RotateCcw}
              label={`Reset ${cellTitle(cell)}`}
              tabIndex={-1}
              onClick={() => onChange(undefined)}
            />
          )}
          {giver && <small>from {giver}</small>}
          <span>{value === undefined ? '–' : showNumber(value, shownAs(row))}</span>
        </div>
      )}
    </td>
  );
}
