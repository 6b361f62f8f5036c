/** One NPC's latest tick in full, as plain data: all that explains what it did. */
import type { Percept } from '../../senses/memory.js';
import type { SenseEvent, SightCheck } from '../sandbox/bodies/awareness.js';
import type { Body } from '../sandbox/bodies/body.js';
import type { Arrival } from '../sandbox/event-log.js';
import type { Npc } from '../sandbox/npc.js';
import type { Values } from '../sandbox/tested-values.js';
import type { TraceStep } from '../sandbox/trace-step.js';
import { nodeView, type NodeView } from './node-view.js';

export type StepView = TraceStep<NodeView>;

export interface PerceptView extends Omit<Percept<Body>, 'thing'> {
  who: string;
  /** In seconds. */
  age: number;
  toldBy: string | undefined;
  /** What it last heard of them was a noise that they threw. */
  isThrown: boolean;
}

export interface NpcTrace {
  id: string;
  isDown: boolean;
  steps: StepView[];
  /** Of each option that sits out, the steps with which it failed. */
  failures: { decision: string; option: string; steps: StepView[] }[];
  /** The last action ticked, in this tick and in the one before. */
  action: NodeView | undefined;
  actionBefore: NodeView | undefined;
  actionName: string | undefined;
  /** Where it waits, while no action runs. */
  wait: NodeView | undefined;
  keysAtStart: Values;
  keysAtLastStart: Values;
  /** As the tick was played. */
  variant: string | undefined;
  heldKeys: string[];
  events: SenseEvent[];
  arrivals: Arrival[];
  looks: SightCheck[];
  fov: number;
  seesThreat: boolean;
  percepts: PerceptView[];
}

export function perceptsOf({ awareness: { memory, throwers }, stage }: Npc): PerceptView[] {
  return memory.percepts.map(({ thing, sense, attitude, isActive }) => {
    const { time, told } = memory.trace(thing, sense)!;
    const [who, age, isThrown] = [thing.id, stage.time - time, throwers.has(thing)];
    return { who, sense, attitude, isActive, age, toldBy: told?.by.id, isThrown };
  });
}

const stepView = (step: TraceStep): StepView => ({ ...step, node: nodeView(step.node) });

function failuresOf({ log }: Npc): NpcTrace['failures'] {
  const verdicts = new Map(
    log.steps.flatMap((step) =>
      step.kind === 'decide' ? [[step.verdict.decision, step.verdict]] : [],
    ),
  );
  return [...verdicts].flatMap(([decision, { failed = {} }]) =>
    Object.keys(failed).flatMap((option) => {
      const steps = log.failures.get(decision)?.get(option);
      return steps ? { decision, option, steps: steps.map(stepView) } : [];
    }),
  );
}

export function npcTrace(npc: Npc): NpcTrace {
  const { id, isDown, log, awareness, playedWith } = npc;
  return {
    id,
    isDown,
    steps: log.steps.map(stepView),
    failures: failuresOf(npc),
    action: log.action && nodeView(log.action),
    actionBefore: log.actionBefore && nodeView(log.actionBefore),
    actionName: log.actionName,
    wait: log.wait && nodeView(log.wait),
    keysAtStart: log.keysAtStart,
    keysAtLastStart: log.keysAtLastStart,
    variant: playedWith?.variant,
    heldKeys: playedWith?.heldKeys ?? [],
    events: awareness.events,
    arrivals: log.events.arrivals,
    looks: awareness.looks,
    fov: npc.perceiver.sight!.fov,
    seesThreat: awareness.threat?.isSeen === true,
    percepts: perceptsOf(npc),
  };
}
