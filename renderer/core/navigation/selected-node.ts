import type { NodePlace } from '../../../schemas/format/node-places.js';
import { currentDerived } from '../document/derived.js';
import { selectedIds, shownName, useView } from '../document/view.js';

export function shownTree(): string {
  return shownName('trees') ?? 'main';
}

export function findNode(id: string | undefined): NodePlace | undefined {
  return currentDerived().nodes.get(id ?? '');
}

/** The one picked last. */
export function selectedNode(): NodePlace | undefined {
  const place = findNode(selectedIds(useView.getState().selection).at(-1));
  return place?.tree === shownTree() ? place : undefined;
}
