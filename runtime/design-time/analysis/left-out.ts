import { isArray, isPlainObject } from 'remeda';
import { leftOutOptions } from '../../brain/compile/disabled.js';
import type { SourceBrain } from '../resolve/source.js';

/** An edit leaves most branches the same objects, so only those above it are searched again. */
const known = new WeakMap<object, boolean>();

function holdsDisabled(node: { children?: unknown }): boolean {
  if (!isArray(node.children)) return false;
  const holds =
    known.get(node) ??
    node.children.some(
      (child) => isPlainObject(child) && (child.disabled === true || holdsDisabled(child)),
    );
  if (Object.isFrozen(node)) known.set(node, holds);
  return holds;
}

/** As `leftOutOptions`, for a project that is asked after each edit. */
export function leftOutOptionsOf(brain: SourceBrain): Map<unknown, Set<string>> {
  return leftOutOptions(brain, Object.isFrozen(brain) ? holdsDisabled : undefined);
}
