/** The last net: an error that neither side has comes of their changes together. */
import { Program } from '../../runtime/brain/compile/program.js';
import { own } from '../../runtime/brain/format/own.js';
import { MOST_PROBLEMS } from '../../runtime/brain/format/read-log.js';
import { withLimitedHints } from '../../runtime/brain/format/suggest.js';
import { parentsFirst } from '../../runtime/design-time/resolve/extends.js';
import { resolveProject } from '../../runtime/design-time/resolve/index.js';
import { checkScenes } from '../../runtime/design-time/sandbox/check/index.js';
import { addressOf } from '../conflicts/addresses.js';
import { slotOf, unflatten, type Flat } from '../conflicts/flat.js';
import { pushTo } from '../conflicts/items.js';
import { SIDES, type Address } from '../format/conflicts.js';
import { storedPath } from '../format/field-at.js';
import { pathKey } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { checkSituations } from '../names/situations.js';
import { differing, isChangedBy, type Cell } from './cells.js';
import type { Disputes } from './disputes.js';
import type { NameIndex } from './name-index.js';
import type { Versions } from './order.js';

const HARMLESS = ['note', 'label', 'script', 'differs'];

function errorsIn(project: Project): Address[] {
  const problems = withLimitedHints(
    () => [
      ...new Program(resolveProject(project)).problems,
      ...checkScenes(project).filter(({ severity }) => severity === 'error'),
      ...checkSituations(project),
    ],
    0,
  );
  return [...problems, ...parentsFirst(project.variants ?? {}).problems].map(({ path }) =>
    addressOf(project, storedPath(project, path)),
  );
}

/** A node, an option, or whatever else has a name. */
function thingAt(at: Address): Address {
  if (at[0] === 'bindings') return at.slice(0, 3);
  return at.slice(0, at[2] === 'options' || at[2] === 'npcs' ? 4 : 2);
}

export function disputeNewErrors(
  merged: Flat,
  projects: Versions<Project>,
  names: Versions<NameIndex>,
  disputes: Disputes,
): void {
  const errors = errorsIn(unflatten(merged));
  if (errors.length === 0) return;
  const theirOwn = SIDES.map((side) => errorsIn(projects[side]));
  if (theirOwn.some(({ length }) => length >= MOST_PROBLEMS)) return;
  const known = new Set(theirOwn.flat().map(pathKey));
  const fresh = errors.filter((at) => at.length > 1 && !known.has(pathKey(at)));
  if (fresh.length === 0) return;

  const needs = new Map<string, Address[]>();
  for (const side of SIDES)
    for (const [key, sites] of names[side].uses) {
      const declared = names[side].declared.get(key) ?? names.base.declared.get(key);
      for (const { address } of declared ? sites : [])
        pushTo(needs, pathKey(thingAt(address)), thingAt(declared!.address));
    }
  const { nodes, parents } = merged.json;
  const calls = Object.keys(nodes).flatMap((id) =>
    nodes[id]!.type === 'subtree'
      ? [
          ['nodes', id],
          ['parents', id],
        ]
      : [],
  );

  /** Ever wider, until both sides have a hand in it. */
  function* suspects(at: Address): Generator<Address[]> {
    const thing = thingAt(at);
    const [section, id = ''] = thing;
    yield [at.slice(0, Math.max(at.length - 1, thing.length))];
    yield [thing];
    yield needs.get(pathKey(thing)) ?? [];
    if (section === 'variants')
      yield Object.keys(merged.json.variants ?? {}).map((name) => [section, name, 'extends']);
    if (section !== 'nodes') return;
    const under = merged.children.get(slotOf({ node: id })) ?? [];
    const parent = own(parents, id)?.node;
    yield [
      ['parents', id],
      ...(parent === undefined ? [] : [['nodes', parent]]),
      ...under.map((child) => ['parents', child]),
    ];
    if (own(nodes, id)?.type === 'subtree' && at[2] === 'tree') yield calls;
  }

  for (const at of fresh) {
    const cells: Cell[] = [];
    for (const addresses of suspects(at)) {
      for (const cell of addresses.flatMap((address) => differing(disputes.cellAt(address))))
        if (!HARMLESS.includes(cell.at.at(-1)!)) cells.push(cell);
      if (cells.some((cell) => disputes.has(cell))) break;
      if (!SIDES.every((side) => cells.some((cell) => isChangedBy(cell, side)))) continue;
      disputes.add(cells, 'together');
      break;
    }
  }
}
