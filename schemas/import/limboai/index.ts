/** Reads LimboAI's trees: .tres files, and scenes whose BTPlayer or BTState runs one. */
import { isDeepEqual } from 'remeda';
import type { Importer } from '../common/importer.js';
import { baseName, refuse, type SourceFile, stemOf } from '../common/source.js';
import { attributeOf, readGodot, type Section } from '../godot/file.js';
import { gameScripts } from '../godot/scripts.js';
import { derivedPlan, leftToGame, type Plan } from './plans.js';
import { Resources, type Resource } from './resources.js';
import type { Context } from './task.js';
import { Trees } from './trees.js';

/** The heading of a tree's own file, of an embedded tree, or of a scene's link to one. */
const TREE_HEADING = /^\[(gd|sub|ext)_resource type="BehaviorTree"/m;

/** A task or a plan that was saved by itself, for the trees that name it. */
const PART_HEADING = /^\ufeff?\[gd_resource type="(BlackboardPlan"|B[BT][A-Z])/;

/** The BTPlayers and BTStates of the scenes, by the tree that they run. */
function playersIn(
  files: SourceFile[],
  resources: Resources,
): Map<Resource | undefined, Section[]> {
  const players = new Map<Resource | undefined, Section[]>();
  for (const section of files.flatMap((file) => readGodot(file).sections)) {
    if (section.tag !== 'node' || !section.properties.has('behavior_tree')) continue;
    const tree = resources.of(section.properties.get('behavior_tree'));
    if (!players.has(tree)) players.set(tree, []);
    players.get(tree)!.push(section);
  }
  return players;
}

/** A tree with a file of its own may run in many scenes, so it keeps its own plan. */
function changesBy(player: Section, base: Plan, changes: Plan): string[] {
  const plan = derivedPlan(base, changes);
  const where = `In ${baseName(player.file.path)},`;
  return [...plan.variables].flatMap(([name, { details }]) => {
    const problem = leftToGame(plan, name);
    if (problem && problem !== leftToGame(base, name)) return `${where} ${problem}`;
    if (isDeepEqual(details.default, base.variables.get(name)!.details.default)) return [];
    return `${where} "${name}" started at ${JSON.stringify(details.default) ?? 'its empty value'}. Here it starts as in the tree's plan: set it in the game, or in a variant.`;
  });
}

function convert(files: SourceFile[], context: Context): void {
  const { builder, resources } = context;
  const trees = new Trees(context);
  const called = new Set(resources.all.map((each) => resources.of(each.properties.get('subtree'))));
  const players = playersIn(files, resources);
  const all = resources.all.filter(({ type }) => type === 'BehaviorTree');
  const isTop = (tree: Resource): boolean => !called.has(tree);
  for (const tree of [...all.filter(isTop), ...all.filter((each) => !isTop(each))]) {
    const users = players.get(tree) ?? [];
    const owner = tree.isEmbedded && isTop(tree) ? users[0] : undefined;
    const base = trees.planOf(tree);
    const plan = owner ? derivedPlan(base, trees.planOf(owner)) : base;
    const isOneOfMany = owner && players.size > 1;
    const wanted = [stemOf(tree.file.path), isOneOfMany && attributeOf(owner, 'name')];
    const { root } = trees.add(
      tree,
      wanted.filter(Boolean).join(' '),
      0,
      isTop(tree) ? plan : undefined,
    );
    for (const player of root ? users : [])
      for (const problem of changesBy(player, plan, trees.planOf(player)))
        builder.differs(root!, player, problem);
  }
  for (const player of players.get(undefined) ?? []) {
    const path = readGodot(player.file).pathOf(player.properties.get('behavior_tree'));
    const message = `The tree ${path} was not found. Import its .tres file.`;
    if (path && all.length === 0 && !player.file.isFound) refuse(player, message);
    if (path) builder.report.add(player, message);
  }
  if (all.length === 0 && !files[0]!.isFound)
    refuse(
      { file: files[0]!, offset: 0 },
      'This holds no BehaviorTree. Import the tree that uses it.',
    );
  trees.settle();
  for (const step of context.afterwards) step();
}

export const limboAi: Importer = {
  recognises: ({ text, isFound }, language) =>
    language === 'godot' &&
    (TREE_HEADING.test(text.trimStart()) || (!isFound && PART_HEADING.test(text))),

  async read(files, sources, builder) {
    const scripts = gameScripts(sources, builder);
    const resources = new Resources(sources, scripts);
    await resources.load(files);
    convert(files, {
      builder,
      resources,
      scripts,
      callbackNames: new Map(),
      planned: new Set(),
      afterwards: [],
    });
  },
};
