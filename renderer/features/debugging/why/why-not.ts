/** Why a node did not run in a tick. */
import { isLeftOut } from '../../../../runtime/brain/compile/disabled.js';
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import {
  hasDisabledPartner,
  lineage,
  type NodePlace,
} from '../../../../schemas/format/node-places.js';
import { resumes } from '../../../../runtime/design-time/analysis/outcomes/possible-outcomes.js';
import type { Project } from '../../../../schemas/format/project.js';
import { humanize } from '../../../core/edits/names.js';
import { optionsOf } from '../../../core/edits/options.js';
import { NODE_LOOKS } from '../../../core/wording/node-looks.js';
import { nameOf } from '../../../core/wording/nodes.js';
import { describeOrigin } from './along-the-way.js';
import { branchTicked, testsTicked } from './if-tests.js';
import { describeSeconds, joined, nameOfTraced, say, type Phrase } from './phrase.js';
import {
  becauseOf,
  describeIfTest,
  describeNeeds,
  hasSkipped,
  leavesState,
  refusedTransitions,
  testOf,
  transitionsOf,
  whyItFailed,
  whyItMoved,
} from './reasons.js';
import { decimalsOf, describeVerdict, whyItIsOut } from './verdict.js';
import type { Visit } from './visits.js';

interface Question {
  visits: Visit[];
  nodes: Map<string, NodePlace>;
  project: Project;
  time: number;
}

function notChosen({ verdict, values }: Visit, child: NodeDefinition, project: Project): Phrase {
  const scored = verdict!.options.find(({ id }) => id === child.case);
  const option = optionsOf(project, verdict!.decision).find(({ id }) => id === child.case);
  if (!scored || !option) return say`it serves no option.`;
  const out = whyItIsOut(scored, option, values);
  return out
    ? say`${out}.`
    : say`it scores ${scored.score.toFixed(decimalsOf(verdict!))}. ${describeVerdict(verdict!, project)}`;
}

function notTheState(machine: Visit, child: NodeDefinition, time: number): Phrase {
  const [current] = machine.children;
  if (!current) return say`the state machine has just ended.`;
  const reasons = refusedTransitions(machine, time).flatMap(({ to, reason }) =>
    to === child.case ? [reason] : [],
  );
  const state = nameOfTraced(current.node);
  if (reasons.length > 0) return say`the state is ${state}, and ${joined(reasons, '; ')}.`;
  const ways = transitionsOf(machine).filter(
    (each) => each.to === child.case && leavesState(each, current.node.definition.case),
  );
  if (ways.length === 0)
    return say`the state is ${state}, and no transition leads from there to here.`;
  return say`the transition to ${state} applied: ${whyItMoved(machine)}. From there, this follows ${ways.map(describeNeeds).join(', or ')}.`;
}

function notItsTurn(
  { node: { definition }, children, note, isStart }: Visit,
  child: NodeDefinition,
): Phrase {
  const isShuffled = 'order' in definition && definition.order === 'shuffled';
  const last = children.at(-1)!;
  // One that ends on the tick that it starts keeps no order, and got no further than its last child.
  const order = isShuffled ? (note?.order ?? []) : definition.children!.map(({ id }) => id);
  const placeOf = ({ id }: NodeDefinition): number => order.indexOf(id);
  const before = isShuffled ? 'was drawn before it' : 'comes before it';
  const other = nameOfTraced(last.node);
  const isPast = placeOf(last.node.definition) > placeOf(child);
  if (isPast && isStart && definition.type === 'sequence' && resumes(definition))
    return say`it had its turn in an earlier run, and ${nameOf(definition)} resumed after it.`;
  if (isPast)
    return say`it had its turn earlier, and ${nameOf(definition)} has gone on to ${other}.`;
  if (last.status === 'failure') return say`${other} ${before} and failed: ${whyItFailed(last)}.`;
  if (definition.type === 'sequence') return say`${other} ${before} and is still running.`;
  return say`${other} ${isShuffled ? before : 'has a higher priority'} and ${last.status === 'running' ? 'is running' : 'succeeded'}${becauseOf([last])}.`;
}

function notItsBranch(visit: Visit, child: NodeDefinition): Phrase {
  const { node, children } = visit;
  const siblings = node.definition.children!;
  const index = siblings.findIndex(({ id }) => id === child.id);
  const tests = testsTicked(visit);
  const own = index % 2 === 1 && tests.find((test) => test.node.id === siblings[index - 1]!.id);
  if (own && own.status === 'failure') return say`${describeIfTest(own)}.`;
  const [name, other] = [nameOfTraced(node), nameOfTraced(children.at(-1)!.node)];
  const isPassed = siblings.findIndex(({ id }) => id === children[0]!.node.id) > index;
  if (isPassed || tests.length === 0)
    return say`${name} went on to ${other} on an earlier tick, and does not test again.`;
  return branchTicked(visit)
    ? say`${name} chose ${other}${becauseOf([visit])}.`
    : say`${name} is waiting for the test ${other}.`;
}

/** For a parallel node, which may end partway through its children. */
function wasDecidedBefore({ node, status, children }: Visit, child: NodeDefinition): boolean {
  const { definition } = node;
  if (definition.type !== 'parallel' || definition.decide !== 'eachChild') return false;
  const ids = definition.children!.map(({ id }) => id);
  return status !== 'running' && ids.indexOf(child.id) > ids.indexOf(children.at(-1)?.node.id);
}

/** Why a node that was ticked left one of its children out. */
function whyItSkipped(parent: Visit, child: NodeDefinition, { project, time }: Question): Phrase {
  const { definition } = parent.node;
  const { type } = definition;
  const name = nameOfTraced(parent.node);
  if (parent.isForced) return say`you force the result of ${name}.`;
  if (parent.verdict) return notChosen(parent, child, project);
  if (type === 'stateMachine') return notTheState(parent, child, time);
  if (type === 'if' && parent.children.length > 0) return notItsBranch(parent, child);
  if (hasSkipped(parent)) return say`${name} skipped it, as ${whyItFailed(parent)}.`;
  if (wasDecidedBefore(parent, child)) return say`${name} had its result before it came to it.`;
  if (type === 'delay' && parent.note?.left)
    return say`${name} waits ${describeSeconds(parent.note.left)} more.`;
  if (type === 'repeat' && parent.status === 'success')
    return say`${name} had no rounds to run${describeOrigin(definition.count, parent)}.`;
  const { skip } = NODE_LOOKS[type].why;
  if (skip) return skip(name);
  if (parent.children.length === 0) return say`${name} failed, as ${whyItFailed(parent)}.`;
  return type === 'random'
    ? say`chance picked ${nameOfTraced(parent.children[0]!.node)}.`
    : notItsTurn(parent, child);
}

/** Goes up, through subtrees too, to the nearest node that was ticked. */
function findFork(
  place: NodePlace,
  question: Question,
): [ticked: Visit, skipped: NodePlace] | undefined {
  const queue = new Set([place]);
  for (const skipped of queue) {
    const above = skipped.parent
      ? [skipped.parent]
      : [...question.nodes.values()].filter(
          ({ node }) => node.type === 'subtree' && node.tree === skipped.tree,
        );
    const ticked = question.visits.findLast(({ node }) => above.some(({ id }) => id === node.id));
    if (ticked) return [ticked, skipped];
    for (const each of above) queue.add(each);
  }
  return undefined;
}

export function whyNot(place: NodePlace, question: Question): Phrase {
  const visit = question.visits.findLast(({ node }) => node.id === place.id);
  if (visit?.status === 'failure') return say`It was tried and failed: ${whyItFailed(visit)}.`;
  if (visit && hasSkipped(visit))
    return say`It skipped its child and succeeded: ${whyItFailed(visit)}.`;
  if (visit)
    return say`It ${visit.status === 'running' ? 'is running' : 'ran and succeeded'}${visit.isForced ? ', as you force it to' : ''}${[testOf(visit)].flatMap((test) => (test ? say`: ${test}` : []))}.`;
  if (place.isParked) return say`It is not attached to the tree.`;
  if (lineage(place).some(({ node }) => isLeftOut(node)))
    return say`It is disabled, or in a branch that is.`;
  if (lineage(place).some(hasDisabledPartner))
    return say`It is left out: under an If, a test and its branch are disabled together.`;
  const [ticked, skipped] = findFork(place, question) ?? [];
  if (!ticked || !skipped) return say`This NPC does not run the tree ${humanize(place.tree)}.`;
  const reason = whyItSkipped(ticked, skipped.node, question);
  return skipped === place
    ? say`It was not tried, because ${reason}`
    : say`It is under ${nameOf(skipped.node, skipped.parent?.node)}, which was not tried, because ${reason}`;
}
