/** What a node remembers, for an explanation. It is read by the names that snapshots use. */
import type { BrainAgent } from '../brain/agent.js';
import { isFormula } from '../brain/expressions/read.js';
import type { Key, Keys } from '../brain/state/keys.js';
import type { Layout } from '../brain/state/layout.js';
import { IDLE, now, secondsSince } from '../brain/state/state.js';
import type { TracedNode } from '../brain/state/trace.js';
import type { NodeNote } from './protocol.js';

const cellsByLayout = new WeakMap<Layout, Map<string, number>>();
const namesByBlackboard = new WeakMap<Keys, Map<Key | undefined, string>>();

function cellNamed({ tree: { layout }, cells }: BrainAgent, name: string): number | undefined {
  if (!cellsByLayout.has(layout))
    cellsByLayout.set(layout, new Map(layout.slots.map((slot) => [slot.name, slot.index])));
  const value = cells[cellsByLayout.get(layout)!.get(name) ?? -1];
  return value === IDLE ? undefined : value;
}

/** A parameter may be a key of the blackboard under another name. */
export function blackboardNameOf(key: Key | undefined, blackboard: Keys): string | undefined {
  if (!namesByBlackboard.has(blackboard))
    namesByBlackboard.set(blackboard, new Map([...blackboard].map(([name, each]) => [each, name])));
  return namesByBlackboard.get(blackboard)!.get(key);
}

/** As the node answers. Nothing for one that has nothing to tell. */
export function noteOf(
  { definition, instance, keys }: TracedNode,
  agent: BrainAgent,
  blackboard: Keys,
): NodeNote | undefined {
  const cell = (name: string): number | undefined => cellNamed(agent, `${instance}.${name}`);
  const left = (time = 0): number => Math.max(time - now(agent), 0);
  switch (definition.type) {
    case 'on': {
      const key = keys.get(definition.event ?? '');
      if (!key?.event) return undefined;
      return {
        event: blackboardNameOf(key, blackboard),
        since: secondsSince(agent, key.changedAt!(agent.tree.layout)(agent)),
        isAnswered: cell('answered') === key.event.count(agent),
      };
    }
    case 'delay':
      return { left: left(cell('endsAt')) };
    case 'wait':
      return isFormula(definition.seconds) ? { left: left(cell('endsAt')) } : undefined;
    case 'cooldown': {
      const { seconds, timer } = definition;
      if (!isFormula(seconds)) return undefined;
      return {
        left: left(timer === undefined ? cell('readyAt') : cellNamed(agent, `timer:${timer}`)),
      };
    }
    case 'timeout':
      return isFormula(definition.seconds) ? { amount: cell('seconds') } : undefined;
    case 'repeat':
    case 'retry': {
      const amount = cell(definition.type === 'repeat' ? 'count' : 'attempts');
      return amount === undefined ? undefined : { amount, done: cell('rounds') };
    }
    case 'limit':
      return { done: cell('finished') };
    case 'selector':
    case 'sequence': {
      if (definition.order !== 'shuffled') return undefined;
      const placeOf = (id: string): number => cell(`child:${id}`) ?? 0;
      const order = (definition.children ?? []).map(({ id = '' }) => id).filter(placeOf);
      return order.length > 0
        ? { order: order.sort((a, b) => placeOf(a) - placeOf(b)) }
        : undefined;
    }
    default:
      return undefined;
  }
}
