/** A copy gets ids of its own, or a merge could take a change to the original for one to the copy. */
import { objectsIn, type JsonObject } from '../../../runtime/design-time/json/values.js';
import { renameField, valueAt } from '../../../schemas/format/paths.js';
import { newId } from './names.js';

/** `overrides` holds each variant's overrides for the owner, which are updated to the new ids. */
function renewList(
  owner: object,
  list: string,
  overrides: unknown[],
  renewItem?: typeof renewConsideration,
): void {
  const maps = overrides.map((each) => valueAt(each, [list]));
  for (const item of objectsIn(valueAt(owner, [list]))) {
    const old = item.id;
    renewItem?.(
      item,
      maps.map((map) => valueAt(map, [String(old)])),
    );
    if (typeof old !== 'string') continue;
    item.id = newId();
    for (const map of maps) renameField(map, old, item.id as string);
  }
}

function renewConsideration(consideration: object, overrides: unknown[]): void {
  const curveOf = (owner: unknown): object => (valueAt(owner, ['curve']) as JsonObject) ?? {};
  renewList(curveOf(consideration), 'keys', overrides.map(curveOf));
}

/** Its curves and their points. */
export function renewOption(option: object, overrides: unknown[] = []): void {
  renewList(option, 'considerations', overrides, renewConsideration);
}

export function renewTransitions(node: object, overrides: unknown[] = []): void {
  renewList(node, 'transitions', overrides);
}
