/** Walks trees and their tasks. */
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import type { ImportedTree } from '../common/builder.js';
import { alwaysFail, alwaysSucceed, inOrder, withText } from '../common/shapes.js';
import { stemOf, type SourcePosition } from '../common/source.js';
import { readGodot } from '../godot/file.js';
import { textOf, writtenAs, type GodotValue } from '../godot/values.js';
import { COMPOSITES, DECORATORS, UTILITY_TASKS } from './built-ins.js';
import { SCENE_TASKS, unset } from './calls.js';
import { changesRule, gameTask, kindOf } from './game-tasks.js';
import { derivedPlan, readPlan, type Plan } from './plans.js';
import type { Resource } from './resources.js';
import { Scope } from './scopes.js';
import { Task, type Context } from './task.js';
import { VARIABLE_TASKS } from './variables.js';

const LEAVES = { ...UTILITY_TASKS, ...VARIABLE_TASKS, ...SCENE_TASKS };

/** These never abort a child. Any other parent may. */
const PATIENT =
  /^BT((Random)?Sequence|(Random|Probability)?Selector|Always.*|Invert|Cooldown|Delay|ForEach|Probability|Repeat.*|RunLimit)$/;

/** Where a task stands. */
interface Site {
  scope: Scope;
  tree: string;
  depth: number;
  isInterruptible: boolean;
}

const idOf = ({ file, offset }: SourcePosition): string => `${file.path}:${offset}`;

/** LimboAI never runs these, so they are kept, disabled. */
function withSpares(node: NodeDefinition, spares: NodeDefinition[]): NodeDefinition {
  for (const spare of spares) spare.disabled = true;
  return spares.length > 0 ? inOrder([node, ...spares]) : node;
}

export class Trees {
  private readonly scopes = new Map<Resource, Scope>();
  /** Each comes after the scopes that it calls. */
  private readonly finished: Resource[] = [];

  constructor(private readonly context: Context) {}

  planOf(owner: Pick<Resource, 'properties'>): Plan {
    return readPlan(this.context.resources.use(owner.properties.get('blackboard_plan')));
  }

  /** Converts a BehaviorTree, once. Only a top tree is given a `plan`. */
  add(tree: Resource, wanted: string, depth: number, plan?: Plan): ImportedTree {
    const root = tree.properties.get('root_task');
    const note = textOf(tree.properties.get('description'))?.trim() || undefined;
    const title = tree.isEmbedded
      ? textOf(tree.properties.get('resource_name')) || wanted
      : stemOf(tree.file.path);
    const added = this.scoped(tree, title, depth, plan, (site) =>
      root && root.kind !== 'null' ? this.node(root, site) : undefined,
    );
    return Object.assign(added, { note });
  }

  settle(): void {
    for (const owner of this.finished.toReversed()) this.scopes.get(owner)!.settle(owner);
  }

  private scoped(
    owner: Resource,
    wanted: string,
    depth: number,
    topPlan: Plan | undefined,
    rootAt: (site: Site) => NodeDefinition | undefined,
  ): ImportedTree {
    const { builder, planned } = this.context;
    const name = builder.treeNames.of(idOf(owner), owner, wanted);
    if (this.scopes.has(owner)) return builder.trees.get(name)!;
    const scope = new Scope(builder, topPlan ?? this.planOf(owner), !topPlan);
    for (const variable of scope.plan.variables.keys()) planned.add(variable);
    const tree: ImportedTree = { params: scope.params };
    this.scopes.set(owner, scope);
    builder.trees.set(name, tree);
    tree.root = rootAt({ scope, tree: name, depth, isInterruptible: scope.isInner });
    this.finished.push(owner);
    if (tree.root) for (const problem of scope.problems) builder.differs(tree.root, owner, problem);
    return tree;
  }

  private node(value: GodotValue, site: Site, isWeighted = false): NodeDefinition {
    const { builder, resources } = this.context;
    const resource = resources.use(value);
    return builder.node(resource ?? value, site.depth, () => {
      if (!resource) return this.missingTask(value);
      const task = new Task(resource, site.scope, this.context, site.isInterruptible);
      const node = this.convert(task, site);
      node.label = task.text('custom_name') || node.label;
      if (resource.type === 'BTComment' || !task.flag('_enabled', true)) node.disabled = true;
      const weight = isWeighted ? task.number('metadata/_weight_', 1) : 1;
      if (weight !== 1) node.weight = weight;
      for (const [name, given] of task.unread()) {
        withText(node, 'note', `${name} = ${writtenAs(given)}`);
        task.problems.push(
          `This ${task.kind} had a setting "${name}", which does nothing here. Its value is in the note. Check whether it mattered.`,
        );
      }
      for (const problem of task.problems) builder.differs(node, resource, problem);
      return node;
    });
  }

  private missingTask(value: GodotValue): NodeDefinition {
    const name = readGodot(value.file).pathOf(value) ?? writtenAs(value).slice(0, 60);
    return this.context.builder.differs(
      { ...alwaysFail(), label: 'Missing task' },
      value,
      `The task ${name.replace(/\s+/g, ' ')} was in no imported file, so this fails. Import its .tres file too, or draw it.`,
    );
  }

  /** A comment becomes a note on the task after it, or else on the one before. */
  private children(task: Task, site: Site): { nodes: NodeDefinition[]; note?: string } {
    const { type, script } = task.resource;
    const isInterruptible = site.isInterruptible || script !== undefined || !PATIENT.test(type);
    const below = { ...site, depth: site.depth + 1, isInterruptible };
    const nodes: NodeDefinition[] = [];
    let comments: string[] = [];
    for (const value of task.list('children')) {
      if (value.kind === 'null') continue;
      const node = this.node(value, below, type === 'BTProbabilitySelector');
      if (this.context.resources.of(value)?.type === 'BTComment' && !node.children) {
        comments.push(...[node.label ?? [], node.note ?? []].flat());
        continue;
      }
      node.note = [...comments, ...(node.note ? [node.note] : [])].join('\n') || undefined;
      nodes.push(node);
      comments = [];
    }
    if (nodes.length === 0) return { nodes, note: comments.join('\n') };
    withText(nodes.at(-1)!, 'note', comments.join('\n'));
    return { nodes };
  }

  private convert(task: Task, site: Site): NodeDefinition {
    const { type, script } = task.resource;
    const isBuiltIn = !script || !changesRule(script);
    if (isBuiltIn && type === 'BTNewScope') return this.newScope(task, site);
    const { nodes, note } = this.children(task, site);
    return withText(this.withChildren(task, nodes, site, isBuiltIn), 'note', note);
  }

  private withChildren(
    task: Task,
    children: NodeDefinition[],
    site: Site,
    isBuiltIn: boolean,
  ): NodeDefinition {
    const { type } = task.resource;
    const builtIn = <T>(table: Record<string, T>): T | undefined =>
      isBuiltIn ? own(table, type) : undefined;
    if (type === 'BTComment') return { type: 'sequence', children };
    const [composite, decorate, leaf] = [builtIn(COMPOSITES), builtIn(DECORATORS), builtIn(LEAVES)];
    if (composite) return composite(task, children);
    if (decorate) return this.decorated(task, children, (child) => decorate(task, child));
    const kind = kindOf(task, children.length > 0);
    const isSubtree = isBuiltIn && type === 'BTSubtree';
    if (!leaf && !isSubtree && kind === 'custom') return gameTask(task, kind, children);
    this.noteSpares(task, children);
    const node = isSubtree
      ? this.subtree(task, site)
      : (leaf?.(task, []) ?? gameTask(task, kind, []));
    return withSpares(node, children);
  }

  private noteSpares(task: Task, spares: NodeDefinition[]): void {
    if (spares.some(({ disabled }) => !disabled))
      task.problems.push(
        `This ${task.kind} had more children than it runs. They are disabled here: move or delete them.`,
      );
  }

  private decorated(
    task: Task,
    children: NodeDefinition[],
    decorate: (child: NodeDefinition) => NodeDefinition,
  ): NodeDefinition {
    const first = children.find(({ disabled }) => !disabled);
    const spares = children.filter((child) => child !== first);
    this.noteSpares(task, spares);
    if (first) return decorate(withSpares(first, spares));
    if (task.kind === 'AlwaysSucceed') return { ...alwaysSucceed(), children };
    if (task.kind === 'AlwaysFail') return { ...alwaysFail(), children };
    const settings = task
      .unread()
      .map(([name]) => `${name} = ${writtenAs(task.resource.properties.get(name)!)}`);
    for (const [name] of task.unread()) task.value(name);
    return withText({ ...unset(task, 'child'), children }, 'note', settings.join('\n'));
  }

  private newScope(task: Task, site: Site): NodeDefinition {
    const { resource } = task;
    task.value('blackboard_plan');
    const wanted = task.text('custom_name') || `${site.tree} scope`;
    this.scoped(resource, wanted, site.depth + 1, undefined, (inner) => {
      const { nodes, note } = this.children(task, inner);
      return withText(
        this.decorated(task, nodes, (child) => child),
        'note',
        note,
      );
    });
    return this.callOf(resource, task, this.planOf(resource));
  }

  private subtree(task: Task, site: Site): NodeDefinition {
    const { builder, resources } = this.context;
    const value = task.value('subtree');
    task.value('blackboard_plan');
    const tree = resources.of(value);
    if (tree?.type === 'BehaviorTree') {
      this.add(tree, task.text('custom_name') || `${site.tree} subtree`, site.depth + 1);
      return this.callOf(tree, task, derivedPlan(this.planOf(tree), this.planOf(task.resource)));
    }
    const path = value && readGodot(value.file).pathOf(value);
    if (!path) return unset(task, 'subtree');
    if (path.endsWith('.res'))
      task.problems.push(`${path} is in Godot's binary form. In Godot, save it as a .tres file.`);
    builder.treeNames.of(path, task.resource, stemOf(path));
    const { mappings, variables } = this.planOf(task.resource);
    const settings = [
      ...Array.from(mappings, ([name, outer]) => `${name} is mapped to ${outer}`),
      ...Array.from(
        variables,
        ([name, { details }]) =>
          `${name} starts at ${JSON.stringify(details.default) ?? 'nothing'}`,
      ),
    ];
    return withText(builder.subtree(path, task.resource), 'note', settings.join('\n'));
  }

  private callOf(owner: Resource, task: Task, plan: Plan): NodeDefinition {
    const node = this.context.builder.subtree(idOf(owner), task.resource);
    this.scopes.get(owner)!.bindCall(node, task.scope, plan, task.resource);
    return node;
  }
}
