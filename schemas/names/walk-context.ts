/** What a walk knows of the place that it has reached. Both lists share their tails, so a step costs the same at any depth. */
import { own } from '../../runtime/brain/format/own.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { KEY_KINDS, OWNERS, type NameKind } from '../format/names.js';

export type Steps = { step: string | number; before: Steps } | undefined;

export function pathOf(steps: Steps): Path {
  const path: (string | number)[] = [];
  for (let at = steps; at; at = at.before) path.push(at.step);
  return path.reverse();
}

/** The things that were named on the way, the nearest first. A field that is left out has no address. */
type Named = { kind: NameKind; address: Path | undefined; before: Named } | undefined;

export interface WalkContext {
  named?: Named;
  /** The tree or decision whose parameters hide keys. */
  owner?: Path;
  /** The list whose record is `it`. */
  list?: Path;
  /** Of the nearest object that has a type. */
  type?: unknown;
  isSetting?: boolean;
}

/** An address is a scope and a name. */
export function naming(around: WalkContext, kind: NameKind, address?: Path): WalkContext {
  return { ...around, named: { kind, address, before: around.named } };
}

export function nearest({ named }: WalkContext, kinds: readonly NameKind[]): Path | undefined {
  while (named && !kinds.includes(named.kind)) named = named.before;
  return named?.address;
}

export function nearestKey(around: WalkContext): Path | undefined {
  return nearest(around, KEY_KINDS);
}

/** Nothing if such names have an owner, and none is named. */
export function scopeOf(kind: NameKind, around: WalkContext): Path | undefined {
  const owners = own<readonly NameKind[]>(OWNERS, kind);
  const owner = owners ? nearest(around, owners) : [];
  return owner && [...owner, kind];
}
