import { uniqueBy } from 'remeda';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { gdscriptBindings, gdscriptStub } from '../../schemas/export/bindings/gdscript.js';
import { methodStem, snakeCase } from '../../schemas/export/bindings/gdscript-syntax.js';
import { emptyBrain, everywhereBrain, ODD_NAMES, oddBrain } from '../csharp/odd-names.mjs';
import { createProject } from './godot.mjs';
import { exampleBrain, resultOf, script } from './node-support.mjs';

const BODIES = ['CharacterBody2D', 'CharacterBody3D', 'RigidBody2D', 'RigidBody3D', 'Area3D'];
const NAMES = [
  ...ODD_NAMES,
  ...'func var self PI Node ог ΣΟΦΟΣ İz ß HTTPServer go2Door to3dMax a-b space home'.split(' '),
  'tick_attack',
  'key_name',
  'name',
  'left\u202eright\0',
];
const keysOf = (names) => Object.fromEntries(names.map((name) => [name, { type: 'number' }]));
const BRAINS = {
  everywhere: everywhereBrain,
  empty: emptyBrain,
  odd: {
    ...emptyBrain,
    version: 2,
    name: 'odd',
    blackboard: keysOf(NAMES),
    actions: { attack: {} },
  },
  parameters: { ...oddBrain, name: 'parameters' },
  clashing: { ...emptyBrain, name: 'switchpoint' },
  typed: {
    ...emptyBrain,
    name: 'typed',
    blackboard: {
      huge: { type: 'number', default: 1e300, integer: true },
      tiny: { type: 'number', default: -1e-7 },
      mood: { type: 'string', default: '"\n\\', values: ['"\n\\', 'calm'] },
      home: { type: 'vector', default: [1, 2, 3] },
      foes: { type: 'list', default: [{ id: 1, at: [0, 1] }], fields: { at: { type: 'vector' } } },
    },
  },
  ...Object.fromEntries(
    ['fighter', 'guard', 'squad', 'village'].map((name) => [name, exampleBrain(name)]),
  ),
};

let project;
beforeAll(async () => {
  const files = Object.entries(BRAINS).flatMap(([name, brain]) => [
    [`${name}_brain.gd`, gdscriptBindings(brain)],
    [`${name}_npc.gd`, gdscriptStub(brain)],
  ]);
  project = await createProject({
    files: { ...Object.fromEntries(files), 'events.gd': 'extends Node\n' },
    settings:
      '[autoload]\nEvents="*res://events.gd"\n[debug]\ngdscript/warnings/untyped_declaration=2',
  });
});
afterAll(() => project?.remove());

const run = async (body, input?) => {
  project.write('main.gd', script(body, input));
  const output = await project.run('main.gd');
  expect(output.errors).toEqual([]);
  return resultOf(output);
};

test('the bindings and the stub of every brain compile', async () => {
  const paths = Object.keys(BRAINS).flatMap((name) => [`${name}_brain.gd`, `${name}_npc.gd`]);
  const body = 'return input.filter(func(path): return load("res://" + path).can_instantiate())';
  expect(await run(body, paths)).toEqual(paths);
});

test('a constant holds its name as it was written', async () => {
  const constants = await run('return load("res://odd_brain.gd").get_script_constant_map()');
  const held = NAMES.map((name) => name.toWellFormed().replace('\0', '\ufffd'));
  const keys = Object.entries(constants).filter(([name]) => name.startsWith('KEY_'));
  expect(new Set(keys.map(([, name]) => name))).toEqual(new Set(held));
  expect(
    await run('return [FighterBrain.KEY_ENEMY_VISIBLE, FighterBrain.OPTION_COMBAT_COVER]'),
  ).toEqual(['enemyVisible', 'cover']);
});

test("a stub's properties start as the keys do", async () => {
  const body = `
	var npc = load("res://typed_npc.gd").new()
	var values = [npc.huge > 1e299, npc.tiny < 0, npc.mood, npc.home == Vector3(1, 2, 3), npc.foes]
	npc.free()
	return values`;
  expect(await run(body)).toEqual([true, true, '"\n\\', true, [{ id: 1, at: [0, 1] }]]);
});

test("a key may have the name of any member of the NPC's class", async () => {
  const members = await run(
    `
	var names = {}
	for body in input:
		for member in ClassDB.class_get_property_list(body) + ClassDB.class_get_signal_list(body) + ClassDB.class_get_method_list(body):
			names[member.name] = true
	return names.keys()`,
    BODIES,
  );
  expect(members).toEqual(expect.arrayContaining(['position', 'ready', 'hide']));
  const stub = gdscriptStub({ ...emptyBrain, blackboard: keysOf(members) });
  for (const body of BODIES)
    project.write(`${body}.gd`, stub.replace('extends Node', `extends ${body}`));
  const body =
    'return input.filter(func(body): return load("res://%s.gd" % body).can_instantiate())';
  expect(await run(body, BODIES)).toEqual(BODIES);
});

test('names become snake_case as in Godot', async () => {
  const letters = ['a', 'B', '2', '_', '-', ' ', 'я', 'Σ', '体'];
  const longer = (names) => names.flatMap((name) => letters.map((letter) => name + letter));
  const names = [
    ...longer(longer(longer(letters))),
    ...NAMES.filter((name) => name.isWellFormed() && !name.includes('\0')),
  ];
  expect(await run('return input.map(func(name): return name.to_snake_case())', names)).toEqual(
    names.map(snakeCase),
  );
});

test('a stub has the methods that the runtime calls, whatever their names', async () => {
  const held = NAMES.filter((name) => name && name.isWellFormed() && !name.includes('\0'));
  // The runtime refuses two names that give one method.
  const children = uniqueBy(held, methodStem).flatMap((name) => [
    { type: 'action', action: name },
    { type: 'condition', call: name },
    { type: 'custom', name: `${name} node` },
  ]);
  const declared = Object.fromEntries(
    children.flatMap(({ action }) => (action ? [[action, {}]] : [])),
  );
  const root = {
    id: 'all',
    type: 'parallel',
    succeedOn: 1,
    failOn: 'all',
    children: children.map((node, at) => ({ ...node, id: `n${at}` })),
  };
  const brain = {
    ...emptyBrain,
    version: 2,
    actions: declared,
    conditions: declared,
    trees: { main: { root } },
  };
  project.write('called.gd', gdscriptStub(brain));
  const body = `
	var npc = load("res://called.gd").new()
	var brain = SwitchpointBrain.from_json(input)
	var agent = brain.create_agent(npc)
	agent.tick(0.1)
	var found = [brain.missing_callbacks(npc), agent.get_running_actions().size()]
	npc.free()
	return found`;
  expect(await run(body, JSON.stringify(brain))).toEqual([[], Object.keys(declared).length]);
});

test.each(['odd', 'fighter', 'guard', 'squad', 'village'])(
  'the node reads every property of the %s stub, and no key twice',
  async (name) => {
    const body = `
	var npc = load("res://${name}_npc.gd").new()
	var agent = SwitchpointAgent.new()
	agent.brain = SwitchpointBrain.from_json(input)
	npc.add_child(agent)
	root.add_child(npc)
	agent.tick(0.1)
	var declared = npc.get_script().get_script_property_list().filter(func(each): return each.usage & PROPERTY_USAGE_SCRIPT_VARIABLE)
	return [declared.map(func(each): return each.name), agent._reader._properties]`;
    const keys = Object.entries(BRAINS[name].blackboard).filter(
      ([key]) => key.isWellFormed() && !key.includes('\0'),
    );
    const brain = { ...BRAINS[name], blackboard: Object.fromEntries(keys) };
    const [declared, read] = await run(body, JSON.stringify(brain));
    expect(declared).not.toEqual([]);
    expect(read).toEqual(declared);
  },
);
