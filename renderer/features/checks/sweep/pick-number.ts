import { groupBy, sortBy, unique } from 'remeda';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { agentsOf } from '../../../../runtime/design-time/sandbox/format/scene.js';
import type { Project } from '../../../../schemas/format/project.js';
import { findUses } from '../../../../schemas/names/uses.js';
import { numberIn, type CellPlace } from '../../../../schemas/numbers/cells.js';
import type { Column, NumberRow } from '../../../../schemas/numbers/row.js';
import { columnsInScene, giversInScene, offeredRange } from '../../../../schemas/numbers/sweep.js';
import type { Editor } from '../../../core/editor/editor.js';
import { humanize } from '../../../core/edits/names.js';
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

/** Who in the scene uses each tree, action and decision, since a designer asks for "the archer's damage". */
function usersIn(project: Project, scene: string): (row: NumberRow) => string {
  const ownerOf = ([section, name]: Path): string => `${section} ${name}`;
  const uses = groupBy(findUses(project), ({ path }) => ownerOf(path));
  const users = new Map<string, Set<string>>();
  function visit(owner: string, user: string): void {
    if (users.get(owner)?.has(user)) return;
    users.set(owner, (users.get(owner) ?? new Set<string>()).add(user));
    for (const { scope, name } of uses[owner] ?? [])
      if (scope.length === 1) visit(ownerOf([...scope, name]), user);
  }
  const main = project.main ?? Object.keys(project.trees ?? {})[0] ?? '';
  for (const { id, tree } of agentsOf(own(project.scenes, scene)))
    visit(ownerOf(['trees', tree ?? main]), humanize(id).replace(/ \d+$/, ''));
  return ({ path }) => {
    const names = users.get(ownerOf(path[0] === 'bindings' ? path.slice(1) : path)) ?? [];
    return [...names].map((name) => `${name}'s`).join(' ');
  };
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
  const usersOf = usersIn(project, scene);
  const items = rows.flatMap((row) =>
    (played.length > 0 ? giversInScene(project, row, played) : [row.steps && inUse]).map(
      (variant) => {
        const cell = { row, variant };
        const value = numberIn(project, cell);
        return {
          title: numberTitle(cell),
          detail: value === undefined ? row.empty?.means : showNumber(value, shownAs(row)),
          keywords: usersOf(row),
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
