/** Converts a branch of behavior nodes. */
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { ProjectBuilder } from '../common/builder.js';
import { alwaysFail, alwaysSucceed, inOrder, withText } from '../common/shapes.js';
import { flagOf, numberIn, textOf } from '../godot/values.js';
import type { BlackboardLeaves } from './blackboard.js';
import { BUILT_INS, FIRST_BUILT_INS, type BuiltIn, type Setting } from './built-ins.js';
import { isDefaultName, isFirstVersion, type Roles } from './roles.js';
import type { SceneNode } from './scene-edit.js';
import { addedCodeMessage, unknownSceneMessage, type Tasks } from './tasks.js';

export interface Parts {
  builder: ProjectBuilder;
  roles: Roles;
  tasks: Tasks;
  leaves: BlackboardLeaves;
  /** Calls the tree that a branch's own scene becomes. */
  subtree: (use: SceneNode, setting: Setting, depth: number) => NodeDefinition;
}

export function numberOf(node: SceneNode, name: string, fallback: number): number {
  const value = numberIn(node.properties.get(name));
  return value === undefined || Number.isNaN(value) ? fallback : value;
}

export class Branches {
  private readonly behaviors = new Map<SceneNode[], SceneNode[]>();

  constructor(private readonly parts: Parts) {}

  /** The children that are, may be or hold behavior nodes. */
  childrenOf({ children }: SceneNode): SceneNode[] {
    if (!this.behaviors.has(children)) {
      const kept = children.filter((child) => {
        const { is, holdsBehavior } = this.parts.roles.of(child);
        return is !== 'tree' && (is === 'unsure' || holdsBehavior);
      });
      this.behaviors.set(children, kept);
    }
    return this.behaviors.get(children)!;
  }

  convert(node: SceneNode, setting: Setting, depth: number): NodeDefinition {
    const { builder, subtree } = this.parts;
    return builder.node(node.place, depth, () => {
      const isShared = node.original && this.childrenOf(node).length > 0 && !setting.missesStarts;
      const result = isShared ? subtree(node, setting, depth) : this.own(node, setting, depth);
      const { action, call, name, tree } = result as Record<string, unknown>;
      if (!isDefaultName(node.name) && ![action, call, name, tree].includes(node.name))
        result.label = node.name;
      const said = isShared ? node.original!.problems?.length : 0;
      for (const message of node.problems?.slice(said) ?? [])
        builder.differs(result, node.place, message);
      if (isShared) return result;
      const { addedCode } = this.parts.roles.of(node);
      if (addedCode) builder.differs(result, node.place, addedCodeMessage(addedCode));
      if (node.unknown) builder.differs(result, node.place, unknownSceneMessage(node.unknown));
      return withText(result, 'note', textOf(node.properties.get('editor_description')));
    });
  }

  /** Keeps beside a node, disabled, the children that Beehave never ticked. */
  withIdle(
    result: NodeDefinition,
    idle: SceneNode[],
    setting: Setting,
    depth: number,
  ): NodeDefinition {
    if (idle.length === 0) return result;
    const kept = idle.map((child) => {
      this.parts.builder.report.add(child.place, 'A node that Beehave never ticked is disabled.');
      return { ...this.convert(child, setting, depth + 2), disabled: true };
    });
    return inOrder([result, ...kept]);
  }

  private own(node: SceneNode, setting: Setting, depth: number): NodeDefinition {
    const { builder, roles, tasks, leaves } = this.parts;
    const role = roles.of(node);
    const { base, script } = role;
    const children = this.childrenOf(node);
    if (role.is === 'other')
      return builder.differs(
        this.withIdle(alwaysFail(), children, setting, depth),
        node.place,
        'This was no behavior node, so Beehave could not tick it or its children. Here it fails. Move its children out, or delete it.',
      );
    const builtIn = base && (this.rulesOf(node)[base] ?? FIRST_BUILT_INS[base]);
    if (builtIn && !script) return this.builtIn(node, builtIn, setting, depth);
    const isLeaf = /Leaf$|^Blackboard/.test(base ?? '');
    if (role.is === 'unsure' || (script && !isLeaf)) {
      const below = { ...setting, mayBeInterrupted: true, missesStarts: false };
      const converted = children.map((child) => this.convert(child, below, depth + 1));
      return tasks.convert(node, role, converted);
    }
    // A base class that no script fills in just succeeds.
    const leaf = script
      ? tasks.convert(node, role, [])
      : (leaves.convert(base!, node) ?? alwaysSucceed());
    if (setting.missesStarts && script?.methods.has('before_run'))
      builder.differs(
        leaf,
        node.place,
        'Under UntilFail, Beehave did not always call before_run for a new round. Here each round starts the action, so check what its start resets.',
      );
    const idle = children.filter((child) => !isLeaf || roles.of(child).holdsBehavior);
    const result = this.withIdle(leaf, idle, setting, depth);
    if (script && idle.length > 0)
      builder.differs(
        result,
        node.place,
        'This leaf had behavior nodes below it, which only its script could tick. They are disabled here, so enable any that it ran.',
      );
    return result;
  }

  private rulesOf(node: SceneNode): typeof BUILT_INS {
    return isFirstVersion(node.properties.get('script')!.file) ? FIRST_BUILT_INS : BUILT_INS;
  }

  private builtIn(node: SceneNode, rule: BuiltIn, setting: Setting, depth: number): NodeDefinition {
    const { builder, roles } = this.parts;
    const { base } = roles.of(node);
    const problems: string[] = [];
    const all = this.childrenOf(node);
    const ticked = all.slice(0, rule.holds);
    const isLimiter = base === 'LimiterDecorator' || base === 'TimeLimiterDecorator';
    const flag = (name: string): boolean => flagOf(node.properties.get(name)) ?? false;
    const children = ticked.map((child, index) => {
      const below = {
        tickRate: setting.tickRate,
        mayBeInterrupted: setting.mayBeInterrupted || !!rule.interrupts?.(index),
        missesStarts: base === 'UntilFailDecorator' || (setting.missesStarts && isLimiter),
      };
      const converted = this.convert(child, below, depth + 1);
      const weight = flag('use_weights') ? numberOf(node, `Weights/${child.name}`, 1) : 1;
      if (weight !== 1) converted.weight = Math.min(1e9, Math.max(0, weight));
      return converted;
    });
    if (rule.holds && all.length === 0) {
      children.push(alwaysFail());
      problems.push('This had no child, which is an error in Beehave. Give it one, or delete it.');
    } else if (isLimiter && node.children.length > 1)
      problems.push(
        'This had more than one child, so in Beehave it always failed. Here it runs the first. Delete it if that should never run.',
      );
    const stranger = node.children
      .slice(0, rule.holds ?? all.length + 1)
      .find((child, index) => child !== all[index]);
    if (stranger)
      problems.push(
        `Its child "${stranger.name}" was no behavior node, which Beehave could not tick. It is left out here, so check that the others should run.`,
      );
    if (numberOf(node, 'random_seed', 0) !== 0)
      builder.report.add(node.place, 'A random seed is left out: each agent has its own.');
    const result = rule.convert({
      ...setting,
      children,
      flag,
      number: (name, fallback) => numberOf(node, name, fallback),
      differs: (message) => problems.push(message),
    });
    for (const message of problems) builder.differs(result, node.place, message);
    return this.withIdle(result, all.slice(ticked.length), setting, depth);
  }
}
