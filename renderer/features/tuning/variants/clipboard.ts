/** Ranges go to and from a spreadsheet as tab-separated text, and hold what a sheet's cells would. */
import type { Project } from '../../../../schemas/format/project.js';
import { cellRefusal, cellValue } from '../../../../schemas/numbers/cells.js';
import { librariesChanged } from '../../../../schemas/numbers/describe-plan.js';
import { readGrid, splitCells } from '../../../../schemas/numbers/grid.js';
import { looksLikeRowName } from '../../../../schemas/numbers/names.js';
import { planCells, type CellText, type Outcome } from '../../../../schemas/numbers/plan.js';
import type { DecimalMark } from '../../../../schemas/numbers/read-cell.js';
import type { Editor } from '../../../core/editor/editor.js';
import { counted } from '../../../core/losses/wording.js';
import { notify } from '../../../ui/notices.js';
import { cellTitle } from './columns.js';
import { cellsIn, cornersOf, type CellRange, type Table } from './range.js';
import { previewSheet, tellRefusals } from './sheets.js';

/** A spreadsheet reads pasted text in the system's way. */
const localMark = (): DecimalMark => ((0.5).toLocaleString().includes(',') ? ',' : '.');

export function rangeText(
  project: Project,
  table: Table,
  selected: CellRange,
  mark = localMark(),
): string {
  return cellsIn(table, selected)
    .map((cells) => cells.map((cell) => String(cellValue(project, cell) ?? '').replace('.', mark)))
    .map((texts) => `${texts.join('\t')}\n`)
    .join('');
}

/** One value fills the range. A block goes from its first cell. */
function planPaste(project: Project, table: Table, selected: CellRange, text: string): Outcome {
  const { rows: lines } = splitCells(text.replace(/\r?\n$/, ''), '\t');
  const block = lines.length > 0 ? lines : [['']];
  const refuse = (message: string): Outcome => ({ refusals: [{ message }] });
  if (block.some(([first = '']) => looksLikeRowName(first)))
    return refuse('To paste rows by their names, copy the row of headings with them.');
  const [first] = cornersOf(selected);
  const [height, width] = [
    block.length,
    block.reduce((most, { length }) => Math.max(most, length), 0),
  ];
  const [down, across] = [table.rows.length - first[0], table.columns.length - first[1]];
  if (height > down || width > across)
    return refuse(
      `It has ${counted(height, 'row')} and ${counted(width, 'column')}, and from here the table has ${down} and ${across}.`,
    );
  const isOne = height * width === 1;
  const target: CellRange = isOne
    ? selected
    : { anchor: first, active: [first[0] + height - 1, first[1] + width - 1] };
  const texts = cellsIn(table, target).flatMap((cells, line) =>
    cells.map((cell, column): CellText => ({
      ...cell,
      cell: cellTitle(cell),
      text: (isOne ? block[0]![0] : block[line]![column]) ?? '',
    })),
  );
  return planCells(project, texts, { usualMark: localMark() });
}

function carryOut(editor: Editor, outcome: Outcome): void {
  if (outcome.refusals) return tellRefusals('Nothing was changed', outcome.refusals);
  const libraries = librariesChanged(editor.document.joined, outcome);
  editor.document.replace(outcome.project);
  const where = libraries.length > 0 ? ` That changed the library ${libraries.join(' and ')}.` : '';
  notify(`Changed ${counted(outcome.changes.length, 'number')}.${where}`);
}

/** Text with a sheet's headings goes by its names, wherever it is pasted. */
export function pasteRange(editor: Editor, table: Table, selected: CellRange, text: string): void {
  if (readGrid(text)) previewSheet(editor, 'the pasted sheet', text);
  else if (text !== '') carryOut(editor, planPaste(editor.project, table, selected, text));
}

/** Empties the cells that may be empty. */
export function clearRange(editor: Editor, table: Table, selected: CellRange): void {
  const cells = cellsIn(table, selected)
    .flat()
    .filter((cell) => !cellRefusal({ ...cell, value: undefined }));
  carryOut(
    editor,
    planCells(
      editor.project,
      cells.map((cell) => ({ ...cell, cell: cellTitle(cell), text: '' })),
    ),
  );
}
