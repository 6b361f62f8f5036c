/** Which edits of a project matter to a run. */
import { isArray, isPlainObject } from 'remeda';
import { isLeftOut, leftOutOptions } from '../../brain/compile/disabled.js';
import type {
  KeyDefinition,
  NodeDefinition,
  TreeDefinition,
} from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { nodesUnder } from '../../brain/format/walk.js';
import { type JsonObject } from '../json/values.js';
import { wholeVariant } from '../resolve/extends.js';
import { resolveProject } from '../resolve/index.js';
import { agentsOf } from '../sandbox/format/scene.js';
import type { PlayableProject } from '../sandbox/format/scene.js';

/** A project, and the variant that every NPC runs in place of its own. */
export interface ProjectVersion {
  project: PlayableProject;
  variant?: string;
}

function mapped<T>(section: Record<string, T> | undefined, part: (item: T) => unknown): unknown[] {
  return Object.entries(section ?? {}).map(([name, item]) => [name, part(item)]);
}

const WORDS = { label: undefined, note: undefined, script: undefined, differs: undefined };

function keyPart(key: KeyDefinition): unknown {
  return { ...key, ...WORDS, fields: mapped(key.fields, keyPart) };
}

/** An edit leaves most branches as they were, and these then share their parts. */
function byBranch(
  part: (node: NodeDefinition, children: unknown[]) => unknown,
): (node: NodeDefinition) => unknown {
  const parts = new WeakMap<NodeDefinition, unknown>();
  return function partOf(node: NodeDefinition): unknown {
    const found = parts.get(node) ?? part(node, (node.children ?? []).map(partOf));
    if (Object.isFrozen(node)) parts.set(node, found);
    return found;
  };
}

const nodePart = byBranch((node, children) =>
  isLeftOut(node) ? [node.case] : { ...node, ...WORDS, children },
);
const titlePart = byBranch(({ label }, children) => [label, children]);

/** The trees that the NPCs run, with their subtrees, and the nodes of them all. */
function reachOf(
  project: PlayableProject,
  roots: string[],
): { trees: [string, TreeDefinition][]; nodes: JsonObject[] } {
  const names = new Set(roots);
  const reach: ReturnType<typeof reachOf> = { trees: [], nodes: [] };
  for (const name of names) {
    const tree = own(project.trees, name);
    if (tree) reach.trees.push([name, tree]);
    for (const node of nodesUnder([tree?.root])) {
      reach.nodes.push(node);
      if (typeof node.tree === 'string') names.add(node.tree);
    }
  }
  return reach;
}

interface Parts {
  /** What the run is worked out from. */
  played: unknown;
  /** What a run is described with besides. */
  shown: unknown;
}

function partsOf({ project: source, variant }: ProjectVersion, sceneName: string): Parts {
  const project = resolveProject(source);
  const scene = own(project.scenes, sceneName);
  const npcs = agentsOf(scene);
  const { bindings, decisions, trees = {}, variants } = project;
  const treeOf = (tree?: string): string =>
    [tree, project.main].find((name) => own(trees, name ?? '')) ?? Object.keys(trees)[0] ?? '';
  const reach = reachOf(
    project,
    npcs.map(({ tree }) => treeOf(tree)),
  );
  const named = (field: string): string[] => [
    ...new Set(reach.nodes.flatMap((node) => (typeof node[field] === 'string' ? node[field] : []))),
  ];
  const callbacks = (section: 'actions' | 'conditions', field: string): unknown[] =>
    named(field).map((name) => {
      const callback = own(project[section], name);
      return [callback && mapped(callback.params, keyPart), own<object>(bindings?.[section], name)];
    });
  const leftOut = leftOutOptions(project);
  const decisionPart = (name: string): unknown => {
    const { options = [], params, ...decision } = own(decisions, name) ?? {};
    const bare = options.map((option) => ({ ...option, ...WORDS }));
    return [
      { ...decision, ...WORDS },
      mapped(params, keyPart),
      bare,
      [...(leftOut.get(name) ?? [])],
    ];
  };
  const numbersOf = (name: string | undefined): unknown => own(variants, name ?? '') ?? {};
  const bindingNumbersOf = (name = ''): unknown =>
    wholeVariant(source.variants, name, (each) => each.bindings ?? {});
  const played = [
    { ...scene, ...WORDS, npcs: undefined },
    npcs.map((npc) => ({
      ...npc,
      tree: treeOf(npc.tree),
      variant: numbersOf(variant ?? npc.variant),
      bindings: bindingNumbersOf(variant ?? npc.variant),
    })),
    mapped(project.blackboard, keyPart),
    Object.entries(bindings?.keys ?? {}),
    reach.trees.map(([name, { params, root }]) => [
      name,
      mapped(params, keyPart),
      root && nodePart(root),
    ]),
    named('decision').map(decisionPart),
    callbacks('actions', 'action'),
    callbacks('conditions', 'call'),
  ];
  const shown = [
    npcs.map((npc) => variant ?? npc.variant),
    reach.trees.map(([, { root }]) => root && titlePart(root)),
    Object.keys(decisions ?? {}).map(decisionPart),
    mapped(decisions, ({ options }) => options?.map(({ label }) => label)),
    Object.keys(project.actions ?? {}),
  ];
  return { played, shown };
}

/** An edit is compared with the same few versions many times. Only a frozen project cannot have changed. */
const known = new WeakMap<PlayableProject, Map<string, Parts>>();

function knownParts(version: ProjectVersion, scene: string): Parts {
  const { project, variant } = version;
  const byRun = known.get(project) ?? new Map<string, Parts>();
  if (Object.isFrozen(project)) known.set(project, byRun);
  const run = JSON.stringify([scene, variant]);
  if (!byRun.has(run)) byRun.set(run, partsOf(version, scene));
  return byRun.get(run)!;
}

/** The order of fields does not count: saving a project changes it. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isArray(a) && isArray(b))
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  return [...Object.keys(a), ...Object.keys(b)].every((name) => isSame(own(a, name), own(b, name)));
}

function agree(a: ProjectVersion, b: ProjectVersion, scene: string, part: keyof Parts): boolean {
  if (a.project === b.project && a.variant === b.variant) return true;
  return isSame(knownParts(a, scene)[part], knownParts(b, scene)[part]);
}

/** Whether two versions differ only in what cannot change a run of this scene. */
export function runAlike(a: ProjectVersion, b: ProjectVersion, scene: string): boolean {
  return agree(a, b, scene, 'played');
}

/** Whether its titles are the same too, and the scores of decisions that it does not ask. */
export function lookAlike(a: ProjectVersion, b: ProjectVersion, scene: string): boolean {
  return runAlike(a, b, scene) && agree(a, b, scene, 'shown');
}

/** As `runAlike`, in each of some variants. Null stands for the NPCs as the scene has them. */
export function playAlike(
  a: PlayableProject,
  b: PlayableProject,
  scene: string,
  variants: (string | null)[] = [null, ...Object.keys(a.variants ?? {})],
): boolean {
  return variants.every((name) => {
    const variant = name ?? undefined;
    return runAlike({ project: a, variant }, { project: b, variant }, scene);
  });
}
