/** A project's numbers as a sheet, and back. */
import { withLimitedHints } from '../../runtime/brain/format/suggest.js';
import type { Cell } from '../files/spreadsheet.js';
import type { Project } from '../format/project.js';
import type { Joined } from '../libraries/joined.js';
import { cellValue } from './cells.js';
import { headingOf, HEADINGS, readHeadings, type Heading } from './columns.js';
import { cellName, NO_HEADINGS, readGrid, type Grid } from './grid.js';
import { looksLikeRowName, RowNames } from './names.js';
import { planCells, type CellText, type Outcome, type Refusal } from './plan.js';
import { titleOf, type NumberRow } from './row.js';
import { allNumbers, listNumbers } from './rows.js';

/** The libraries that a new base number would be written to. */
export function librariesOf(joined: Joined, { path }: NumberRow): string[] {
  return joined.homesOf(path).flatMap((file) => (file === joined.own ? [] : file.name));
}

export function remarksOn(joined: Joined, row: NumberRow): string[] {
  return [
    row.remark ?? [],
    row.empty ? `empty is ${row.empty.means}` : [],
    row.steps ? [] : 'the same in every variant',
    librariesOf(joined, row).map((name) => `in ${name}`),
  ].flat();
}

export function describeRow(joined: Joined, row: NumberRow): string {
  const text = [titleOf(row), ...remarksOn(joined, row).map((each) => `(${each})`)].join(' ');
  return text.replace(/\s+/g, ' ');
}

export function sheetOf(joined: Joined): Cell[][] {
  const { project } = joined;
  const variants = Object.keys(project.variants ?? {});
  return [
    [...HEADINGS, ...variants.map(headingOf)],
    ...listNumbers(project).map((row) => [
      row.name,
      describeRow(joined, row),
      ...[undefined, ...variants].map((variant) => cellValue(project, { row, variant })),
    ]),
  ];
}

/** A new column of words, such as who asked for a change, is refused once and not in every row. */
function withoutProse(heading: Heading, texts: string[]): Heading {
  const filled = texts.filter(Boolean);
  const isProse = filled.length > 0 && filled.every((text) => /^\p{L}/u.test(text));
  if (heading.is !== 'numbers' || !heading.isNew || !isProse) return heading;
  return {
    is: 'refused',
    why: `"${heading.variant}" would be a new variant, but it holds words. To keep the column out, head it "notes".`,
  };
}

function planGrid(project: Project, { rows, head, usualMark }: Grid): Outcome {
  const found: Refusal[] = [];
  const refuse = (line: number, column: number, message: string): void =>
    void found.push({ cell: cellName(line, column), message });
  // The headings may stand again above each part of the sheet.
  const body = [...rows.entries()]
    .slice(head + 1)
    .filter(([, cells]) => cells.join() !== rows[head]!.join());
  const headings = readHeadings(rows[head]!, Object.keys(project.variants ?? {})).map(
    (heading, column) =>
      withoutProse(
        heading,
        body.map(([, cells]) => cells[column] ?? ''),
      ),
  );
  const nameColumn = headings.findIndex(({ is }) => is === 'names');
  headings.forEach(
    (heading, column) => heading.is === 'refused' && refuse(head, column, heading.why),
  );
  if (found.length === 0 && !headings.some(({ is }) => is === 'numbers'))
    return { refusals: [{ message: NO_HEADINGS }] };

  const names = new RowNames(allNumbers(project));
  const named = new Set(body.map(([, cells]) => cells[nameColumn]));
  const texts: CellText[] = [];
  for (const [line, cells] of body) {
    const name = cells[nameColumn] ?? '';
    const row = names.find(name);
    const filled = cells.findIndex(
      (text, column) => text !== '' && headings[column]?.is === 'numbers',
    );
    // Anything else without numbers is a title or a remark.
    if (!row && (filled >= 0 || looksLikeRowName(name)))
      refuse(
        line,
        nameColumn,
        name === ''
          ? 'This row has no name.'
          : names.describeUnknown(name, (each) => !named.has(each.name)),
      );
    if (!row) continue;
    for (let column = 0; column < Math.max(cells.length, headings.length); column++) {
      const [heading = { is: 'blank' }, text = ''] = [headings[column], cells[column]];
      if (heading.is === 'numbers')
        texts.push({ row, variant: heading.variant, text, cell: cellName(line, column) });
      else if (heading.is === 'names' && text !== name)
        refuse(line, column, `This row is named "${name}" too.`);
      else if (heading.is === 'blank' && text !== '' && !/^\p{L}/u.test(text))
        refuse(line, column, `"${text}" stands in a column without a heading.`);
    }
  }
  const added = headings.flatMap((heading) =>
    heading.is === 'numbers' && heading.isNew ? heading.variant! : [],
  );
  return planCells(project, texts, { newVariants: [...new Set(added)], usualMark, found });
}

/** Rows and columns that the sheet leaves out stay as they are. */
export function planSheet(project: Project, text: string): Outcome {
  const grid = readGrid(text);
  if (!grid) return { refusals: [{ message: NO_HEADINGS }] };
  if (grid.brokenRow !== undefined)
    return {
      refusals: [
        {
          cell: `Row ${grid.brokenRow + 1}`,
          message: 'A quoted cell is not closed as it should be.',
        },
      ],
    };
  const outcome = withLimitedHints(() => planGrid(project, grid));
  const lineOf = ({ cell = '' }: Refusal): number => Number(cell.replace(/\D/g, ''));
  return outcome.refusals
    ? { refusals: outcome.refusals.toSorted((a, b) => lineOf(a) - lineOf(b)) }
    : outcome;
}
