/** Which action a whole tree picks along a key: what a new agent's first tick leaves running. */
import { mapValues } from 'remeda';
import { isLeftOut } from '../../brain/compile/disabled.js';
import { Program } from '../../brain/compile/program.js';
import type { BrainDefinition, NodeDefinition, Outcome } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import type { TracedNode } from '../../brain/state/trace.js';
import { copyJson } from '../json/values.js';
import { keysAlong } from './axes.js';
import { createStandIn } from './stand-ins.js';
import type { Situation } from './sweep.js';
import { reachOf } from './tree-study.js';
import { TreeSweep, type Edge, type Stretch, type TickOptions } from './tree-sweep.js';

/** What keys do not say. All but `answers` go by a node's id. */
export interface Supposed {
  /** By the name of the game's condition. One that is not listed answers no. */
  answers?: Record<string, boolean>;
  /**
   * The child that a state machine is in, or that a random node draws. `success` or `failure` for
   * a chance's draw, and for the last answer that a spent limit repeats.
   */
  children?: Record<string, string>;
  /** A cooldown or a limit is spent, or a state has lasted as long as any transition asks. */
  elapsed?: Record<string, boolean>;
}

export interface PickedNode {
  id: string;
  /** The nearest option above it. */
  option?: { decision: string; id: string };
  /** A weighted draw stands above it, so it is only the likeliest. */
  isLikeliest?: boolean;
}

export interface Pick {
  /** Several under a parallel node, and none if nothing is left running. */
  running: PickedNode[];
  /** The node at which chance or the game's own code decides. `running` is then empty. */
  unknown?: string;
}

export interface Picks {
  /** None if they take too much work to find. */
  regions: (Stretch & Pick)[];
  /** One between each two regions. */
  edges: Edge[];
  /** Bounds did not settle all of the range, so a thin region may be missing. */
  isSampled: boolean;
}

function suppose(node: NodeDefinition, { children, elapsed }: Supposed): void {
  const chosen = node.children?.find(({ id }) => id === own(children, node.id!));
  if (node.type === 'random')
    node.children = chosen
      ? [{ ...chosen, weight: 1 }]
      : node.children?.filter((each) => !isLeftOut(each));
  if (node.type === 'chance' && own(children, node.id!))
    node.probability = own(children, node.id!) === 'success' ? 1 : 0;
  if (node.type !== 'stateMachine') return;
  if (chosen) node.children = [chosen, ...node.children!.filter((child) => child !== chosen)];
  if (own(elapsed, node.id!))
    for (const transition of node.transitions ?? []) delete transition.after;
}

/** What a cooldown or a limit answers in place of its child. */
function spentAnswer({ id, definition }: TracedNode, supposed: Supposed): Outcome | undefined {
  if (definition.type !== 'cooldown' && definition.type !== 'limit') return undefined;
  const answer = (definition.type === 'limit' && definition.otherwise) || 'failure';
  if (answer === 'last') return own(supposed.children, id) as Outcome | undefined;
  return own(supposed.elapsed, id) ? answer : undefined;
}

export function pickedNode(node: TracedNode, { decisions }: BrainDefinition): PickedNode {
  const picked: PickedNode = { id: node.id };
  for (let at = node; at.parent; at = at.parent) {
    const above = at.parent.definition;
    if (above.type !== 'utility') continue;
    picked.option ??= { decision: above.decision!, id: at.definition.case! };
    if (own(decisions, above.decision!)?.pick === 'weighted') picked.isLikeliest = true;
  }
  return picked;
}

/** `studied` is a `TreeStudy`'s brain. Actions keep running. */
export function findPicks(
  studied: BrainDefinition,
  input: string,
  situation: Situation,
  supposed: Supposed = {},
): Picks {
  const brain = copyJson({ ...studied, blackboard: keysAlong(studied.blackboard ?? {}, input) });
  const { nodes } = reachOf(brain, brain.main!);
  // Children first, since a parent may copy them.
  for (const node of [...nodes].reverse()) suppose(node, supposed);
  for (const decision of Object.values(brain.decisions ?? {})) decision.pick = 'highest';
  const called = nodes.flatMap((node) => (node.type === 'action' && node.action) || []);
  const program = new Program(
    brain,
    {
      actions: Object.fromEntries(called.map((name) => [name, () => 'running' as const])),
      conditions: mapValues(
        brain.conditions ?? {},
        (_, name) => () => own(supposed.answers, name) === true,
      ),
      onProblem: () => undefined,
    },
    { standIn: createStandIn() },
  );
  const sweep = new TreeSweep(program, input, situation);
  const usual: TickOptions = {
    isOver: (unknown) => unknown !== undefined,
    tracer: { force: (node) => spentAnswer(node, supposed) },
  };
  const { stretches, ...rest } = sweep.cut((first, last, options) => {
    const ticked = sweep.tick(first, last, { ...usual, ...options });
    const shown = ticked.unknown ? [ticked.unknown] : ticked.running;
    return {
      ...ticked,
      identity: JSON.stringify([!ticked.unknown, shown.map(({ instance }) => instance)]),
    };
  });
  const regions = stretches.map(({ probe: { running, unknown }, ...stretch }) => ({
    ...stretch,
    running: unknown ? [] : running.map((node) => pickedNode(node, studied)),
    ...(unknown && { unknown: unknown.id }),
  }));
  return { regions, ...rest };
}
