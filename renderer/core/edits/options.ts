/** Edits that keep a decision's options and its utility nodes' children in step. */
import type {
  ConsiderationDefinition,
  NodeDefinition,
  NodeOf,
  OptionDefinition,
} from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { numbersOf } from '../../../runtime/design-time/analysis/parameters.js';
import { copyJson } from '../../../runtime/design-time/json/values.js';
import { curveIn } from '../../../runtime/design-time/resolve/source.js';
import { indexNodes, servedOption, type NodePlace } from '../../../schemas/format/node-places.js';
import { appendAt, setAt, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { isPlaceholder, PLACEHOLDERS } from '../../../schemas/names/placeholders.js';
import { renameInProject } from '../../../schemas/names/rename.js';
import { renewOption } from './fresh-ids.js';
import { freeName, newId } from './names.js';
import { dropOrphanedNumbers } from './variants.js';

export function optionsOf(project: Project, decision: string | undefined): OptionDefinition[] {
  return own(project.decisions, decision ?? '')?.options ?? [];
}

function utilityNodes(project: Project, decision: string): NodeOf<'utility'>[] {
  const nodes = [...indexNodes(project).values()].map(({ node }) => node);
  return nodes.flatMap((node) =>
    node.type === 'utility' && node.decision === decision ? node : [],
  );
}

/** The ends of straight lines, each of which is above all the others somewhere. */
const CROSSING_LINES = [
  { from: 0, to: 1 },
  { from: 1, to: 0 },
  { from: 0.75, to: 0.75 },
  { from: 0.95, to: 0.4 },
  { from: 0.4, to: 0.95 },
];

function numbersAmong(keys: Project['blackboard'] = {}): string[] {
  return Object.keys(keys).filter((name) => keys[name]!.type === 'number');
}

const numberKeys = ({ blackboard }: Project): string[] => numbersAmong(blackboard);

/** A rising line on the first number that the option does not read yet: its list's, or a key. */
export function newConsideration(
  project: Project,
  option: OptionDefinition,
): ConsiderationDefinition {
  const { fields } = own(project.blackboard, option.each ?? '') ?? {};
  const numbers = [...numbersAmong(fields).map((field) => `it.${field}`), ...numberKeys(project)];
  const input =
    numbers.find((name) => !option.considerations?.some((each) => each.input === name)) ??
    numbers[0];
  return {
    id: newId(),
    ...(input !== undefined && { input }),
    curve: { type: 'linear', from: 0, to: 1 },
  };
}

/** A second option crosses the first. A later one takes a key that none reads, or else crosses too. */
function firstConsideration(project: Project, rivals: OptionDefinition[]): ConsiderationDefinition {
  const numbers = numberKeys(project);
  const taken = rivals.flatMap(({ considerations = [] }) => considerations);
  const shared = taken.find(({ input = '' }) => numbers.includes(input))?.input;
  const unread = numbers.find((name) => !taken.some(({ input }) => input === name));
  const input = rivals.length > 1 ? (unread ?? shared) : (shared ?? unread);
  const drawn = taken
    .filter((each) => each.input === input)
    .map(({ curve }) => numbersOf(curveIn(project, curve)));
  const [rises, falls] = [1, -1].map((way) =>
    drawn.some(({ from, to }) => Math.sign(to! - from!) === way),
  );
  const ends = CROSSING_LINES.slice(!rises ? 0 : !falls ? 1 : 2).find(
    (line) => !drawn.some(({ from, to }) => from === line.from && to === line.to),
  );
  return { id: newId(), input, curve: { type: 'linear', ...(ends ?? CROSSING_LINES[0]) } };
}

function pushOption(draft: Project, decision: string, id: string): void {
  const consideration = firstConsideration(draft, optionsOf(draft, decision));
  appendAt(draft, ['decisions', decision, 'options'], {
    id,
    ...(consideration.input && { considerations: [consideration] }),
  });
}

/** Gives each option that has no node yet an action of its own name, which is declared if need be. */
export function fillUtilityNodes(draft: Project, decision: string): void {
  for (const utility of utilityNodes(draft, decision)) {
    for (const { id } of optionsOf(draft, decision)) {
      if (utility.children?.some((child) => child.case === id)) continue;
      if (!own(draft.actions, id)) setAt(draft, ['actions', id], {});
      (utility.children ??= []).push({ id: newId(), type: 'action', case: id, action: id });
    }
  }
}

export function addOption(draft: Project, decision: string, id: string): void {
  pushOption(draft, decision, id);
  fillUtilityNodes(draft, decision);
}

/** Points a utility node at a decision. Children that fit none of its options become new ones. */
export function setDecision(draft: Project, nodeId: string, decision: string): void {
  const utility = indexNodes(draft).get(nodeId)?.node;
  if (utility?.type !== 'utility') return;
  utility.decision = decision;
  const children = utility.children ?? [];
  utility.children = [];
  for (const child of children) {
    if (child.case === undefined) serveOption(draft, utility, child);
    else if (!optionsOf(draft, decision).some(({ id }) => id === child.case))
      pushOption(draft, decision, child.case);
    utility.children.push(child);
  }
  fillUtilityNodes(draft, decision);
}

/** An option that comes with a node, and by variant the numbers that are changed in it. */
export interface BroughtOption {
  definition: OptionDefinition;
  overrides: Record<string, unknown>;
  /** The original is gone, so this one can have its ids. */
  keepsIds?: boolean;
}

/**
 * Has a node that is about to join a utility node serve an option that has none, or a new one.
 * `brought` is the option that it served before, whose curves a new one starts with.
 */
export function serveOption(
  draft: Project,
  utility: NodeOf<'utility'>,
  child: NodeDefinition,
  brought?: BroughtOption,
): void {
  const { decision } = utility;
  const ids = optionsOf(draft, decision).map(({ id }) => id);
  const served = utility.children?.map((sibling) => sibling.case) ?? [];
  const unserved = ids.filter((id) => !served.includes(id));
  const wanted = child.case ?? (child.type === 'action' ? child.action : undefined);
  const vacant = unserved.find((id) => id === wanted) ?? (brought ? undefined : unserved[0]);
  child.case = vacant ?? freeName(wanted ?? PLACEHOLDERS.options, [...ids, ...served]);
  if (vacant !== undefined || decision === undefined || !own(draft.decisions, decision)) return;
  if (!brought) return pushOption(draft, decision, child.case);
  const { definition, overrides } = copyJson(brought);
  const option = { ...definition, id: child.case };
  // Two lines of one name could not be told apart on the chart.
  if (option.id !== definition.id) delete option.label;
  if (!brought.keepsIds) renewOption(option, Object.values(overrides));
  for (const [variant, numbers] of Object.entries(overrides))
    setAt(
      own(draft.variants, variant) ?? {},
      ['decisions', decision, 'options', option.id],
      numbers,
    );
  appendAt(draft, ['decisions', decision, 'options'], option);
}

export function optionServedBy(project: Project, place: NodePlace): BroughtOption | undefined {
  const { decision = '', option } = servedOption(place) ?? {};
  const definition = optionsOf(project, decision).find(({ id }) => id === option);
  const overrides = Object.entries(project.variants ?? {}).map(([name, variant]) => [
    name,
    valueAt(variant, ['decisions', decision, 'options', option ?? '']),
  ]);
  return (
    definition && {
      definition,
      overrides: Object.fromEntries(overrides) as Record<string, unknown>,
    }
  );
}

/** Ties go to the earlier option, so the options follow the children's order. */
export function orderOptions(draft: Project, { decision, children = [] }: NodeOf<'utility'>): void {
  const rank = ({ id }: OptionDefinition): number => {
    const index = children.findIndex((child) => child.case === id);
    return index < 0 ? children.length : index;
  };
  optionsOf(draft, decision).sort((a, b) => rank(a) - rank(b));
}

/** Gives a utility node that has no decision one of its own, with an option for each child. */
export function giveDecision(draft: Project, { id, decision }: NodeOf<'utility'>): void {
  if (decision !== undefined) return;
  const name = freeName(PLACEHOLDERS.decisions, Object.keys(draft.decisions ?? {}));
  setAt(draft, ['decisions', name], {});
  setDecision(draft, id!, name);
}

export function isServed(project: Project, decision: string, option: string): boolean {
  return utilityNodes(project, decision).some(({ children }) =>
    children?.some((child) => child.case === option),
  );
}

/** Removes an option with the nodes that serve it. */
export function deleteOption(draft: Project, decision: string, option: string): void {
  const index = optionsOf(draft, decision).findIndex(({ id }) => id === option);
  if (index >= 0) setAt(draft, ['decisions', decision, 'options', index], undefined);
  for (const utility of utilityNodes(draft, decision)) {
    utility.children &&= utility.children.filter((child) => child.case !== option);
  }
  dropOrphanedNumbers(draft);
}

/** Names an option after its node's action, unless the designer has named it. */
export function nameOptionAfter(
  draft: Project,
  decision: string,
  option: string,
  action: string,
): void {
  if (!isPlaceholder('options', option)) return;
  const taken = optionsOf(draft, decision).map(({ id }) => id);
  renameInProject(draft, {
    scope: ['decisions', decision, 'options'],
    from: option,
    to: freeName(action, taken),
  });
}
