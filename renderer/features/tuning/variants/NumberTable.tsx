import { Library } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { sum } from 'remeda';
import { librariesOf, remarksOn } from '../../../../schemas/numbers/sheet.js';
import { declare } from '../../../core/declarations/declare.js';
import { useActiveVariant, useEditor, useProject } from '../../../core/editor/hooks.js';
import { describePlace, goTo } from '../../../core/navigation/places.js';
import { AddButton } from '../../../ui/Buttons.js';
import { useSize } from '../../../ui/use-size.js';
import { WithTuning } from '../situation/WithTuning.js';
import { columnTitle, columnWidth, rowTitle } from './columns.js';
import { CrossoverRows } from './CrossoverRows.js';
import { NumberCell } from './NumberCell.js';
import type { CellRange, Table } from './range.js';
import { ACTIVE_CELL, useGrid } from './use-grid.js';

/** As in variants.css. */
const ROW_HEIGHT = 26;
const SPARE_ROWS = 15;

interface NumberTableProps extends Table {
  chosen: CellRange | undefined;
  onSelect: (range: CellRange) => void;
  /** Stands in for the rows while there are none. */
  whenEmpty: string;
}

function Gap({ rows }: { rows: number }): ReactElement | null {
  return rows > 0 ? <tr aria-hidden style={{ height: rows * ROW_HEIGHT }} /> : null;
}

/** It draws only the rows in view, since a project may have thousands. */
export function NumberTable({
  rows,
  columns,
  chosen,
  onSelect,
  whenEmpty,
}: NumberTableProps): ReactElement {
  const editor = useEditor();
  const inUse = useActiveVariant();
  const { selected, tableProps, cellProps } = useGrid({ rows, columns }, chosen, onSelect);
  const body = useRef<HTMLTableSectionElement>(null);
  const [holder, { height }] = useSize();
  const [topRow, setTopRow] = useState(0);
  const inView = Math.ceil(height / ROW_HEIGHT);
  const first = Math.max(0, Math.min(topRow, rows.length - inView) - SPARE_ROWS);
  const last = Math.min(rows.length, first + inView + 2 * SPARE_ROWS);
  const project = useProject();
  const drawn = rows.slice(first, last);
  const widths = columns.map((variant) => columnWidth(project, variant, drawn));
  const [activeRow = -1, activeColumn] = selected?.active ?? [];

  useEffect(() => {
    const cell = document.getElementById(ACTIVE_CELL);
    if (cell) cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    else if (activeRow >= 0)
      body.current
        ?.closest('.table-holder')
        ?.scrollTo({ top: body.current.offsetTop + (activeRow - 2) * ROW_HEIGHT });
  }, [activeRow, activeColumn]);

  return (
    <div
      ref={holder}
      className="table-holder numbers-holder"
      onScroll={({ currentTarget }) =>
        setTopRow(Math.floor((currentTarget.scrollTop - body.current!.offsetTop) / ROW_HEIGHT))
      }
    >
      <table
        {...tableProps}
        className="table variants-table"
        style={{ minWidth: `max(100%, ${220 + sum(widths)}px)` }}
        aria-label="Variants"
        aria-activedescendant={activeRow >= first && activeRow < last ? ACTIVE_CELL : undefined}
      >
        <thead>
          <tr>
            <th>
              <AddButton onClick={() => void declare(editor, 'variants')}>Add variant</AddButton>
            </th>
            {columns.map((variant, column) => (
              <th key={variant ?? ''} style={{ width: widths[column] }}>
                <button
                  aria-pressed={variant === inUse}
                  title={`Use ${columnTitle(variant)} in the chart and the sandbox`}
                  onClick={() => editor.view.pickVariant(variant)}
                >
                  {columnTitle(variant)}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <WithTuning view={CrossoverRows} otherwise={<></>} />
        </tbody>
        <tbody ref={body}>
          <Gap rows={first} />
          {drawn.map((row, index) => (
            <tr key={row.name}>
              <th
                scope="row"
                onClick={() =>
                  goTo(editor, describePlace(row.path, editor.document.derived).selection)
                }
                title={[rowTitle(row), ...remarksOn(editor.document.joined, row), row.name].join(
                  '\n',
                )}
              >
                <div>
                  {librariesOf(editor.document.joined, row).length > 0 && <Library size={12} />}
                  <span className="muted">{row.owners.join(' › ')}: </span>
                  <span>{row.label}</span>
                </div>
              </th>
              {columns.map((variant, column) => (
                <NumberCell
                  key={variant ?? ''}
                  cell={{ row, variant }}
                  {...cellProps([first + index, column])}
                />
              ))}
            </tr>
          ))}
          <Gap rows={rows.length - last} />
        </tbody>
      </table>
      {rows.length === 0 && <p className="muted">{whenEmpty}</p>}
    </div>
  );
}
