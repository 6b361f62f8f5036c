/** Shows a game's tick on an NPC of an empty scene, so that it is recorded and explained as the sandbox's are. */
import { isArray } from 'remeda';
import type { CompiledTree } from '../../brain/compile/tree-compiler.js';
import type { NodeDefinition, NodeOf } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { DT, TIME } from '../../brain/state/state.js';
import type { DecisionTrace, TracedNode } from '../../brain/state/trace.js';
import { decodeKey, hasId } from '../../link/key-values.js';
import type { GameTick, KeyValues, TraceEvent } from '../../link/protocol.js';
import type { Npc } from '../sandbox/npc.js';
import { valuesTestedBy, type Values } from '../sandbox/tested-values.js';

function nodesOf({ program, tree }: Npc): CompiledTree['nodes'] {
  return program.tree(tree, false).nodes;
}

/** Whether a tick tells of this NPC's tree and decisions, in an order that could have happened. */
export function fitsBrain({ events }: GameTick, npc: Npc): boolean {
  const nodes = nodesOf(npc);
  const open: NodeDefinition[] = [];
  const fits = ([kind, value]: TraceEvent): boolean => {
    switch (kind) {
      case 'enter': {
        const node = nodes.get(value)?.traced;
        return (
          node !== undefined &&
          node.parent?.definition === open.at(-1) &&
          open.push(node.definition) > 0
        );
      }
      case 'halt':
        return nodes.has(value);
      case 'exit':
        return open.pop() !== undefined;
      case 'transition':
        return (
          value < ((open.at(-1) as NodeOf<'stateMachine'> | undefined)?.transitions?.length ?? 0)
        );
      case 'decide':
        return (
          npc.program.declared.decisions
            .get(value.decision)
            ?.options.every(({ id }) => Object.hasOwn(value.scores, id)) === true
        );
      default:
        return true;
    }
  };
  return events.every(fits) && open.length === 0;
}

function takeKeys(npc: Npc, values: KeyValues): void {
  for (const [name, { definition }] of npc.program.declared.keys)
    if (Object.hasOwn(values, name)) npc.setKey(name, decodeKey(definition, values[name]));
  joinRefs(npc);
}

/**
 * Makes refs and records with the same id one object, as in the game, so that `it == target` works.
 */
function joinRefs(npc: Npc): void {
  const entries = Object.entries(npc.blackboard);
  const refs = entries.filter(([, value]) => hasId(value));
  if (refs.length === 0) return;
  const things = refs.map(([, value]) => value);
  const records = entries.flatMap(([, value]) => (isArray(value) ? value : []));
  const byId = new Map(
    [...things, ...records].filter(hasId).map((each) => [String(each.id), each]),
  );
  for (const [name, ref] of refs) npc.setKey(name, byId.get(String((ref as { id: unknown }).id)));
}

/** Only the game knows a tree's parameters. One that it did not send is left out. */
function valuesTested(node: TracedNode, npc: Npc, params: KeyValues = {}): Values {
  const values = Object.entries(valuesTestedBy(node, npc)).flatMap(([name, value]) => {
    const key = node.keys.get(name);
    if (key && Object.hasOwn(params, name))
      return [[name, decodeKey(key.definition, params[name])]];
    return key === npc.program.declared.keys.get(name) ? [[name, value]] : [];
  });
  return Object.fromEntries(values as [string, unknown][]);
}

/** A decision that the game makes outside any tree reads as a utility node's. */
function decideAlone({ log, program }: Npc, trace: DecisionTrace): void {
  const { decision, choice } = trace;
  const node: TracedNode = {
    id: '',
    instance: decision,
    definition: { type: 'utility', decision },
    parent: undefined,
    keys: program.declared.keys,
  };
  log.enter(node);
  log.decide(trace);
  log.exit(node, choice === null ? 'failure' : 'success');
}

export function mirrorTick(npc: Npc, tick: GameTick): void {
  const { keys, events, time, dt, halted = [], params } = tick;
  const { log, agent, stage } = npc;
  const nodes = nodesOf(npc);
  const open: TracedNode[] = [];
  [stage.time, agent.cells[TIME], agent.cells[DT]] = [time, time, dt];
  takeKeys(npc, keys);
  for (const instance of halted) if (nodes.has(instance)) log.halt(nodes.get(instance)!.traced);
  const { action, state, statuses } = log;
  let entered = 0;
  const enter = (node: TracedNode): void => {
    open.push(node);
    log.enter(node, valuesTested(node, npc, own(params, String(entered++))));
  };
  log.record(() => {
    for (const [kind, value] of events) {
      if (kind === 'enter') enter(nodes.get(value)!.traced);
      else if (kind === 'exit') log.exit(open.pop()!, value);
      else if (kind === 'halt') log.halt(nodes.get(value)!.traced);
      else if (kind === 'transition') log.transition(open.at(-1)!, value);
      else if (kind === 'keys') takeKeys(npc, value);
      else if (kind === 'problem') log.problems.push(value);
      else if (open.length > 0) log.decide({ keptBy: undefined, ...value });
      else decideAlone(npc, { keptBy: undefined, ...value });
    }
  });
  // A decision made between two ticks of the tree ends nothing that runs there.
  if (entered === 0) Object.assign(log, { action, state, statuses });
}
