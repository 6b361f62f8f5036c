/** The designer's own arrangements. They stay on this machine, and out of the project. */
import { storageName } from '../../ui/storage.js';
import { completed, type Part } from './arrangement.js';
import { fromGrid, toGrid } from './grid.js';
import { LAYOUTS, type LayoutId } from './layouts.js';

/** Fine enough that no screen shows the rounding. */
const STORED_SIZE = 100_000;

const keyOf = (id: LayoutId): string =>
  storageName(id === 'overview' ? 'switchpoint.panels' : `switchpoint.panels.${id}`);

function stored(id: LayoutId): unknown {
  try {
    return JSON.parse(localStorage.getItem(keyOf(id)) ?? '');
  } catch {
    return undefined;
  }
}

/** A panel that the stored one has no place for gets its usual place. */
export function loadArrangement(id: LayoutId, width: number): Part {
  const [own, usual] = [fromGrid(stored(id)), LAYOUTS[id].arrange(width)];
  return own ? completed(own, usual) : usual;
}

export function storeArrangement(id: LayoutId, whole: Part): void {
  const grid = toGrid(whole, STORED_SIZE, STORED_SIZE);
  localStorage.setItem(keyOf(id), JSON.stringify({ grid }));
}
