/** Shows a game's tick on an NPC of an empty scene, so that it is recorded and explained as the sandbox's are. */
import { isArray, mapValues } from 'remeda';
import type { CompiledTree } from '../../brain/compile/tree-compiler.js';
import type { NodeDefinition, NodeOf } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { DT, TIME, type AgentState } from '../../brain/state/state.js';
import type { TracedNode } from '../../brain/state/trace.js';
import type { Breakdown } from '../../link/breakdown.js';
import { decodeKey, decodeTerms, hasId } from '../../link/key-values.js';
import type {
  GameTick,
  KeyValues,
  NodeNote,
  Place,
  SentArrival,
  SentBreakdown,
  SentDecision,
  TraceEvent,
} from '../../link/protocol.js';
import type { Arrival } from '../sandbox/event-log.js';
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
      case 'claim':
        return open.at(-1)?.type === 'claim';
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
  for (const [name, { definition, event }] of npc.program.declared.keys) {
    if (!Object.hasOwn(values, name)) continue;
    if (event) event.raise(npc.agent, values[name] === true);
    else npc.setKey(name, decodeKey(definition, values[name]));
  }
  joinRefs(npc);
}

function takePlaces(npc: Npc, places: Place[] = []): void {
  const { claims } = npc.ownTeam.group;
  for (const ticket of npc.standInTickets) claims.giveBack(ticket);
  npc.standInTickets = places.flatMap(({ name, record, others, isOwn }) => {
    const holders = others.map((id) => ({ self: { id } }) as AgentState);
    const key = record === null ? {} : record;
    return [...holders, ...(isOwn ? [npc.agent] : [])].map((holder) =>
      claims.take(holder, name, key, Infinity),
    );
  });
}

function arrivalOf({ event, from }: SentArrival): Arrival {
  if (from === undefined) return { event, from };
  return { event, from: from === null ? { kind: 'game' } : { kind: 'agent', who: from } };
}

function breakdownOf({ curves, ...rest }: SentBreakdown): Breakdown {
  const decoded = curves.map(({ raw, x, value }) => ({
    raw: typeof raw === 'string' ? Number(raw) : raw,
    x: Number(x),
    value,
  }));
  return { ...rest, curves: decoded };
}

function decide(
  { log, program }: Npc,
  { terms, breakdowns, params, ...trace }: SentDecision,
): void {
  const declared = [...program.decision(trace.decision).params].flatMap(([name, key]) =>
    params && Object.hasOwn(params, name) ? [[name, decodeKey(key, params[name])] as const] : [],
  );
  log.decide(
    { keptBy: undefined, ...trace, ...(params && { params: Object.fromEntries(declared) }) },
    { terms: decodeTerms(terms), breakdowns: breakdowns && mapValues(breakdowns, breakdownOf) },
  );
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
function decideAlone(npc: Npc, trace: SentDecision): void {
  const { log, program } = npc;
  const { decision, choice } = trace;
  const node: TracedNode = {
    id: '',
    instance: decision,
    definition: { type: 'utility', decision },
    parent: undefined,
    keys: program.declared.keys,
  };
  log.enter(node);
  decide(npc, trace);
  log.exit(node, choice === null ? 'failure' : 'success');
}

export function mirrorTick(npc: Npc, tick: GameTick): void {
  const { keys, events, time, dt, halted = [], params, terms, times = {}, arrivals = [] } = tick;
  const { log, agent, stage } = npc;
  const nodes = nodesOf(npc);
  const open: TracedNode[] = [];
  [stage.time, agent.cells[TIME], agent.cells[DT]] = [time, time, dt];
  takeKeys(npc, keys);
  takePlaces(npc, tick.places);
  for (const instance of halted) if (nodes.has(instance)) log.halt(nodes.get(instance)!.traced);
  const { action, state, statuses } = log;
  let entered = 0;
  const enter = (node: TracedNode): void => {
    open.push(node);
    const place = String(entered++);
    log.enter(node, {
      ...valuesTested(node, npc, own(params, place)),
      ...decodeTerms(own(terms, place)),
    });
  };
  let note: NodeNote | null = null;
  log.record(
    () => {
      for (const [kind, value] of events) {
        if (kind === 'enter') enter(nodes.get(value)!.traced);
        else if (kind === 'exit') log.exit(open.pop()!, value, note);
        else if (kind === 'claim') log.noteClaim(open.at(-1)!, value, true);
        else if (kind === 'places') takePlaces(npc, value);
        else if (kind === 'halt') log.halt(nodes.get(value)!.traced);
        else if (kind === 'transition') log.transition(open.at(-1)!, value);
        else if (kind === 'keys') takeKeys(npc, value);
        else if (kind === 'problem') log.problems.push(value);
        else if (kind === 'decide') (open.length > 0 ? decide : decideAlone)(npc, value);
        if (kind !== 'keys') note = kind === 'note' ? value : null;
      }
    },
    { times, arrivals: arrivals.map(arrivalOf) },
  );
  // A decision made between two ticks of the tree ends nothing that runs there.
  if (entered === 0) Object.assign(log, { action, state, statuses });
}
