import { copyJson } from '../format/json.js';
import { holdsGameObjects } from '../format/key-types.js';
import type { Layout } from './layout.js';
import type { AgentState } from './state.js';

/** What a new agent holds. A starting value with records in it is copied, so that it may change them. */
export function newMemory(layout: Layout): Pick<AgentState, 'cells' | 'objects'> {
  const objects = layout.objects.slice();
  for (const slot of layout.slots) {
    if (slot.kind !== 'key' || !holdsGameObjects(slot.definition)) continue;
    const start = slot.definition.default;
    if (typeof start === 'object' && objects[slot.index] === start)
      objects[slot.index] = copyJson(start);
  }
  return { cells: layout.cells.slice(), objects };
}
