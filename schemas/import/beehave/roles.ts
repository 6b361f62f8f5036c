/** Tells what each of a scene's nodes is to Beehave, from its script. */
import type { SourceFile } from '../common/source.js';
import { attributeOf, readGodot } from '../godot/file.js';
import type { GameScript, GameScripts } from '../godot/scripts.js';
import { numberIn, textOf } from '../godot/values.js';
import type { SceneNode } from './scene-edit.js';

/** By their files under the addon's `nodes`, of all versions. */
const CLASSES = {
  beehave_tree: 'BeehaveTree',
  beehave_root: 'BeehaveRoot',
  bt_root: 'BeehaveRoot',
  beehave_node: 'BeehaveNode',
  'composites/composite': 'Composite',
  'composites/randomized_composite': 'RandomizedComposite',
  'composites/selector': 'SelectorComposite',
  'composites/selector_random': 'SelectorRandomComposite',
  'composites/selector_reactive': 'SelectorReactiveComposite',
  'composites/selector_star': 'SelectorStarComposite',
  'composites/sequence': 'SequenceComposite',
  'composites/sequence_random': 'SequenceRandomComposite',
  'composites/sequence_reactive': 'SequenceReactiveComposite',
  'composites/sequence_star': 'SequenceStarComposite',
  'composites/simple_parallel': 'SimpleParallelComposite',
  'decorators/decorator': 'Decorator',
  'decorators/cooldown': 'CooldownDecorator',
  'decorators/delayer': 'DelayDecorator',
  'decorators/failer': 'AlwaysFailDecorator',
  'decorators/inverter': 'InverterDecorator',
  'decorators/limiter': 'LimiterDecorator',
  'decorators/repeater': 'RepeaterDecorator',
  'decorators/succeeder': 'AlwaysSucceedDecorator',
  'decorators/time_limiter': 'TimeLimiterDecorator',
  'decorators/until_fail': 'UntilFailDecorator',
  'leaves/leaf': 'Leaf',
  'leaves/action': 'ActionLeaf',
  'leaves/condition': 'ConditionLeaf',
  'leaves/blackboard_compare': 'BlackboardCompareCondition',
  'leaves/blackboard_erase': 'BlackboardEraseAction',
  'leaves/blackboard_has': 'BlackboardHasCondition',
  'leaves/blackboard_set': 'BlackboardSetAction',
} as const;

export type BeehaveClass = (typeof CLASSES)[keyof typeof CLASSES];

const BY_FILE = new Map<string | undefined, BeehaveClass>(Object.entries(CLASSES));
const NAMES = new Set<string>(BY_FILE.values());
const HOOKS = ['tick', 'before_run', 'after_run', 'interrupt'];

export interface Role {
  /** `unsure` has a script or a scene that is not at hand. Inside a tree, it is a behavior node. */
  is: 'tree' | 'behavior' | 'unsure' | 'other';
  /** The class of Beehave's that it is, or that its script extends. */
  base?: BeehaveClass;
  /** The game's script, unless that leaves a class of Beehave's to do the work. */
  script?: GameScript;
  /** Some of the methods of a script that leaves the work to Beehave's class. */
  addedCode?: string;
  /** It is a behavior node for sure, or has one below it. */
  holdsBehavior?: boolean;
}

function classOf(nameOrPath: string): BeehaveClass | undefined {
  if (NAMES.has(nameOrPath)) return nameOrPath as BeehaveClass;
  if (!/beehave/i.test(nameOrPath)) return undefined;
  return BY_FILE.get(/\/nodes\/((?:\w+\/)?\w+)\.gd$/.exec(nameOrPath)?.[1]);
}

/** Godot names a new node after its class, which tells a designer nothing more. */
export function isDefaultName(name: string): boolean {
  return /^(@|Node\d*$|$)/.test(name) || NAMES.has(name.replace(/(?<!\d)\d+$/, ''));
}

const firstVersions = new WeakMap<SourceFile, boolean>();

/** Beehave 1 gave other rules to the same names. It is for Godot 3, or has classes of its own. */
export function isFirstVersion(file: SourceFile): boolean {
  if (!firstVersions.has(file)) {
    const { heading, sections } = readGodot(file);
    const used = new Set(sections.map((section) => classOf(attributeOf(section, 'path') ?? '')));
    firstVersions.set(
      file,
      (numberIn(heading.attributes.get('format')) === 2 ||
        used.has('BeehaveRoot') ||
        used.has('SelectorStarComposite')) &&
        !used.has('SelectorReactiveComposite') &&
        !used.has('SequenceReactiveComposite'),
    );
  }
  return firstVersions.get(file)!;
}

const roleOfClass = (base: BeehaveClass): Role => ({
  is: base === 'BeehaveTree' || base === 'BeehaveRoot' ? 'tree' : 'behavior',
  base,
});

export class Roles {
  private readonly known = new Map<SceneNode, Role>();
  /** Instances share their list of children, which may be long. */
  private readonly lists = new Map<SceneNode[], { has: boolean; holds: boolean }>();

  constructor(private readonly scripts: GameScripts) {}

  of(node: SceneNode): Role {
    return this.known.get(node)!;
  }

  /** It is, or seems to be, the top of a branch. */
  isBranch(node: SceneNode): boolean {
    const { is, script } = this.of(node);
    return is === 'behavior' || (is === 'unsure' && !!script && this.lists.get(node.children)!.has);
  }

  /** Reads the scripts of a node and of all below it. */
  async learn(node: SceneNode): Promise<void> {
    if (this.known.has(node)) return;
    const role = await this.read(node);
    this.known.set(node, role);
    if (node.original) await this.learn(node.original);
    const { children } = node;
    if (!this.lists.has(children)) {
      for (const child of children) await this.learn(child);
      const below = children.map((child) => this.of(child));
      this.lists.set(children, {
        has: below.some(({ is }) => is === 'behavior'),
        holds: below.some(({ holdsBehavior }) => holdsBehavior),
      });
    }
    const { holds } = this.lists.get(children)!;
    role.holdsBehavior = role.is === 'behavior' || holds;
    // A script that is not at hand may extend BeehaveTree.
    const isLikeTree =
      /^Beehave(Tree|Root)/.test(node.name) ||
      ['tick_rate', 'process_thread', 'actor_node_path'].some((name) =>
        node.properties.has(name),
      ) ||
      ['actor', 'blackboard'].every((name) => node.properties.has(name));
    if (role.is === 'unsure' && !node.unknown && holds && isLikeTree) role.is = 'tree';
  }

  private async read(node: SceneNode): Promise<Role> {
    const value = node.properties.get('script');
    if (node.type !== undefined && node.type !== 'Node') return { is: 'other' };
    if (!value || value.kind === 'null') return { is: node.unknown ? 'unsure' : 'other' };
    const file = readGodot(value.file);
    const path = file.pathOf(value);
    const own = classOf(path ?? '');
    if (own) return roleOfClass(own);
    const section = file.resolve(value);
    const script = await this.scripts.of(
      path === undefined
        ? {
            code: textOf(section?.properties.get('script/source')) ?? '',
            id: attributeOf(section, 'id') ?? `@${value.offset}`,
            name: node.name,
          }
        : { path },
      value,
    );
    const base = script.bases.map(classOf).find(Boolean);
    if (!base) return { is: script.bases.at(-1) === 'Node' ? 'other' : 'unsure', script };
    const changesRule = HOOKS.some((hook) => script.methods.has(hook)) || base.endsWith('Leaf');
    const role = roleOfClass(base);
    if (changesRule && role.is !== 'tree') return { ...role, script };
    const added = [...script.methods].filter((name) => !/^_?get_c(lass_name|onfig)/.test(name));
    return { ...role, addedCode: added.slice(0, 3).join(', ') };
  }
}
