import { leftOutOptions } from '../../brain/compile/disabled.js';
import { objectsIn, type JsonObject } from '../../brain/format/json.js';
import type { SourceBrain } from '../resolve/source.js';

/** An edit leaves most branches the same objects, so only those above it are searched again. */
const known = new WeakMap<JsonObject, boolean>();

function holdsDisabled(node: JsonObject): boolean {
  if (!node.children) return false;
  const holds =
    known.get(node) ??
    objectsIn(node.children).some((child) => child.disabled === true || holdsDisabled(child));
  if (Object.isFrozen(node)) known.set(node, holds);
  return holds;
}

/** As `leftOutOptions`, for a project that is asked after each edit. */
export function leftOutOptionsOf(brain: SourceBrain): Map<unknown, Set<string>> {
  return leftOutOptions(brain, Object.isFrozen(brain) ? holdsDisabled : undefined);
}
