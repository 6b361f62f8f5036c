import { groupBy } from 'remeda';
import { isLeftOut, keptOf, leftOutOptions } from '../../runtime/brain/compile/disabled.js';
import {
  BRAIN_FORMAT,
  type BrainDefinition,
  type KeyDefinition,
  type NodeDefinition,
  type NodeOf,
} from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { Reader } from '../../runtime/brain/format/reader.js';
import { unknownName } from '../../runtime/brain/format/suggest.js';
import { applyVariant } from '../../runtime/brain/format/variants.js';
import { nodesUnder, rootsOf } from '../../runtime/brain/format/walk.js';
import { copyJson } from '../../runtime/design-time/json/values.js';
import { resolveProject } from '../../runtime/design-time/resolve/index.js';
import type { ExportChoice } from '../format/export.js';
import { setAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { findUses, sectionOf } from '../names/uses.js';
import { pruneVariants } from '../variants/prune-variants.js';

function dropTransitions(machine: NodeOf<'stateMachine'>): void {
  const states = new Set(machine.children?.map((child) => child.case)).add('*');
  machine.transitions = machine.transitions?.flatMap((transition) => {
    const { from = '*', to } = transition;
    const sources = [from].flat().filter((state) => states.has(state));
    if (sources.length === 0 || (to !== undefined && !states.has(to))) return [];
    return Array.isArray(from) ? { ...transition, from: sources } : transition;
  });
}

/** Only its else is left, and an If of one child is an error. */
function keepElse(node: NodeOf<'if'>): void {
  delete node.mode;
  Object.assign(node, { type: 'guard', when: 'true' });
}

function dropDisabled(brain: BrainDefinition): void {
  const leftOut = leftOutOptions(brain);
  const visit = (node: NodeDefinition): void => {
    const options = node.type === 'utility' ? leftOut.get(node.decision) : undefined;
    delete node.disabled;
    node.children &&= keptOf(node, node.children).filter(
      (child) => !options?.has(child.case ?? ''),
    );
    if (node.type === 'if' && node.children?.length === 1) keepElse(node);
    if (node.type === 'stateMachine') dropTransitions(node);
    node.children?.forEach(visit);
  };
  for (const tree of Object.values(brain.trees ?? {})) {
    if (tree.root && !isLeftOut(tree.root)) visit(tree.root);
    else delete tree.root;
  }
  for (const [name, decision] of Object.entries(brain.decisions ?? {})) {
    decision.options &&= decision.options.filter(({ id }) => !leftOut.get(name)?.has(id));
  }
}

function dropNotes(brain: BrainDefinition): void {
  const valuesOf = <T>(section: Record<string, T> | undefined): T[] => Object.values(section ?? {});
  const withFields = (key: KeyDefinition): KeyDefinition[] => [
    key,
    ...valuesOf(key.fields).flatMap(withFields),
  ];
  const owners = [
    ...valuesOf(brain.actions),
    ...valuesOf(brain.conditions),
    ...valuesOf(brain.trees),
    ...valuesOf(brain.decisions),
  ];
  const keys = [...valuesOf(brain.blackboard), ...owners.flatMap(({ params }) => valuesOf(params))];
  const options = valuesOf(brain.decisions).flatMap((decision) => decision.options ?? []);
  for (const each of [
    ...owners,
    ...keys.flatMap(withFields),
    ...options,
    ...nodesUnder(rootsOf(brain)),
  ]) {
    delete each.note;
  }
  for (const node of nodesUnder(rootsOf(brain))) {
    delete node.script;
    delete node.differs;
  }
}

function checkNames(kind: string, names: string[], section: Record<string, unknown> = {}): void {
  const unknown = names.find((name) => !own(section, name));
  if (unknown !== undefined) throw new Error(unknownName(kind, unknown, Object.keys(section)));
}

const NEEDED_SECTIONS = ['trees', 'decisions', 'actions', 'conditions', 'blackboard'] as const;

/** Keeps the chosen trees and decisions, and all that they use. */
function keepChosen(
  brain: BrainDefinition,
  { trees = [], decisions = [], allKeys }: ExportChoice,
): void {
  checkNames('tree', trees, brain.trees);
  checkNames('decision', decisions, brain.decisions);
  const idOf = ([section, name]: Path): string => JSON.stringify([section, name]);
  const uses = findUses(brain).filter((use) => sectionOf(use) && !use.isSetting);
  const usesByOwner = groupBy(uses, ({ path }) => idOf(path));
  const needed = new Set([
    ...trees.map((name) => idOf(['trees', name])),
    ...decisions.map((name) => idOf(['decisions', name])),
  ]);
  for (const owner of needed)
    for (const { scope, name } of usesByOwner[owner] ?? []) needed.add(idOf([...scope, name]));
  for (const section of NEEDED_SECTIONS) {
    if (section === 'blackboard' && allKeys) continue;
    const kept = Object.entries<object>(brain[section] ?? {}).filter(([name]) =>
      needed.has(idOf([section, name])),
    );
    setAt(brain, [section], kept.length > 0 ? Object.fromEntries(kept) : undefined);
  }
  if (brain.main === undefined || !trees.includes(brain.main)) brain.main = trees[0];
}

function bakeVariant(brain: BrainDefinition, variant: string): void {
  checkNames('variant', [variant], brain.variants);
  applyVariant(brain, new Reader({ ...own(brain.variants, variant) }));
  delete brain.variants;
  brain.writtenVariant = variant;
}

/** What a game loads. The caller makes sure that `checkBrain` finds nothing. */
export function exportBrain(project: Project, choice: ExportChoice = {}): BrainDefinition {
  const { version, name, main, blackboard, actions, conditions, decisions, trees, variants } =
    resolveProject(project);
  const brain = copyJson<BrainDefinition>({
    format: BRAIN_FORMAT,
    version,
    name,
    main,
    blackboard,
    actions,
    conditions,
    decisions,
    trees,
    variants,
  });
  if (choice.variant !== undefined) bakeVariant(brain, choice.variant);
  dropDisabled(brain);
  dropNotes(brain);
  if (choice.trees?.length || choice.decisions?.length) keepChosen(brain, choice);
  pruneVariants(brain);
  return copyJson(brain);
}
