/** Why an NPC does something else than in the tick before. */
import { own } from '../../../../runtime/brain/format/own.js';
import type { NodeView } from '../../../../runtime/design-time/recording/node-view.js';
import type { NpcTrace } from '../../../../runtime/design-time/recording/npc-trace.js';
import { hasId } from '../../../../runtime/link/key-values.js';
import { formulasOfDecision } from '../../../../runtime/link/readings.js';
import { namesIn, partsIn } from '../../../../runtime/link/terms.js';
import type { Project } from '../../../../schemas/format/project.js';
import { humanize } from '../../../core/edits/names.js';
import { optionsOf } from '../../../core/edits/options.js';
import { nameOf } from '../../../core/wording/nodes.js';
import { optionLook } from '../../../core/wording/options.js';
import { formatValue } from '../../../ui/numbers.js';
import { branchTicked, testsTicked } from './if-tests.js';
import { joined, nameOfTraced, say, type Phrase } from './phrase.js';
import {
  becauseOf,
  blame,
  hasSkipped,
  testOf,
  transitionsOf,
  whyItMoved,
  withPassedSteps,
} from './reasons.js';
import { describeEvent, eventBehind } from './senses.js';
import { isWithin, type Visit } from './visits.js';

interface Cause {
  reason: Phrase;
  /** The keys that were read to get there. */
  keys: string[];
}

function keysTested(visit: Visit): string[] {
  return [...Object.keys(visit.verdict ? {} : visit.values), ...visit.children.flatMap(keysTested)];
}

function fromDecision(
  { verdict }: Visit,
  { keysAtLastStart: then, keysAtStart: now }: NpcTrace,
  project: Project,
): Cause {
  const { decision, choice, readings } = verdict!;
  const formulas = formulasOfDecision(own(project.decisions, decision));
  // A parameter hides a key of its name.
  const keys = [...new Set(formulas.flatMap((formula) => partsIn(formula)))].filter(
    (key) => !Object.hasOwn(readings, key),
  );
  const news = keys.flatMap((key) => {
    const [before, after] = [then, now].map((values) => formatValue(own(values, key)));
    return before !== after && Object.hasOwn(then, key) ? `${key} ${before} → ${after}` : [];
  });
  return {
    reason: say`${humanize(decision)} chose ${optionLook(project, decision, choice).title}${news.length > 0 ? ` (${news.join(', ')})` : ''}`,
    keys,
  };
}

/** The tests that let a newly started branch run. */
function fromTests(path: Visit[]): Cause | undefined {
  const passed = path
    .filter((visit) => visit.isStart || branchTicked(visit)?.isStart)
    .flatMap(withPassedSteps)
    .filter((visit) => testOf(visit));
  if (passed.length === 0) return undefined;
  return {
    reason: joined(
      [...new Set(passed)].map((visit) => testOf(visit)!),
      ', and ',
    ),
    keys: [
      ...passed.flatMap(({ values, note }) => note?.event ?? Object.keys(values)),
      ...passed.flatMap(testsTicked).flatMap(keysTested),
    ],
  };
}

function causeOf(visits: Visit[], npc: NpcTrace, project: Project): Cause | undefined {
  const { action, actionBefore } = npc;
  const path = visits.filter(({ node }) => isWithin(action, node));
  const failed = visits.find(
    (visit) =>
      (visit.status === 'failure' || hasSkipped(visit)) &&
      isWithin(actionBefore, visit.node) &&
      !isWithin(action, visit.node),
  );
  const moved = path.find(
    (visit) =>
      visit.transition !== undefined &&
      transitionsOf(visit)[visit.transition]!.to !== visit.stay?.state,
  );
  const changed = path.find(
    ({ verdict, choiceBefore }) => verdict && verdict.choice !== choiceBefore,
  );
  const tested = fromTests(path);
  const isOutranked = path.some(
    ({ node, children }) =>
      node.definition.type === 'selector' &&
      !children.some((child) => isWithin(actionBefore, child.node)) &&
      isWithin(actionBefore, node),
  );
  const newRecord = path.map((visit) => newRecordIn(visit, project)).find(Boolean);
  if (newRecord && !changed) return { reason: newRecord, keys: [] };
  if (failed && !isOutranked) return { reason: blame(failed), keys: keysTested(failed) };
  if (moved)
    return {
      reason: whyItMoved(moved),
      keys: namesIn(transitionsOf(moved)[moved.transition!]!.when),
    };
  return changed && (changed.choiceBefore !== null || !tested)
    ? fromDecision(changed, npc, project)
    : tested;
}

/** For a decision that kept its option and halted it all the same. */
function newRecordIn({ verdict, halted, values }: Visit, project: Project): Phrase | undefined {
  if (!verdict || verdict.choice !== verdict.previous || halted.length === 0) return undefined;
  const { decision, choice } = verdict;
  const { each, into = '' } = optionsOf(project, decision).find(({ id }) => id === choice) ?? {};
  const record = own(values, into);
  return each === undefined
    ? undefined
    : say`${optionLook(project, decision, choice).title} chose another of ${each}${hasId(record) ? `, ${record.id}` : ''}`;
}

function describeHalt(node: NodeView, visits: Visit[], npc: NpcTrace, project: Project): Phrase {
  const name = nameOfTraced(node);
  if (node.instance !== npc.action?.instance) return say`${name} was halted.`;
  const halter = visits.find(({ halted }) => halted.includes(node));
  const newRecord = halter && newRecordIn(halter, project);
  if (newRecord) return say`${name} was halted and began again: ${newRecord}.`;
  if (halter?.node.definition.type === 'on' && isWithin(node, halter.node))
    return say`${name} was halted and began again: ${testOf(halter) ?? 'its event came again'}.`;
  return halter && !isWithin(node, halter.node)
    ? say`${name} was halted while a higher priority was tried, and began again.`
    : say`${name} was halted, and began again.`;
}

function describeWait({ definition }: NodeView): Phrase {
  return definition.label === undefined ? say`waits` : say`waits at ${nameOf(definition)}`;
}

/** For a tick in which nothing changed. */
export function describeDoing(visits: Visit[], { action, wait, isDown }: NpcTrace): Phrase {
  const because = becauseOf(visits.filter(({ node }) => isWithin(action ?? wait, node)));
  if (action) return say`It goes on with ${nameOf(action.definition)}${because}.`;
  if (isDown) return say`It is down.`;
  return wait ? say`It ${describeWait(wait)}${because}.` : say`No action runs.`;
}

export function describeChange(visits: Visit[], npc: NpcTrace, project: Project): Phrase[] {
  const { action, actionBefore, wait, steps } = npc;
  const halted = steps.flatMap(({ kind, node }) =>
    kind === 'halt' && node.definition.type === 'action' ? node : [],
  );
  const isSame = action?.instance === actionBefore?.instance;
  const others = halted
    .filter(({ instance }) => isSame || instance !== actionBefore?.instance)
    .map((node) => describeHalt(node, visits, npc, project));
  if (isSame) return others;

  const [before, now] = [actionBefore, action].map((node) => node && nameOf(node.definition));
  const cause = causeOf(visits, npc, project);
  const event = cause && eventBehind(cause.keys, npc, project);
  const what =
    before && now
      ? say`${before} became ${now}`
      : now
        ? say`${now} began`
        : say`${before!} ended, and ${wait ? say`it ${describeWait(wait)}` : 'no action runs'}`;
  const last = visits.find(({ node }) => node.instance === actionBefore?.instance);
  const wasCutShort = halted.length > others.length && last?.status !== 'failure';
  const headline = event ? say`${describeEvent(event)}, so ${what}.` : say`${what}.`;
  if (wasCutShort)
    return [
      headline,
      say`${now ? say`${now} interrupted ${before!}` : say`${before!} was halted`}${cause ? say`: ${cause.reason}` : ''}.`,
      ...others,
    ];
  const ending = before && last?.status !== 'failure' ? say`${before} had ended` : undefined;
  const how = cause
    ? say`${ending ? say`${ending}, and` : 'That is because'} ${cause.reason}.`
    : ending && say`${ending}.`;
  return [headline, ...(how ? [how] : []), ...others];
}
