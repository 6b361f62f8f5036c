import { describe, expect, test } from 'vitest';
import { exportedAgent, node, scene, tree } from '../../support/beehave.js';
import { differences, importedAll, outline, refusal, tryImportAll } from '../../support/imports.js';

const leaf = (name, properties) => node(`${name}.gd`, properties);
const steps = (...children) => node('sequence', {}, ...children);
const PATROL = scene(
  node('sequence', { name: 'Patrol' }, leaf('walk', { name: 'Walk', speed: 1 }), leaf('rest')),
);

describe("a game's own nodes", () => {
  const SCRIPTS = {
    'sees.gd': 'class_name SeesFoe extends ConditionLeaf\n@export var reach := 4.0\n# not RUNNING',
    'waits.gd': 'extends ConditionLeaf\nfunc tick(a, b):\n\treturn RUNNING',
    'bite.gd': 'extends ActionLeaf\n@export var damage := 3',
    'turns.gd': 'extends Composite\n@export var first := 1\nfunc tick(a, b): pass',
    'tagged.gd': 'extends "res://addons/beehave/nodes/decorators/inverter.gd"',
    'brain.gd': 'extends BeehaveTree',
    'helper.gd': 'extends Node',
  };

  test('take their kinds and defaults from their scripts', async () => {
    const top = node(
      'turns.gd',
      {},
      leaf('sees', { name: 'Near', reach: 1, 'metadata/_custom_type_script': '"uid://a"' }),
      node('tagged.gd', {}, leaf('waits')),
      node('bite.gd', { editor_description: '"Hurts."' }, node('Timer'), leaf('helper')),
    );
    const { project, root } = await importedAll({
      'npc.tscn': scene(node('brain.gd', {}, top)),
      ...SCRIPTS,
    });
    expect(outline(root)).toBe(
      'custom args={"first":1} name=Turns (condition args={"reach":1} call=SeesFoe label=Near, invert (action action=Waits), action action=Bite note=Hurts.)',
    );
    expect(project.actions.Bite.params).toEqual({ damage: { type: 'number', default: 3 } });
  });

  test('without their scripts are actions, and pass nothing that they do not set', async () => {
    const { project } = await importedAll({
      'npc.tscn': scene(tree(steps(leaf('bite', { damage: 9 }), leaf('bite')))),
    });
    const given = [];
    exportedAgent(project, ({ args }) => (given.push({ ...args }), 'success')).tick(1);
    expect(given).toEqual([{ damage: 9 }, {}]);
    expect(differences(project)).toEqual([]);
  });

  test('never take the text of another script of their name', async () => {
    const text = scene(tree(steps(leaf('crab/hit'), leaf('gull/hit'))));
    const hit = 'extends ConditionLeaf';
    const kinds = async (scripts) =>
      (await importedAll({ 'npc.tscn': text, ...scripts })).root.children.map(outline).join();
    expect(await kinds({ 'game/gull/hit.gd': hit })).toBe(
      'action action=Hit,condition call=GullHit',
    );
    expect(await kinds({ 'hit.gd': hit })).toBe('action action=Hit,action action=GullHit');
  });

  test('carry a problem for code that is added to a built-in', async () => {
    const { root } = await importedAll({
      'npc.tscn': scene(tree(node('pause.gd', {}, leaf('walk')))),
      'pause.gd': 'extends DelayDecorator\nfunc _ready():\n\twait_time = randf()',
    });
    expect(root).toMatchObject({ type: 'delay', differs: expect.stringContaining('(_ready)') });
  });

  test('may have their script in the scene', async () => {
    const text = scene(tree(steps(node('Node', { name: 'Is home', script: 'SubResource("s")' }))));
    const code = '[sub_resource type="GDScript" id="s"]\nscript/source = "extends ConditionLeaf\n"';
    const { root } = await importedAll({ 'npc.tscn': text.replace('[node', `${code}\n[node`) });
    expect(outline(root.children[0])).toBe('condition call=IsHome label=Is home');
  });
});

describe('instances', () => {
  test('are subtrees, unless the scene changes them', async () => {
    const uses = ['A', 'B', 'C'].map((name) => node('patrol.tscn', { name }));
    const changes = [
      '[node name="Walk" parent="Node1/C" index="0"]\nspeed = 5',
      '[node name="Look" type="Node" parent="Node1/C" index="1"]\nscript = ExtResource("2")',
    ];
    const { project, root } = await importedAll({
      'patrol.tscn': PATROL,
      'npc.tscn': scene(tree(steps(...uses))) + changes.join('\n'),
    });
    expect(Object.keys(project.trees)).toEqual(['Brain', 'Patrol']);
    expect(root.children.map(outline)).toEqual([
      'subtree label=A tree=Patrol',
      'subtree label=B tree=Patrol',
      'sequence label=C mode=memory (action action=Walk args={"speed":5}, sequence label=Look mode=memory, action action=Rest)',
    ]);
    expect(project.trees.Patrol.root.children[0].args).toEqual({ speed: 1 });
  });

  test('that are not at hand keep what the scene says of them', async () => {
    const top = steps(node('ai/flee.tscn', { far: 2 }), node('hunt.tscn', { name: 'Hunt' }));
    const { project, root } = await importedAll({
      'npc.tscn': `${scene(tree(top))}[node name="Aim" parent="Node1/Hunt"]\nspread = 3`,
    });
    expect(root.children.map(outline)).toEqual([
      'action action=Flee args={"far":2}',
      'custom name=Hunt (action action=Aim args={"spread":3})',
    ]);
    expect(differences(project)[0]).toMatch(/"flee.tscn" was not at hand/);
  });

  test('may form a loop', async () => {
    const { project } = await importedAll({
      'a.tscn': scene(tree(steps(node('b.tscn')))),
      'b.tscn': scene(steps(leaf('walk'), node('b.tscn'))),
    });
    expect(differences(project)).toEqual([expect.stringMatching(/"b.tscn" holds itself/)]);
  });

  test('whose nodes have gone leave problems, and lose nothing that was added', async () => {
    const { project } = await importedAll({
      'heir.tscn': `${scene(node('patrol.tscn', { name: 'Heir' }, leaf('sing')))}
[node name="Gone" parent="."]\nspeed = 2
[node name="Lost" type="Node" parent="Gone"]\nscript = ExtResource("2")`,
      'patrol.tscn': PATROL,
    });
    expect(Object.keys(project.trees).sort()).toEqual(['Heir', 'Patrol']);
    expect(project.trees.Heir.root.children.map(({ action }) => action).join()).toBe(
      'Walk,Rest,Sing,Sing',
    );
    expect(differences(project).join('\n')).toMatch(/changes "Gone".*\n.*parent "Gone"/);
  });

  test('that double at each level are refused at once in a tree, and cost nothing outside', async () => {
    const doubling = (kind) =>
      Object.fromEntries(
        Array.from({ length: 60 }, (_, index) => [
          `${index}.tscn`,
          scene(node(kind, {}, node(`${index + 1}.tscn`), node(`${index + 1}.tscn`))),
        ]),
      );
    const { problems } = await tryImportAll(doubling('sequence'));
    expect(problems[0].message).toMatch(/With its subtrees, a tree may have/);
    const { project } = await importedAll({
      ...doubling('Node2D'),
      '60.tscn': scene(tree(steps(leaf('walk')))),
    });
    expect(Object.keys(project.trees)).toEqual(['Brain']);
  });
});

describe('trees in a larger scene', () => {
  const npc = (name, properties, values) =>
    node(
      'Sprite2D',
      { name },
      node(
        'beehave_tree',
        { name: 'BeehaveTree', blackboard: 'NodePath("../Keys")', ...properties },
        steps(leaf('walk')),
      ),
      node('blackboard', { name: 'Keys', blackboard: values }),
    );

  test('are named after their actors, and the first that is enabled is the main one', async () => {
    const { project } = await importedAll({
      'level.tscn': scene(
        node(
          'Node2D',
          {},
          npc('Statue', { enabled: false }, '{ "speed": 0 }'),
          npc('Crab', { enabled: false, process_thread: 2 }, '{ "speed": 2 }'),
        ),
      ),
    });
    expect(project.main).toBe('Crab');
    expect(project.trees.Statue.root.differs).toMatch(/^Beehave started this tree disabled[^\n]*$/);
    expect(project.trees.Crab.root.differs).toMatch(/^In this tree "speed" started as 2[^\n]*$/);
  });

  test('are one tree for many of one enemy', async () => {
    const { project } = await importedAll({
      'level.tscn': scene(node('Node2D', {}, ...[1, 2].map((x) => node('crab.tscn', { x })))),
      'crab.tscn': scene(npc('Crab', {}, '{}')),
    });
    expect(Object.keys(project.trees)).toEqual(['Crab']);
  });

  test('may be only a branch, with a BOM and CRLF too', async () => {
    const { project } = await importedAll({ 'patrol.tscn': PATROL });
    expect(project.main).toBe('Patrol');
    const saved = await importedAll({ 'patrol.tscn': `\uFEFF${PATROL.replaceAll('\n', '\r\n')}` });
    expect(saved.project).toEqual(project);
  });

  test('are missed with a hint', async () => {
    expect(await refusal(scene(node('Node2D', {}, node('ai.tscn'))))).toBe(
      'in.txt:1:1: This scene holds no Beehave tree. If it is in ai.tscn, import that file too.',
    );
  });
});
