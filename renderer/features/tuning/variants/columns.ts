import { useMemo } from 'react';
import { humanize } from '../../../../schemas/format/humanize.js';
import { cellValue, inheritedBy, type CellPlace } from '../../../../schemas/numbers/cells.js';
import type { Project } from '../../../../schemas/format/project.js';
import { titleOf, type Column, type NumberRow } from '../../../../schemas/numbers/row.js';
import { useProject } from '../../../core/editor/hooks.js';
import { SHARE, showNumber, type Unit } from '../../../ui/units.js';

export const columnTitle = (variant: Column): string =>
  variant === undefined ? 'Base' : humanize(variant);

export const rowTitle = (row: NumberRow): string => titleOf(row, ' › ');

export const cellTitle = ({ row, variant }: CellPlace): string =>
  `${rowTitle(row)} in ${columnTitle(variant)}`;

/** A share shows as a percentage, which a spreadsheet reads as the same number that a sheet holds. */
export function shownAs({ isShare }: NumberRow): Unit {
  return isShare ? { isPercentage: true, percentOf: SHARE, usual: SHARE } : {};
}

/** In pixels. A value shares its cell with the button that resets it. */
const WIDTH = { least: 84, perLetter: 8, padding: 16, button: 18, longestTitle: 160 };

/** Wide enough for its title, and for the whole of its value in each of these rows. */
export function columnWidth(project: Project, variant: Column, rows: NumberRow[]): number {
  const widthOf = (text: string): number => text.length * WIDTH.perLetter + WIDTH.padding;
  const values = rows.map((row) => {
    const cell = { row, variant };
    const value = cellValue(project, cell) ?? inheritedBy(project, cell).value;
    return value === undefined ? 0 : widthOf(showNumber(value, shownAs(row))) + WIDTH.button;
  });
  const title = Math.min(widthOf(columnTitle(variant)), WIDTH.longestTitle);
  return Math.max(WIDTH.least, title, ...values);
}

export function useColumns(): Column[] {
  const { variants } = useProject();
  return useMemo(() => [undefined, ...Object.keys(variants ?? {})], [variants]);
}
