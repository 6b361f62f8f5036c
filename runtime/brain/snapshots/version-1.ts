/**
 * A version 1 snapshot does not describe its brain. It is assumed to fit this one, as far as its
 * running nodes form a valid path.
 */
import type { Outline, OutlinedNode } from '../carry/outline.js';
import type { Program } from '../compile/program.js';
import type { ValueType } from '../format/definition.js';
import type { Slot } from '../state/layout.js';
import type { Opened, StoredAgent } from './open.js';
import { callbacksIn } from './save.js';

function runsChild(
  parent: OutlinedNode,
  { traced }: OutlinedNode,
  { state }: StoredAgent,
): boolean {
  const saved = (name: string): unknown => state.get(`${parent.traced.instance}.${name}`);
  switch (parent.traced.definition.type) {
    case 'invert':
    case 'succeed':
    case 'fail':
    case 'subtree':
      return true;
    case 'timeout':
      return saved('since') !== undefined;
    case 'parallel':
    case 'custom':
      return saved(`child:${traced.id}`) === 1;
    case 'stateMachine': {
      const current = saved('state') ?? parent.children[0]!.traced.definition.case;
      return saved('answer') === 1 && current === traced.definition.case;
    }
    // No snapshot of version 1 holds the state of a later node type.
    default:
      return saved('child') === traced.id;
  }
}

function outlastsRun({ name }: Slot, { traced: { instance, definition } }: OutlinedNode): boolean {
  if (name === `${instance}.readyAt`) return true;
  return name === `${instance}.state` && 'memory' in definition && definition.memory === true;
}

export function fromVersion1(stored: StoredAgent, program: Program, outline: Outline): Opened {
  const { nodes, tree } = outline;
  const running = new Set<OutlinedNode>();
  for (const node of nodes.values()) {
    const { parent } = node;
    const isRunning = parent
      ? running.has(parent) && runsChild(parent, node, stored)
      : stored.state.get('root:running') === 1;
    if (isRunning) running.add(node);
  }

  const { decodeRef } = program.declared.host;
  const state = new Map(stored.state);
  const types = new Map<string, ValueType>();
  const lostRefs: string[] = [];
  let isFamiliar = false;
  for (const slot of tree.layout.slots) {
    if (slot.kind === 'key') {
      types.set(slot.name, slot.definition.type);
      // Without hooks, it saved every ref as unset.
      const isDoubtful = slot.definition.type === 'ref' && stored.keys.get(slot.name) === null;
      if (isDoubtful && !decodeRef) lostRefs.push(slot.name);
      continue;
    }
    const node = slot.owner === undefined ? undefined : nodes.get(slot.owner);
    if (!node) continue;
    isFamiliar ||= state.has(slot.name);
    // An id that loading filled in may have been another action's.
    const isDoubtful = slot.kind === 'action' && node.loose === 'filled';
    if (isDoubtful || (!running.has(node) && !outlastsRun(slot, node))) state.delete(slot.name);
  }
  return {
    ...stored,
    state,
    isOfThisRevision: false,
    isUnedited: true,
    encodedRefs: true,
    lostRefs,
    cleanups: [],
    types,
    nodes: new Map([...nodes].map(([instance, node]) => [instance, outline.printOf(node)])),
    callbacks: new Map([...(isFamiliar ? callbacksIn(outline) : [])].map((name) => [name, []])),
  };
}
