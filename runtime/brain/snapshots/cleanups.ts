/** A snapshot says what its running cleanups will write, since a patch may remove their nodes. */
import type { Outline } from '../carry/outline.js';
import { namesInFormula } from '../expressions/tokens.js';
import { copyJson } from '../format/json.js';
import { Reader } from '../format/reader.js';
import { readAssignments } from '../nodes/set.js';
import type { Key } from '../state/keys.js';
import { Layout, type Slot } from '../state/layout.js';
import type { AgentState } from '../state/state.js';
import { loadKey, saveKey } from './saved-key.js';
import type { PendingWrite } from './snapshot.js';

/** In the order in which a halt would make them, which is that of their slots. */
export function pendingWrites(state: AgentState, { tree, nodes }: Outline): PendingWrite[] {
  return tree.layout.slots.flatMap(({ kind, name, index, owner }) => {
    const node = kind === 'action' && state.objects[index] ? nodes.get(owner!)!.traced : undefined;
    if (node?.definition.type !== 'cleanup') return [];
    return Object.entries(node.definition.values ?? {}).map(([key, value]) => {
      const uses = [key, ...namesInFormula(value)].flatMap((used) => {
        const found = node.keys.get(used);
        if (!found) return [];
        const saved = saveKey({ definition: { type: found.definition.type } }, found.read(state));
        return [[used, found.slot ? { ...saved, slot: found.slot.name } : saved] as const];
      });
      return { state: name, key, value: copyJson(value), uses: Object.fromEntries(uses) };
    });
  });
}

/** `carried` has the keys that survived. Any other reads as it was saved. */
function keysOf({ uses }: PendingWrite, carried: ReadonlyMap<unknown, Slot>): Map<string, Key> {
  const keys = new Map<string, Key>();
  for (const [name, saved] of Object.entries(uses)) {
    const definition = { type: saved.type };
    const { value, loss } = loadKey({ definition }, saved);
    const key = carried.get(saved.slot)?.key;
    if (key || !loss) keys.set(name, key ?? { definition, read: () => value });
  }
  return keys;
}

export function usesSharedKey(write: PendingWrite, carried: ReadonlyMap<unknown, Slot>): boolean {
  return Object.values(write.uses).some(({ slot }) => carried.get(slot)?.key?.definition.shared);
}

/** Does nothing if the key is gone, or the value can no longer be worked out. */
export function makeWrite(
  pending: PendingWrite,
  carried: ReadonlyMap<unknown, Slot>,
  state: AgentState,
): void {
  const fields = new Reader({ values: { [pending.key]: pending.value } });
  // The agent's own layout is closed, so a formula that asks for a slot cannot have one.
  const layout = new Layout();
  const { write } = readAssignments({ fields, scope: { keys: keysOf(pending, carried), layout } });
  if (fields.log.finish().length + layout.slots.length === 0) write(state);
}
