/** A three-way merge of one project file, by name and id. docs/internals/merging.md has the steps. */
import { PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import { fillIds } from '../../runtime/brain/format/ids.js';
import { copyJson } from '../../runtime/design-time/json/values.js';
import { flatten, unflatten } from '../conflicts/flat.js';
import { isOfPlacing } from '../conflicts/addresses.js';
import { contentOf, pushTo } from '../conflicts/items.js';
import { FLAT_SCHEMA } from '../conflicts/shapes.js';
import { SIDES, type Conflict } from '../format/conflicts.js';
import { pathKey, setAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { dropEmptyOverrides } from '../variants/prune-variants.js';
import { Branches } from './branches.js';
import { CLASH, differing, isChangedBy, Overlay, type Cell } from './cells.js';
import { Disputes } from './disputes.js';
import { dissolveEverywhere } from './dissolved.js';
import { findHandovers, findHeirs } from './heirs.js';
import { giveSameConsiderationIds, giveSameLateIds } from './item-ids.js';
import { dropStaleLayout } from './layout.js';
import { indexNames } from './name-index.js';
import { tellNamesakesApart } from './namesakes.js';
import { disputeNewErrors } from './new-errors.js';
import { giveSameNodeIds } from './node-ids.js';
import { mapVersions, otherThan, type Versions } from './order.js';
import { recordDisputes } from './record.js';
import { giveSameNames, type SameNames } from './same-names.js';
import { giveSuccessorsIds } from './successors.js';
import { tieUses } from './uses.js';

/** What the conflicts view calls ours and theirs. */
export const SIDE_NAMES = {
  disk: ['Your edits', 'The file on disk'],
  // Not "yours": in a rebase git swaps the two, and a teammate may be the one who opens the file.
  git: ['Current branch', 'Incoming'],
  text: ['The JSON text', 'The other panels'],
} satisfies Record<string, Conflict['sides']>;

/** Those that no side has settled, and those that both have. */
function earlierConflicts(projects: Versions<Project>): Record<'open' | 'settled', Conflict[]> {
  const { base, ours, theirs } = mapVersions(
    projects,
    ({ conflicts = [] }) => new Map(conflicts.map((each) => [contentOf(each.differences), each])),
  );
  return {
    open: [...new Map([...theirs, ...ours])].flatMap(([key, each]) =>
      !base.has(key) || (ours.has(key) && theirs.has(key)) ? each : [],
    ),
    settled: [...base].flatMap(([key, each]) => (ours.has(key) || theirs.has(key) ? [] : each)),
  };
}

/** Nodes that both dragged make one question for each canvas. One that a side deleted or tidied makes none. */
function disputeClashes(cells: Cell[], disputes: Disputes, isBlind: boolean): void {
  const dragged = new Map<string, Cell[]>();
  for (const cell of cells.filter(({ merged }) => isBlind || merged === CLASH)) {
    if (!isOfPlacing(cell.at)) disputes.add([cell], isBlind ? 'unknown' : undefined);
    else if (isBlind || (cell.ours && cell.theirs)) pushTo(dragged, cell.at[2]!, cell);
    else cell.merged = undefined;
  }
  for (const group of dragged.values()) disputes.add(group);
}

function align(projects: Versions<Project>, isBlind: boolean): SameNames & { doubted: string[] } {
  const doubted = giveSameNodeIds(projects);
  const same = isBlind
    ? { names: mapVersions(projects, indexNames), conflicts: [], deleted: [] }
    : giveSameNames(projects);
  const hasNewIds = [
    !isBlind && tellNamesakesApart(projects, same.names),
    !isBlind && giveSuccessorsIds(projects, same.names),
    giveSameConsiderationIds(projects),
    giveSameLateIds(projects),
  ].includes(true);
  return { ...same, doubted, ...(hasNewIds && { names: mapVersions(projects, indexNames) }) };
}

function merge(projects: Versions<Project>, isBlind: boolean, sides: Conflict['sides']): Project {
  const { names, conflicts: ofNames, deleted, doubted } = align(projects, isBlind);
  const flats = mapVersions(projects, flatten);
  for (const side of isBlind ? [] : SIDES) dissolveEverywhere(flats, names, side);
  const jsons = mapVersions(flats, ({ json }) => json);
  const overlay = new Overlay(isBlind);
  const disputes = new Disputes(overlay.cell([], FLAT_SCHEMA, jsons), overlay);
  const heirs = {
    ours: findHeirs(jsons.base, jsons.ours),
    theirs: findHeirs(jsons.base, jsons.theirs),
  };
  const branches = new Branches(flats, disputes, heirs, isBlind);
  const { used, together } = tieUses(flats, names, disputes);
  const handovers = SIDES.flatMap((side) =>
    findHandovers(jsons.base, jsons[side], jsons[otherThan(side)], heirs[side]),
  );
  for (const { id, from, isClash, left } of handovers) {
    const cell = disputes.cellAt(from);
    if (isClash) together.push([cell, disputes.cellAt(['parents', id])]);
    else if (cell?.merged === CLASH && pathKey(cell.at) === pathKey(from)) cell.merged = left;
  }

  disputeClashes(
    [disputes.root, ...branches.orders.values()].flatMap(differing),
    disputes,
    isBlind,
  );
  for (const group of used) disputes.add(group, 'used');
  for (const group of together) disputes.add(group, 'together');
  for (const key of deleted)
    disputes.add([
      disputes.cellAt((names.ours.declared.get(key) ?? names.theirs.declared.get(key))!.address),
    ]);
  for (const id of doubted) {
    const cells = ['nodes', 'parents'].flatMap((table) => differing(disputes.cellAt([table, id])));
    if (SIDES.every((side) => cells.some((cell) => isChangedBy(cell, side)))) disputes.add(cells);
  }
  const earlier = earlierConflicts(projects);
  // The side that kept its value shows no change, yet it chose that as much as the other did.
  for (const { differences, why } of earlier.settled)
    disputes.add(
      differences.flatMap(({ at, in: what }) => (what ? [] : disputes.cellAt(at))),
      why,
    );

  let merged = branches.settle().ours;
  const { size } = disputes;
  if (!isBlind) disputeNewErrors(merged, projects, names, disputes);
  if (disputes.size > size) merged = branches.settle().ours;

  const found = [...ofNames, ...recordDisputes(disputes, branches, isBlind)];
  const conflicts = copyJson([...earlier.open, ...found.map((each) => ({ sides, ...each }))]);
  for (const { id, from, to, value, left } of handovers) {
    if (disputes.has(disputes.cellAt(['parents', id])!)) continue;
    setAt(merged.json, from, left);
    setAt(merged.json, to, value);
  }
  const project = unflatten(merged);
  // The side that is taken may bring those nodes back.
  if (conflicts.length === 0) dropStaleLayout(project);
  if (handovers.length + conflicts.length > 0) dropEmptyOverrides(project);
  return conflicts.length > 0 ? { ...project, conflicts } : project;
}

/**
 * Joins two sets of edits to one file, and changes none of its arguments. What cannot be decided is
 * in the result's `conflicts`. Without a base, that is every difference.
 */
export function mergeProjects(
  base: Project | undefined,
  ours: Project,
  theirs: Project,
  sides: Conflict['sides'] = SIDE_NAMES.disk,
): Project {
  const texts = mapVersions(
    { base: base ?? { ...ours, conflicts: undefined }, ours, theirs },
    (each) => JSON.stringify({ ...each, format: PROJECT_FORMAT }),
  );
  if (texts.ours === texts.theirs || (base && texts.base === texts.theirs)) return ours;
  if (base && texts.base === texts.ours) return theirs;
  const projects = mapVersions(texts, (text) => JSON.parse(text) as Project);
  Object.values(projects).forEach(fillIds);
  const project = merge(projects, !base, sides);
  return project.conflicts || ours.format !== theirs.format
    ? project
    : { ...project, format: ours.format };
}
