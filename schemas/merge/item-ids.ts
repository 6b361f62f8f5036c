/** Gives a consideration, a point or a transition the same id in all three versions. */
import { isDeepEqual, prop, sortBy } from 'remeda';
import { own } from '../../runtime/brain/format/own.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { objectsIn, type JsonObject } from '../../runtime/design-time/json/values.js';
import { flatten } from '../conflicts/flat.js';
import { contentOf } from '../conflicts/items.js';
import { SIDES, type Side } from '../format/conflicts.js';
import { pathKey, valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { renameAllInProject, type Rename } from '../names/rename.js';
import {
  contentWithoutId,
  isCounted,
  lookOf,
  renumbering,
  serialOf,
  shifted,
} from './counted-ids.js';
import { mapVersions, type Versions } from './order.js';
import { Pairing, pairItems } from './pairing.js';
import { unusedName } from './same-names.js';

type Lists = Map<string, { scope: Path; items: JsonObject[] }>;

function considerationsIn({ decisions = {} }: Project): Lists {
  const lists = Object.entries(decisions).flatMap(([name, { options = [] }]) =>
    options.map(({ id, considerations }) => ({
      scope: ['decisions', name, 'options', id, 'considerations'],
      items: objectsIn(considerations),
    })),
  );
  return new Map(lists.map((list) => [pathKey(list.scope), list]));
}

/** In place, once options and keys have the same names in all three. Returns whether any changed. */
export function giveSameConsiderationIds(projects: Versions<Project>): boolean {
  const lists = mapVersions(projects, considerationsIn);
  const renames: Record<Side, Rename[][]> = { ours: [], theirs: [] };
  for (const [key, { scope }] of lists.base) {
    const items = mapVersions(
      lists,
      (each) => new Map(each.get(key)?.items.map((item) => [item.id as string, item])),
    );
    const [ours, theirs] = SIDES.map((side) => {
      const [olds, news] = [items.base, items[side]].map((each) =>
        [...each.keys()].filter(isCounted),
      ) as [string[], string[]];
      const isInStep =
        isDeepEqual(olds, news) && shifted(items.base, items[side], lookOf).length === 0;
      if (
        isInStep ||
        (!news.every((id, index) => serialOf(id) === index + 1) &&
          news.every((id) => items.base.has(id)))
      )
        return new Map(news.map((id) => [id, id]));
      const pairing = new Pairing<JsonObject>(
        olds.map((id) => items.base.get(id)!),
        news.map((id) => items[side].get(id)!),
      )
        .byMark(contentWithoutId)
        .byMark(({ input }) => String(input), true)
        .byMark(lookOf, true);
      if (olds.length === news.length) pairing.byPlace();
      return new Map([...pairing.olds].map(([index, old]) => [news[index]!, olds[old]!]));
    });
    const found = renumbering(scope, items, { ours: ours!, theirs: theirs! }, (side, id) =>
      contentWithoutId(items[side].get(id)!),
    );
    for (const side of SIDES) renames[side].push(found[side]);
  }
  for (const side of SIDES) renameAllInProject(projects[side], renames[side].flat());
  return SIDES.some((side) => renames[side].flat().length > 0);
}

/** A point or a transition gets its id when a variant first needs it, so each side may have given one. */
function looseListsIn(project: Project): Lists {
  const owners: [Path, unknown][] = [
    ...Object.entries(flatten(project).json.nodes).flatMap(([id, node]): [Path, unknown][] =>
      node.type === 'stateMachine' ? [[['nodes', id, 'transitions'], node.transitions]] : [],
    ),
    ...Object.keys(project.curves ?? {}).map((name): [Path, unknown] => [
      ['curves', name, 'keys'],
      valueAt(own(project.curves, name), ['keys']),
    ]),
    ...[...considerationsIn(project).values()].flatMap(({ scope, items }) =>
      items.map((item): [Path, unknown] => [
        [...scope, item.id as string, 'keys'],
        valueAt(item, ['curve', 'keys']),
      ]),
    ),
  ];
  return new Map(
    owners.map(([scope, list]) => [pathKey(scope), { scope, items: objectsIn(list) }]),
  );
}

/** In place. Returns whether any changed. */
export function giveSameLateIds(projects: Versions<Project>): boolean {
  if (!projects.ours.variants || !projects.theirs.variants) return false;
  const lists = mapVersions(projects, looseListsIn);
  const renames: Record<Side, Rename[]> = { ours: [], theirs: [] };
  for (const [key, { scope, items }] of lists.base) {
    if (items.every(({ id }) => id !== undefined)) continue;
    const given = new Set(items.map(({ id }) => id));
    const late = SIDES.flatMap((side) => {
      const list = lists[side].get(key)?.items ?? [];
      const { olds } = pairItems(items, list);
      return list.flatMap(({ id, ...item }, index) =>
        typeof id !== 'string' || given.has(id)
          ? []
          : { side, from: id, item: String(olds.get(index) ?? contentOf(item)) },
      );
    });
    const [ids, all] = [new Map<string, string>(), new Set(late.map(({ from }) => from))];
    for (const { side, from, item } of sortBy(late, prop('from'), prop('item'))) {
      const to =
        ids.get(item) ??
        (given.has(from) ? unusedName(`${from}-`, (id) => given.has(id) || all.has(id)) : from);
      ids.set(item, to);
      given.add(to);
      if (to !== from) renames[side].push({ scope, from, to });
    }
  }
  for (const side of SIDES) renameAllInProject(projects[side], renames[side]);
  return renames.ours.length + renames.theirs.length > 0;
}
