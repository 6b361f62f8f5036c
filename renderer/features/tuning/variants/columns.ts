import { useMemo } from 'react';
import { humanize } from '../../../../schemas/format/humanize.js';
import type { CellPlace } from '../../../../schemas/numbers/cells.js';
import { titleOf, type Column, type NumberRow } from '../../../../schemas/numbers/row.js';
import { useProject } from '../../../core/editor/hooks.js';
import { SHARE, type Unit } from '../../../ui/units.js';

export const columnTitle = (variant: Column): string =>
  variant === undefined ? 'Base' : humanize(variant);

export const rowTitle = (row: NumberRow): string => titleOf(row, ' › ');

export const cellTitle = ({ row, variant }: CellPlace): string =>
  `${rowTitle(row)} in ${columnTitle(variant)}`;

/** A share shows as a percentage, which a spreadsheet reads as the same number that a sheet holds. */
export function shownAs({ isShare }: NumberRow): Unit {
  return isShare ? { isPercentage: true, percentOf: SHARE, usual: SHARE } : {};
}

export function useColumns(): Column[] {
  const { variants } = useProject();
  return useMemo(() => [undefined, ...Object.keys(variants ?? {})], [variants]);
}
