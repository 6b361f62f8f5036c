import { isLeftOut, leftOutOptions } from '../../runtime/brain/compile/disabled.js';
import {
  BRAIN_FORMAT,
  type BrainDefinition,
  type KeyDefinition,
  type NodeDefinition,
  type NodeOf,
} from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import { Reader } from '../../runtime/brain/format/reader.js';
import { unknownName } from '../../runtime/brain/format/suggest.js';
import { applyVariant } from '../../runtime/brain/format/variants.js';
import { nodesUnder, rootsOf } from '../../runtime/brain/format/walk.js';
import { copyJson } from '../../runtime/design-time/json/values.js';
import type { ExportChoice } from '../format/export.js';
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

function dropDisabled(brain: BrainDefinition): void {
  const leftOut = leftOutOptions(brain);
  const visit = (node: NodeDefinition): void => {
    const options = node.type === 'utility' ? leftOut.get(node.decision) : undefined;
    delete node.disabled;
    node.children &&= node.children.filter(
      (child) => !isLeftOut(child) && !options?.has(child.case ?? ''),
    );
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
  ];
  const keys = [...valuesOf(brain.blackboard), ...owners.flatMap(({ params }) => valuesOf(params))];
  const decisions = valuesOf(brain.decisions).flatMap((decision) => [
    decision,
    ...(decision.options ?? []),
  ]);
  for (const each of [
    ...owners,
    ...keys.flatMap(withFields),
    ...decisions,
    ...nodesUnder(rootsOf(brain)),
  ]) {
    delete each.note;
  }
  for (const node of nodesUnder(rootsOf(brain))) delete node.script;
}

function only<T>(
  section: Record<string, T> | undefined,
  names: unknown[],
): Record<string, T> | undefined {
  const wanted = new Set(names);
  const entries = Object.entries(section ?? {}).filter(([name]) => wanted.has(name));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function checkNames(kind: string, names: string[], section: Record<string, unknown> = {}): void {
  const unknown = names.find((name) => !own(section, name));
  if (unknown !== undefined) throw new Error(unknownName(kind, unknown, Object.keys(section)));
}

function dropUnusedKeys(brain: BrainDefinition): void {
  const used = findUses(brain).filter((use) => !use.isSetting && sectionOf(use) === 'blackboard');
  brain.blackboard = only(
    brain.blackboard,
    used.map(({ name }) => name),
  );
}

function keepChosen(
  brain: BrainDefinition,
  { trees = [], decisions = [], allKeys }: ExportChoice,
): void {
  checkNames('tree', trees, brain.trees);
  checkNames('decision', decisions, brain.decisions);
  const needed = new Set(trees);
  for (const name of needed) {
    for (const node of nodesUnder([own(brain.trees, name)?.root])) {
      if (typeof node.tree === 'string') needed.add(node.tree);
    }
  }
  brain.trees = only(brain.trees, [...needed]);
  if (brain.main === undefined || !trees.includes(brain.main)) brain.main = trees[0];
  const nodes = nodesUnder(rootsOf(brain));
  brain.decisions = only(brain.decisions, [...decisions, ...nodes.map((node) => node.decision)]);
  brain.actions = only(
    brain.actions,
    nodes.map((node) => node.action),
  );
  brain.conditions = only(
    brain.conditions,
    nodes.map((node) => node.call),
  );
  if (!allKeys) dropUnusedKeys(brain);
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
    project;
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
