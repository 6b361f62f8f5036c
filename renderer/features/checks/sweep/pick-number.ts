import { sortBy, unique } from 'remeda';
import type { Project } from '../../../../schemas/format/project.js';
import { numberIn, type CellPlace } from '../../../../schemas/numbers/cells.js';
import type { Column, NumberRow } from '../../../../schemas/numbers/row.js';
import { columnsInScene, giversInScene, offeredRange } from '../../../../schemas/numbers/sweep.js';
import type { Editor } from '../../../core/editor/editor.js';
import { pick } from '../../../ui/dialogs.js';
import { bestMatches } from '../../../ui/matching.js';
import { showNumber } from '../../../ui/units.js';
import { columnTitle, rowTitle, shownAs } from '../../tuning/index.js';
import { rowsOf, sweepStore } from './sweep.js';

/** Where a number can be changed so that someone in the scene plays by it. Those that hold it come first. */
export function columnsFor(
  project: Project,
  row: NumberRow,
  scene: string,
  inUse: Column,
): Column[] {
  if (!row.steps) return [undefined];
  if (inUse !== undefined) return [inUse];
  const played = columnsInScene(project, scene);
  return played.length === 0
    ? [undefined]
    : unique([...giversInScene(project, row, played), ...played]);
}

export function numberTitle({ row, variant }: CellPlace): string {
  return `${rowTitle(row)}${variant === undefined ? '' : ` (${columnTitle(variant)})`}`;
}

export function chooseCell(editor: Editor, cell: CellPlace): void {
  const range = offeredRange(editor.project, cell);
  sweepStore(editor).setState({ number: cell.row.name, column: cell.variant, range });
}

/** A number is listed once for each variant in the scene that has its own. The sandbox's actions come first. */
export function pickNumber(editor: Editor, scene: string): void {
  const { project } = editor;
  const inUse = editor.view.variant;
  const played = inUse === undefined ? columnsInScene(project, scene) : [];
  const rows = sortBy(
    rowsOf(project).filter(({ isIdle }) => !isIdle),
    ({ path }) => (path[0] === 'bindings' && path[1] === 'actions' ? 0 : 1),
  );
  const items = rows.flatMap((row) =>
    (played.length > 0 ? giversInScene(project, row, played) : [row.steps && inUse]).map(
      (variant) => {
        const cell = { row, variant };
        const value = numberIn(project, cell);
        return {
          title: numberTitle(cell),
          detail: value === undefined ? row.empty?.means : showNumber(value, shownAs(row)),
          run: () => chooseCell(editor, cell),
        };
      },
    ),
  );
  pick({
    title: 'Number to sweep',
    placeholder: 'Find a number, such as damage',
    items: (query) => bestMatches(items, query),
  });
}
