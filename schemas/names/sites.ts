/** Reaches and rewrites many mentions at once, at a cost that does not grow with their depth. */
import type { JsonObject } from '../../runtime/design-time/json/values.js';
import { stepInto, type Reached } from '../conflicts/addresses.js';
import { pushTo } from '../conflicts/items.js';
import type { Address } from '../format/conflicts.js';
import { replaced, type Mention, type Name } from './mention.js';
import type { Steps } from './walk-context.js';

export interface Site {
  mention: Mention;
  /** The object or list that has it, at `step`. */
  holder: JsonObject;
  step: string | number;
  address: Address;
}

export function sitesOf(json: object, mentions: Mention[]): Site[] {
  const known = new Map<Steps, Reached>([[undefined, { value: json, address: [] }]]);
  function reach(steps: Steps): Reached {
    if (!known.has(steps)) known.set(steps, stepInto(reach(steps!.before), steps!.step));
    return known.get(steps)!;
  }
  return mentions.map((mention) => {
    const { step, before } = mention.steps!;
    const around = reach(before);
    const { address } = stepInto(around, step);
    return { mention, holder: around.value as JsonObject, step, address };
  });
}

/** Nothing for a name that stays. */
export type NewName = (name: Name) => string | undefined;

/** In place, and all in one go, so that two names can change places. */
export function renameMentions(json: object, mentions: Mention[], newName: NewName): void {
  const wanted = mentions.filter((mention) => newName(mention) !== undefined);
  const fields = new Map<JsonObject, Site[]>();
  // From the end of a formula, so that each replacement leaves the others' places as they are.
  for (const site of sitesOf(json, wanted).sort((a, b) => b.mention.start - a.mention.start)) {
    const { mention, holder, step } = site;
    if (mention.form === 'field') pushTo(fields, holder, site);
    else holder[step] = replaced(holder[step] as string, mention, newName(mention)!);
  }
  for (const [holder, sites] of fields) {
    const names = new Map<string | number, string>();
    for (const { mention, step } of sites)
      names.set(step, replaced(names.get(step) ?? String(step), mention, newName(mention)!));
    const entries = Object.entries(holder);
    for (const [name] of entries) delete holder[name];
    for (const [name, value] of entries) holder[names.get(name) ?? name] = value;
  }
}
