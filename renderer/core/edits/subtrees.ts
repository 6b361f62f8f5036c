/** Making a tree of a branch, and a branch of a tree. */
import { isLeftOut } from '../../../runtime/brain/compile/disabled.js';
import { MAX_DEPTH } from '../../../runtime/brain/compile/tree-compiler.js';
import { isFormula } from '../../../runtime/brain/expressions/read.js';
import { isKeyName } from '../../../runtime/brain/expressions/tokens.js';
import type { Argument, NodeDefinition, NodeOf } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { defaultValue } from '../../../runtime/brain/format/values.js';
import { copyJson } from '../../../runtime/design-time/json/values.js';
import { branchOf, type NodePlace } from '../../../schemas/format/node-places.js';
import { appendAt, setAt, startsWith, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import type { Mention } from '../../../schemas/names/mention.js';
import { renameInProject, replaceMentions } from '../../../schemas/names/rename.js';
import { findUses, isParameterOf, sectionOf, usesOf } from '../../../schemas/names/uses.js';
import { canvasOf, canvasPath, dropLeftovers } from './canvas.js';
import { renewTransitions } from './fresh-ids.js';
import { deleteNamed, namesTaken } from './named.js';
import { freeName, newId } from './names.js';
import { placeOf, takePlace } from './tree.js';

function carryFrames(draft: Project, from: string, to: string, newIds: Map<string, string>): void {
  for (const frame of canvasOf(draft, from).frames ?? []) {
    const nodes = frame.nodes.flatMap((id) => newIds.get(id) ?? []);
    if (nodes.length > 0)
      appendAt(draft, [...canvasPath(to), 'frames'], { ...frame, id: newId(), nodes });
  }
}

function sameIds(branch: NodeDefinition): Map<string, string> {
  return new Map(branchOf(branch).map(({ id }) => [id!, id!]));
}

/** Parameters that the branch reads become the new tree's too. Returns the subtree node's id. */
export function extractSubtree(draft: Project, id: string, name: string): string {
  const place = placeOf(draft, id);
  const { node, tree, path } = place;
  const caller: NodeOf<'subtree'> = { id: newId(), type: 'subtree', tree: name };
  const uses = findUses(draft).filter((use) => startsWith(use.path, path) && !use.isSetting);
  const params = own(draft.trees, tree)?.params ?? {};
  const used = new Set(uses.flatMap((use) => (isParameterOf(use, tree) ? use.name : [])));
  // A target needs its list.
  for (const param of used) used.add(own(params, param)?.of ?? param);
  for (const [param, definition] of Object.entries(params)) {
    if (!used.has(param)) continue;
    setAt(draft, ['trees', name, 'params', param], copyJson(definition));
    setAt(caller, ['bind', param], { expr: param });
  }
  if (isLeftOut(node)) caller.disabled = true;
  delete node.disabled;
  takePlace(draft, place, caller);
  setAt(draft, ['trees', name, 'root'], node);
  carryFrames(draft, tree, name, sameIds(node));
  dropLeftovers(draft);
  return caller.id!;
}

/** A value as a formula, where a formula can hold it. */
function asFormula(value: unknown): string | undefined {
  if (isFormula(value)) return isKeyName(value.expr.trim()) ? value.expr.trim() : `(${value.expr})`;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'string') return undefined;
  const quote = [`'`, `"`].find((each) => !value.includes(each));
  return quote && quote + value + quote;
}

/** A parameter that is handed on to a subtree is written if that tree writes it. */
function isWrite(project: Project, { form, isSetting, path, name }: Mention, depth = 0): boolean {
  if (form === 'field') return !isSetting;
  if (path.at(-3) !== 'bind' || String(valueAt(project, path)).trim() !== name || depth > MAX_DEPTH)
    return false;
  const callee = String(valueAt(project, [...path.slice(0, -3), 'tree']));
  return usesOf(project, ['trees', callee, 'params'], String(path.at(-2))).some((use) =>
    isWrite(project, use, depth + 1),
  );
}

/** Whether only a key can stand there: in a field that names one, in `since`, or before a target's field. */
function needsItsKey(project: Project, { form, path, start, name, scope }: Mention): boolean {
  if (form !== 'formula') return form === 'text';
  const formula = String(valueAt(project, path));
  const isTarget = valueAt(project, [...scope, name, 'of']) !== undefined;
  return isTarget || /\bsince\s*\([\s(]*$/.test(formula.slice(0, start));
}

/** Why a subtree node cannot be replaced by its tree without a change in behaviour, if it cannot. */
export function inlineRefusal(
  project: Project,
  { node, tree: caller }: NodePlace,
): string | undefined {
  if (node.type !== 'subtree') return 'Only a subtree node can be inlined.';
  const { tree: name = '', bind } = node;
  const tree = own(project.trees, name);
  if (!tree?.root) return 'Its tree has no nodes to inline.';
  if (isLeftOut(tree.root)) return "Its tree's root is disabled.";
  const isVaried = Object.values(project.variants ?? {}).some(
    ({ nodes }) => own(nodes, node.id!)?.bind,
  );
  if (isVaried)
    return 'A variant changes its parameters. Take those from keys first, with the ƒ button.';
  if (name === caller) return 'A tree cannot be inlined into itself.';
  for (const use of findUses(project).filter(({ path }) =>
    startsWith(path, ['trees', name, 'root']),
  )) {
    const isKey = sectionOf(use) === 'blackboard';
    if (isKey && own(own(project.trees, caller)?.params, use.name))
      return `It uses the key "${use.name}", which a parameter of this tree hides.`;
    const bound = isParameterOf(use, name) ? own(bind, use.name) : undefined;
    // One that is remembered is a key that starts with its value.
    const isRemembered = node.memory === true && !isFormula(bound);
    if (
      bound !== undefined &&
      !isRemembered &&
      isWrite(project, use) &&
      !(isFormula(bound) && isKeyName(bound.expr.trim()))
    )
      return `It sets its parameter "${use.name}". Bind that to a key first.`;
    if (!isFormula(bound) || !needsItsKey(project, use)) continue;
    const key = bound.expr.trim();
    const given = own(own(project.trees, caller)?.params, key) ?? own(project.blackboard, key);
    if (!given || (given.of === undefined) !== (tree.params![use.name]!.of === undefined))
      return `Its parameter "${use.name}" must be a key of the same kind. Bind it to one first.`;
  }
  return undefined;
}

/** Writes each parameter's value into a tree. One that the tree keeps values in becomes a key. */
function resolveParameters(
  draft: Project,
  name: string,
  bind: Record<string, Argument> = {},
): void {
  const scope = ['trees', name, 'params'];
  // Under names that nothing else has, so that no value is taken for another parameter.
  const params = Object.entries(draft.trees![name]!.params ?? {}).map(([param, definition]) => {
    const hidden = `${param}_${newId()}`;
    renameInProject(draft, { scope, from: param, to: hidden });
    return { param, definition, hidden };
  });
  for (const { param, definition, hidden } of params) {
    const uses = usesOf(draft, scope, hidden);
    const value = own(bind, param) ?? defaultValue(definition);
    const needsKey = uses.some((use) => isWrite(draft, use) || needsItsKey(draft, use));
    let text =
      !isFormula(value) && (needsKey || definition.type === 'event') ? undefined : asFormula(value);
    if (text === undefined && uses.length > 0) {
      text = freeName(param, namesTaken(draft, ['blackboard']));
      setAt(
        draft,
        ['blackboard', text],
        copyJson({ ...definition, default: own(bind, param) ?? definition.default }),
      );
    }
    replaceMentions(draft, uses, text ?? '');
  }
}

function isSpareAfterInlining(project: Project, name: string): boolean {
  const isMain = name === (project.main ?? Object.keys(project.trees ?? {})[0]);
  const hasMore = own(project.editor?.parked, name) ?? canvasOf(project, name).notes;
  const uses = usesOf(project, ['trees'], name).filter(
    ({ path, form }) => form === 'text' || path[0] !== 'editor',
  );
  return !isMain && !hasMore && uses.length === 1;
}

/**
 * The caller checks `inlineRefusal` first. A tree that nothing else needs goes, unless it `isShared`
 * with other projects. Returns the new id.
 */
export function inlineSubtree(draft: Project, id: string, isShared = false): string {
  const place = placeOf(draft, id);
  const {
    tree: name = '',
    bind,
    label,
    note,
    script,
    differs,
    disabled,
  } = place.node as NodeOf<'subtree'>;
  const isSpare = !isShared && isSpareAfterInlining(draft, name);
  const copyName = `${name}_${newId()}`;
  setAt(draft, ['trees', copyName], copyJson(draft.trees![name]));
  const root = draft.trees![copyName]!.root!;
  const newIds = sameIds(root);
  for (const node of isSpare ? [] : branchOf(root)) {
    const oldId = node.id!;
    newIds.set(oldId, (node.id = newId()));
    for (const { nodes } of Object.values(draft.variants ?? {}))
      if (nodes && own(nodes, oldId)) nodes[node.id] = copyJson(nodes[oldId]!);
    renewTransitions(
      node,
      Object.values(draft.variants ?? {}).map(({ nodes }) => own(nodes, node.id!)),
    );
  }
  resolveParameters(draft, copyName, bind);
  delete draft.trees![copyName];
  const joined = (...texts: (string | undefined)[]): string | undefined =>
    texts.filter(Boolean).join('\n') || undefined;
  const texts = {
    note: joined(note, draft.trees![name]!.note, root.note),
    script: joined(script, root.script),
    differs: joined(differs, root.differs),
  };
  for (const [field, value] of Object.entries({ label, ...texts, disabled }))
    if (value !== undefined) setAt(root, [field], value);
  carryFrames(draft, name, place.tree, newIds);
  takePlace(draft, place, root);
  if (isSpare) deleteNamed(draft, ['trees'], name);
  dropLeftovers(draft);
  return root.id!;
}
