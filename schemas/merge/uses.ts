/** Changes that clash through a name, though no one field has both: a use of what has gone or changed. */
import { isDeepEqual, isPlainObject } from 'remeda';
import { own } from '../../runtime/brain/format/own.js';
import type { Flat, FlatJson } from '../conflicts/flat.js';
import { itemAt, valueAtAddress } from '../conflicts/items.js';
import { EFFECT_FIELDS } from '../format/bindings.js';
import { SIDES, type Address, type Side } from '../format/conflicts.js';
import { pathKey } from '../format/paths.js';
import type { Site } from '../names/sites.js';
import { isNumbers } from '../variants/overrides.js';
import type { Cell } from './cells.js';
import type { Disputes } from './disputes.js';
import type { NameIndex } from './name-index.js';
import { otherThan, type Versions } from './order.js';

/** The editor adds and deletes these together with the nodes and transitions that name them. */
const WITH_THEIR_USES = ['options', 'states'];

type Group = (Cell | undefined)[];

const addressesOf = (sites: Site[] = []): Set<string> =>
  new Set(sites.map(({ address }) => pathKey(address)));

function usesOfWhatOneSideHas(
  side: Side,
  flats: Versions<Flat>,
  names: Versions<NameIndex>,
  disputes: Disputes,
): Group[] {
  const other = otherThan(side);
  const groups: Group[] = [];
  for (const [key, { mention, address }] of names[side].declared) {
    // A formula may count a claim that no node makes.
    if (names[other].declared.has(key) || mention.scope[0] === 'claims') continue;
    const thing = disputes.cellAt(address);
    const isDeleted = names.base.declared.has(key);
    // It has moved to a library.
    if (flats[other].json.include && names[other].uses.has(key) && isDeleted) continue;
    const [olds, left] = [
      addressesOf(names.base.uses.get(key)),
      addressesOf(names[other].uses.get(key)),
    ];
    for (const { address: at, mention: use } of names[side].uses.get(key) ?? []) {
      if (left.has(pathKey(at))) continue;
      const isLayout = at[0] === 'editor';
      const isSetting = use.isSetting || isLayout;
      const cell = isSetting ? disputes.settingAt(at) : disputes.cellAt(at);
      if (isSetting || WITH_THEIR_USES.includes(String(mention.scope.at(-1))))
        disputes.tie(thing, cell);
      if (!isDeleted) continue;
      disputes.tie(cell, thing);
      const isTuned =
        isSetting &&
        at.at(-1) === use.name &&
        !isDeepEqual(valueAtAddress(flats[side].json, at), valueAtAddress(flats.base.json, at));
      if (!isLayout && (isTuned || !olds.has(pathKey(at)))) groups.push([thing]);
    }
  }
  return groups;
}

function numbersIn(overrides: unknown, at: Address): Address[] {
  return isPlainObject(overrides)
    ? Object.entries(overrides).flatMap(([step, part]) => numbersIn(part, [...at, step]))
    : [at];
}

const KIND_FIELDS = ['use', 'type', 'fact', 'behaviour'];

/** These hold values by name, and have no defaults. */
const ARGUMENTS = ['args', 'bind', 'values', ...Object.keys(EFFECT_FIELDS)];

function kindOf(json: unknown, step: string): unknown {
  const kind = KIND_FIELDS.map((field) => itemAt(json, field)).find(
    (each) => typeof each === 'string',
  );
  return kind ?? (step === 'curve' ? 'linear' : undefined);
}

/** Whether a number is still the number that it was, in the same kind of node, curve or binding. */
function isSameNumber(one: FlatJson, other: FlatJson, at: Address): boolean {
  let [mine, theirs]: unknown[] = [one, other];
  for (const step of at) {
    [mine, theirs] = [itemAt(mine, step), itemAt(theirs, step)];
    const kind = kindOf(mine, step);
    // A node of any kind has a chance.
    const isKindless = at.at(-1) === 'weight' && theirs !== undefined;
    if (kind !== undefined && kind !== kindOf(theirs, step) && !isKindless) return false;
  }
  const isNumber = (value: unknown): boolean =>
    value === undefined ? !ARGUMENTS.includes(at.at(-2)!) : isNumbers(value);
  return isNumber(theirs) || !isNumber(mine);
}

function numbersOfVariants(side: Side, flats: Versions<Flat>, disputes: Disputes): Group[] {
  const [here, there] = [flats[side].json, flats[otherThan(side)].json];
  return Object.entries(here.variants ?? {}).flatMap(([name, { extends: _, ...sections }]) =>
    numbersIn(sections, []).flatMap((target) => {
      const at = ['variants', name, ...target];
      const number = disputes.cellAt(target);
      if (!number || number.isAlike || isSameNumber(here, there, target)) return [];
      const value = valueAtAddress(own(here.variants, name), target);
      const isOld = isDeepEqual(value, valueAtAddress(flats.base.json, at));
      if (isOld && valueAtAddress(there, at) !== undefined) return [];
      const cell = disputes.settingAt(at);
      disputes.tieBothWays(number, cell);
      return isOld || isSameNumber(flats.base.json, there, target) ? [] : [[number, cell]];
    }),
  );
}

/** Ties each thing to its settings and uses. Returns what to dispute, once all ties are made. */
export function tieUses(
  flats: Versions<Flat>,
  names: Versions<NameIndex>,
  disputes: Disputes,
): Record<'used' | 'together', Group[]> {
  return {
    used: SIDES.flatMap((side) => usesOfWhatOneSideHas(side, flats, names, disputes)),
    together: SIDES.flatMap((side) => numbersOfVariants(side, flats, disputes)),
  };
}
