/** What a sheet would change, for a reader. */
import type { Titles } from '../../runtime/design-time/checks/titles.js';
import type { Change } from '../diff/change.js';
import { crossoverChanges } from '../diff/crossovers.js';
import type { Project } from '../format/project.js';
import type { Joined } from '../libraries/joined.js';
import { withVariants, type CellChange, type Plan } from './plan.js';
import { librariesOf } from './sheet.js';

/** A new variant's crossovers are compared with the base's. */
export function crossoversMoved(before: Project, after: Project, titles?: Titles): Change[] {
  const added = Object.keys(after.variants ?? {}).filter(
    (name) => !Object.hasOwn(before.variants ?? {}, name),
  );
  return before === after ? [] : crossoverChanges(withVariants(before, added), after, titles);
}

/** Such as `0.4 → inherited`. */
export function describeValues(
  { row, variant, from, to }: CellChange,
  show: (value: number) => string = String,
): string {
  const empty = variant === undefined ? row.empty?.means : 'inherited';
  return [from, to]
    .map((value) => (value === undefined ? (empty ?? 'none') : show(value)))
    .join(' → ');
}

/** A variant's number stays in the project, but a point or a transition that it names needs an id. */
export function librariesChanged(joined: Joined, { changes }: Pick<Plan, 'changes'>): string[] {
  const inBase = changes.filter(({ row, variant }) => variant === undefined || row.unnamed);
  return [...new Set(inBase.flatMap(({ row }) => librariesOf(joined, row.shared ?? row)))];
}
