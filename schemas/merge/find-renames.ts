/**
 * A file does not record a rename, so it is told from what one leaves: the uses have all followed,
 * the thing is as it was, and it stands where it stood. One of these is seldom enough.
 */
import { isArray, isPlainObject, omit } from 'remeda';
import type { Path } from '../../runtime/brain/format/problems.js';
import { contentOf, pushTo } from '../conflicts/items.js';
import { pathKey, valueAt } from '../format/paths.js';
import { nameKey } from '../names/mention.js';
import type { Rename } from '../names/rename.js';
import type { Site } from '../names/sites.js';
import { isUsedAnew, type NameIndex } from './name-index.js';

/** Nobody renames these. */
const IDS = ['nodes', 'considerations', 'keys', 'transitions'];

/** New ones of these start alike, so that being alike says little. */
const PLAIN = ['blackboard', 'actions', 'conditions', 'params', 'fields', 'values', 'curves'];

const LEAST_LIKENESS = 2 / 3;

const isName = (scope: Path): boolean => !IDS.includes(String(scope.at(-1)));

/** Where a use stands, in terms that a rename leaves as they are. */
function usesBySlot({ uses }: NameIndex): Map<string, Site[]> {
  const slots = new Map<string, Site[]>();
  for (const sites of uses.values())
    for (const site of sites) {
      const { mention, holder, step, address } = site;
      if (!isName(mention.scope)) continue;
      const text = mention.form === 'field' ? String(step) : (holder[step] as string);
      const before =
        mention.start > 0 ? text.slice(0, mention.start).replaceAll(/[\p{L}\p{N}_.\s]+/gu, '') : '';
      const isOwnStep = mention.form === 'field' || isArray(holder);
      const place = mention.form === 'field' ? contentOf(holder[step]).slice(0, 200) : step;
      pushTo(
        slots,
        pathKey([...(isOwnStep ? address.slice(0, -1) : address), place, before, ...mention.scope]),
        site,
      );
    }
  return slots;
}

/** By name, what stands on the side where each of its uses stood. */
function successorsOfUses(base: NameIndex, side: NameIndex): Map<string, string[]> {
  const [successors, now] = [new Map<string, string[]>(), usesBySlot(side)];
  for (const [slot, olds] of usesBySlot(base)) {
    const news = now.get(slot);
    if (news?.length === olds.length)
      olds.forEach(({ mention }, index) =>
        pushTo(successors, nameKey(mention), news[index]!.mention.name),
      );
  }
  return successors;
}

function definitionOf({ mention, holder, step }: Site): unknown {
  if (mention.form === 'field') return holder[step];
  return isArray(holder) ? {} : omit(holder, [String(step), 'children']);
}

/** Each value with its field's name, wherever it stands, so that a move within changes little. */
function traitsOf(json: unknown, field = '', traits = new Set<string>()): Set<string> {
  if (isArray(json) && json.some(isPlainObject))
    for (const item of json) traitsOf(item, field, traits);
  else if (isPlainObject(json))
    for (const [name, part] of Object.entries(json))
      traitsOf(
        part,
        isPlainObject(part) || isArray(part)
          ? name
          : `${typeof json.id === 'string' ? json.id : field} ${name}`,
        traits,
      );
  else traits.add(`${field} ${JSON.stringify(json)}`);
  return traits;
}

function likeness(one: unknown, other: unknown): number {
  const [old, now] = [traitsOf(one), traitsOf(other)];
  const size = Math.max(old.size, now.size);
  return size === 0 ? 1 : [...old].filter((trait) => now.has(trait)).length / size;
}

function byScope({ declared }: NameIndex): Map<string, Site[]> {
  const scopes = new Map<string, Site[]>();
  for (const site of declared.values())
    if (isName(site.mention.scope)) pushTo(scopes, pathKey(site.mention.scope), site);
  return scopes;
}

/** The editor adds things last, so one that stands before an old thing, in a gone one's place, was renamed. */
function placesOf(sites: Site[], other: NameIndex): Map<Site, string> {
  const places = new Map<Site, string>();
  let run: Site[] = [];
  for (const site of sites) {
    if (!other.declared.has(nameKey(site.mention))) run.push(site);
    else {
      run.forEach((each, index) =>
        places.set(each, pathKey([site.mention.name, index, run.length])),
      );
      run = [];
    }
  }
  return places;
}

function onlyOnes<T>(
  items: T[],
  markOf: (item: T) => string | undefined,
): Map<string | undefined, T> {
  const groups = new Map<string | undefined, T[]>();
  for (const item of items) pushTo(groups, markOf(item), item);
  groups.delete(undefined);
  return new Map(
    [...groups].flatMap(([mark, group]) => (group.length === 1 ? [[mark, group[0]!]] : [])),
  );
}

/** The node that is a state or makes a claim, or a tree's root. */
function coreOf(site: Site): string | undefined {
  const definition = definitionOf(site);
  const id = valueAt(definition, site.mention.form === 'text' ? ['id'] : ['root', 'id']);
  return typeof id === 'string' ? id : undefined;
}

function renamesIn(
  olds: Site[],
  news: Site[],
  [base, side]: NameIndex[],
  successors: Map<string, string[]>,
): Rename[] {
  const { scope } = olds[0]!.mention;
  const isIn = (index: NameIndex, { mention }: Site): boolean =>
    index.declared.has(nameKey(mention));
  const added = new Map(
    news.filter((site) => !isIn(base!, site)).map((site) => [site.mention.name, site]),
  );
  const gone = olds.filter((site) => !isIn(side!, site));
  const places = new Map([...placesOf(olds, side!), ...placesOf(news, base!)]);
  const lookups = [
    (site: Site) => places.get(site),
    coreOf,
    (site: Site) => contentOf(definitionOf(site)),
  ].map((markOf) => {
    const [from, to] = [onlyOnes(gone, markOf), onlyOnes([...added.values()], markOf)];
    return (old: Site) => (from.has(markOf(old)) ? to.get(markOf(old)) : undefined);
  });

  function successorOf(old: Site, index: number): Site | undefined {
    const names = new Set(successors.get(nameKey(old.mention)));
    const definition = definitionOf(old);
    const likenessTo = (site: Site): number =>
      valueAt(definition, ['type']) === valueAt(definitionOf(site), ['type']) ||
      site.step === 'case'
        ? likeness(definition, definitionOf(site))
        : -1;
    if (isIn(side!, old)) {
      // Its name has gone to something else.
      const heir = news[index];
      const hasFollowed =
        heir &&
        heir.mention.name !== old.mention.name &&
        names.size === 1 &&
        names.has(heir.mention.name);
      return hasFollowed && likenessTo(heir) === 1 ? heir : undefined;
    }
    // What is deleted leaves its uses behind.
    if (side!.uses.has(nameKey(old.mention))) return undefined;
    const followed = [...names].flatMap((name) => added.get(name) ?? []);
    const [inPlace, sameCore, alike] = lookups.map((lookup) => lookup(old));
    if (followed.length > 1) return undefined;
    const heir = followed[0] ?? sameCore ?? inPlace ?? alike;
    const share = heir ? likenessTo(heir) : -1;
    const isTelling = PLAIN.includes(String(scope.at(-1)))
      ? valueAt(definition, ['note']) !== undefined
      : traitsOf(definition).size > 0;
    // The editor's rename keeps a thing's place, so this is more likely one use pointed at a new thing.
    const isReplaced =
      heir &&
      places.has(old) &&
      !places.has(heir) &&
      successors.get(nameKey(old.mention))?.length === 1;
    const signs = [
      heir === followed[0] && !isReplaced,
      heir === inPlace,
      heir === sameCore,
      share >= LEAST_LIKENESS,
      heir === alike && isTelling,
    ];
    return share >= 0 && signs.filter(Boolean).length >= 2 ? heir : undefined;
  }

  const found = olds.flatMap((old, index) => {
    const to = successorOf(old, index)?.mention.name;
    return to === undefined ? [] : { scope, from: old.mention.name, to };
  });
  const sure = [...onlyOnes(found, ({ to }) => to).values()];
  const freed = new Set(sure.map(({ from }) => from));
  return sure.filter(({ to }) => added.has(to) || freed.has(to));
}

export interface FoundRenames {
  sure: Rename[];
  /** Of a library's name, whose uses may only have been pointed at another of its things. */
  doubted: Rename[];
}

/** What belongs to a renamed thing shows its own rename only once the thing has its old name back. */
export function findRenames(
  base: NameIndex,
  side: NameIndex,
  other: NameIndex,
  hasLibraries: boolean,
): FoundRenames {
  const found: FoundRenames = { sure: [], doubted: [] };
  const [olds, news] = [byScope(base), byScope(side)];
  const namesOf = (sites: Site[] = []): string => pathKey(sites.map(({ mention }) => mention.name));
  const changed = [...olds].filter(
    ([scope, sites]) => news.has(scope) && namesOf(sites) !== namesOf(news.get(scope)),
  );
  const vanished = [...(hasLibraries ? base.uses : [])].filter(
    ([key]) => !base.declared.has(key) && !side.uses.has(key) && !side.declared.has(key),
  );
  if (changed.length + vanished.length === 0) return found;

  const successors = successorsOfUses(base, side);
  found.sure = changed.flatMap(([scope, sites]) =>
    renamesIn(sites, news.get(scope)!, [base, side], successors),
  );
  const foreign = vanished.flatMap(([key, [first]]) => {
    const { scope, name: from } = first!.mention;
    const names = successors.get(key) ?? [];
    const [to = ''] = names;
    const next = nameKey({ scope, name: to });
    // Where one version has both names, they are two things.
    const isKnown =
      base.uses.has(next) ||
      base.declared.has(next) ||
      side.declared.has(next) ||
      (other.uses.has(next) && other.uses.has(key));
    return new Set(names).size !== 1 || isKnown
      ? []
      : { rename: { scope, from, to }, isSure: names.length > 1 && !isUsedAnew(key, base, other) };
  });
  for (const { rename, isSure } of onlyOnes(foreign, ({ rename: { scope, to } }) =>
    pathKey([...scope, to]),
  ).values())
    found[isSure ? 'sure' : 'doubted'].push(rename);
  return found;
}
