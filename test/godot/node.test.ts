import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { ADDON, createProject } from './godot.mjs';
import { resultOf, script } from './node-support.mjs';

const action = (name) => ({ id: name, type: 'action', action: name });
const option = (id, when) => ({ id, when });
const brainWith = ({ speed = 2, limit = 0.5, more = [] } = {}) => ({
  format: 'switchpoint-brain',
  version: 2,
  name: 'Test',
  blackboard: {
    health: { type: 'number', default: 1 },
    enemyVisible: { type: 'boolean' },
    name: { type: 'string' },
    visible: { type: 'boolean' },
    speed: { type: 'number', default: speed },
    alert: { type: 'boolean' },
    alarm: { type: 'boolean', shared: true },
    foes: { type: 'list' },
    friend: { type: 'ref' },
    hit: { type: 'event' },
  },
  actions: { stepOut: {}, work: {}, flee: {}, dance: {} },
  decisions: { mood: { options: [option('glad', 'health > 0.5'), option('sad', 'true')] } },
  trees: {
    main: {
      root: {
        id: 'root',
        type: 'selector',
        children: [
          {
            id: 'hurt',
            type: 'guard',
            when: `health < ${limit} or hit`,
            children: [action('flee')],
          },
          {
            id: 'day',
            type: 'sequence',
            mode: 'memory',
            children: [
              { id: 'wake', type: 'subtree', tree: 'raise', bind: { flag: { expr: 'alert' } } },
              action('stepOut'),
              { id: 'desk', type: 'claim', name: 'desk', children: [action('work')] },
            ],
          },
          ...more,
        ],
      },
    },
    raise: {
      params: { flag: { type: 'boolean' } },
      root: { id: 'set', type: 'set', values: { flag: true } },
    },
    dancer: { root: { ...action('dance'), id: 'solo' } },
    coward: { root: { ...action('flee'), id: 'run' } },
  },
  variants: { swift: { blackboard: { speed: { default: 9 } } } },
});
const BRAIN = JSON.stringify(brainWith());

const HELPERS = `
const Npc = preload("res://npc.gd")
func spawn(settings := {}, parent = root):
	var npc = Npc.new(settings)
	parent.add_child(npc)
	return npc
func level():
	var node = Node.new()
	root.add_child(node)
	return node
func write(text):
	FileAccess.open("res://brains/test.brain.json", FileAccess.WRITE).store_string(text)
func named(status):
	return Switchpoint.Status.find_key(status)
func until(test):
	while not test.call():
		await process_frame
`;

let project;
beforeAll(async () => {
  project = await createProject({
    copy: { 'npc.gd': 'test/godot/node-npc.gd' },
    files: { 'brains/test.brain.json': BRAIN, 'items.json': '{ "sword": 3 }' },
  });
});
beforeEach(() => project.write('brains/test.brain.json', BRAIN));
afterAll(() => project?.remove());

async function outcome(body, input?) {
  project.write('main.gd', script(body, input) + HELPERS);
  const output = await project.run('main.gd', { seconds: 60 });
  return { result: resultOf(output), errors: output.errors };
}

async function run(body, input?) {
  const { result, errors } = await outcome(body, input);
  expect(errors).toEqual([]);
  return result;
}

describe('a .brain.json', () => {
  test('loads as a brain with no plugin enabled, and other JSON as before', async () => {
    project.write('held.gd', 'const BRAIN: SwitchpointBrain = preload("brains/test.brain.json")');
    const body = `
	return [load("res://held.gd").BRAIN.brain_name, load("res://items.json").data]`;
    expect(await run(body)).toEqual(['Test', { sword: 3 }]);
  });

  test('needs no plugin.cfg, which would hide the nodes from Create New Node until enabled', () => {
    expect(readdirSync(ADDON)).not.toContain('plugin.cfg');
  });

  test('may have a BOM and CRLF', async () => {
    const text = JSON.stringify(brainWith(), null, 2).replaceAll('\n', '\r\n');
    project.write('brains/test.brain.json', `\ufeff${text}`);
    expect(await run('return spawn().agent.get_key("speed")')).toBe(2);
  });
});

describe('the node', () => {
  test.each([
    ['PHYSICS', true],
    ['IDLE', false],
  ])('ticks itself in %s', async (mode, isInPhysics) => {
    const body = `
	var npc = spawn({"tick_mode": SwitchpointAgent.TickMode.${mode}})
	var manual = spawn()
	var seen = []
	npc.on_tick = func(context): seen.append(Engine.is_in_physics_frame() and context.delta > 0)
	await until(func(): return seen.size() >= 5)
	return [seen.slice(0, 5), manual.log]`;
    expect(await run(body)).toEqual([Array(5).fill(isInPhysics), []]);
  });

  test('tells of actions and choices', async () => {
    const body = `
	var npc = spawn()
	var heard = []
	npc.agent.action_started.connect(func(action): heard.append("+" + action))
	npc.agent.action_stopped.connect(func(action, status): heard.append("-%s %s" % [action, Switchpoint.Status.find_key(status)]))
	npc.agent.choice_changed.connect(func(decision, option): heard.append(decision + " " + option))
	npc.agent.tick(0.1)
	npc.agent.active = false
	npc.agent.tick(0.1)
	npc.health = 0.2
	npc.agent.decide("mood")
	return heard`;
    expect(await run(body)).toEqual([
      '+stepOut',
      '-stepOut SUCCESS',
      '+work',
      '-work RUNNING',
      'mood sad',
    ]);
  });

  test("tells only its own NPC's problems, and pushes each once", async () => {
    const { result, errors } = await outcome(`
	var npcs = [spawn({"group": "office"}), spawn({"group": "shop"})]
	npcs[0].name = "Clerk"
	npcs[0].on_tick = func(context): context.fail("No pen.")
	for npc in npcs:
		npc.agent.problem.connect(func(message): npc.log.append(message))
	for npc in npcs + npcs:
		npc.agent.tick(0.1)
	return npcs.map(func(npc): return npc.log.filter(func(line): return "No pen." in line).size())`);
    expect(result).toEqual([2, 0]);
    expect(errors).toEqual([expect.stringMatching(/^\/root\/Clerk\/.*trees\.main.*No pen\./)]);
  });

  test.each([
    ['{"brain": null}', 'It has no brain'],
    ['{"tree": "gone"}', 'no tree named "gone"'],
    ['{"variant": "gone"}', 'no variant named "gone"'],
    ['{"tree": "dancer"}', 'lacks tick_dance()'],
  ])('with %s says why it cannot run, once', async (settings, why) => {
    const { result, errors } = await outcome(`
	var npc = spawn(${settings})
	return [npc.agent.tick(0.1), npc.agent.tick(0.1)].map(named) + npc.log`);
    expect(result).toEqual(['FAILURE', 'FAILURE']);
    expect(errors).toEqual([expect.stringContaining(why)]);
  });

  test('takes a variant from a callback without losing its place, and a tree with its keys', async () => {
    const body = `
	var npc = spawn()
	npc.on_tick = func(_context): npc.agent.variant = "swift"
	npc.agent.set_key("visible", true)
	npc.agent.tick(0.1)
	npc.agent.tick(0.1)
	npc.log.append(npc.agent.get_key("speed"))
	npc.agent.tree = "coward"
	npc.agent.tick(0.1)
	return npc.log + [npc.agent.get_key("visible")]`;
    expect(await run(body)).toEqual(['step out', 'start', 9, 'halt', 'flee', true]);
  });

  test('gives equal seeds equal luck, also when set after it is ready', async () => {
    const body = `
	var npcs = [spawn({"seed": 7}), spawn(), spawn(), spawn()]
	npcs[1].agent.seed = 7
	return npcs.map(func(npc): return Switchpoint.to_json(npc.agent.save()))`;
    const [first, ...others] = await run(body);
    expect(others[0]).toBe(first);
    expect(new Set(others).size).toBe(3);
  });

  test('is restored before it enters the scene tree, into a group that is there', async () => {
    const body = `
	var first = spawn({"group": "office"})
	first.agent.tick(0.1)
	first.agent.set_key("speed", 5)
	var snapshot = first.agent.save()
	first.agent.active = false
	var second = Npc.new({"group": "office"})
	var losses = second.agent.restore(snapshot)
	second.agent.set_key("alarm", true)
	root.add_child(second)
	second.agent.tick(0.1)
	return [losses, second.log, second.agent.get_key("speed"), first.agent.get_key("alarm")]`;
    expect(await run(body)).toEqual([[], ['start'], 5, true]);
  });
});

describe("the NPC's properties", () => {
  test('reach the keys of their names', async () => {
    const body = `
	var npc = spawn()
	npc.friend = level()
	npc.enemy_visible = true
	npc.agent.tick(0.1)
	npc.health = 0.25
	npc.foes.append({"id": 4})
	npc.agent.tick(0.1)
	var keys = ["health", "enemyVisible", "name", "foes"].map(npc.agent.instance.get_key)
	keys.append(npc.agent.get_key("friend") == npc.friend)
	npc.friend.free()
	return keys + [npc.agent.get_key("friend"), "flee" in npc.log]`;
    expect(await run(body)).toEqual([0.25, true, 'Ann', [{ id: 4 }], true, null, true]);
  });

  test("spare what the tree, the group and set_key have written, and are never Godot's own", async () => {
    const body = `
	var npc = spawn({"group": "office"})
	npc.agent.get_group().set_key("alarm", true)
	npc.agent.set_key("enemyVisible", true)
	npc.on_tick = func(context): context.set_key("name", "Bea")
	npc.agent.tick(0.1)
	npc.on_tick = Callable()
	npc.alert = true
	npc.agent.tick(0.1)
	npc.alert = false
	return ["alert", "alarm", "enemyVisible", "name", "visible"].map(npc.agent.get_key) + [npc.visible]`;
    expect(await run(body)).toEqual([true, true, true, 'Bea', false, true]);
  });

  test('are read again after a restore, and not at all if that is switched off', async () => {
    const body = `
	var npc = spawn()
	var snapshot = npc.agent.save()
	npc.health = 0.75
	npc.agent.tick(0.1)
	npc.agent.restore(snapshot)
	var deaf = spawn({"read_properties": false})
	deaf.health = 0.75
	return [npc.agent.get_key("health"), deaf.agent.get_key("health")]`;
    expect(await run(body)).toEqual([0.75, 1]);
  });

  test('of the wrong type are named', async () => {
    project.write('odd.gd', 'extends "npc.gd"\nvar speed := "fast"\n');
    const { result, errors } = await outcome(`
	var npc = load("res://odd.gd").new()
	root.add_child(npc)
	for round in 5:
		npc.agent.tick(0.1)
	return npc.agent.get_key("speed")`);
    expect(result).toBe(2);
    expect(errors).toEqual([
      expect.stringContaining('must be a number'),
      expect.stringContaining('property "speed"'),
    ]);
  });

  test('that stay wrong as they change are named once, and read when they are right', async () => {
    project.write('odd.gd', 'extends "npc.gd"\nvar speed\n');
    const { result, errors } = await outcome(`
	var npc = load("res://odd.gd").new()
	root.add_child(npc)
	for value in [[1], [1], "fast", "faster", 7]:
		npc.speed = value
		npc.agent.tick(0.1)
	return npc.agent.get_key("speed")`);
    expect(result).toBe(7);
    expect(errors).toEqual([
      expect.stringContaining('must be a number'),
      expect.stringContaining('property "speed"'),
    ]);
  });
});

describe('an NPC that goes', () => {
  test.each([
    ['is freed', 'first.free()'],
    ['is queued to be', 'first.queue_free()'],
    ['is taken out', 'root.remove_child(first)'],
  ])('halts and gives its place back when it %s', async (_, going) => {
    const body = `
	var first = spawn({"group": "office"})
	var second = spawn({"group": "office"})
	var log = first.log
	first.agent.tick(0.1)
	var before = second.agent.tick(0.1)
	${going}
	await process_frame
	await process_frame
	var statuses = [before, second.agent.tick(0.1)].map(named)
	if is_instance_valid(first):
		first.free()
	return log + statuses`;
    expect(await run(body)).toEqual(['step out', 'start', 'halt', 'FAILURE', 'RUNNING']);
  });

  test.each([
    ['queues itself', 'first.on_tick = func(_context): first.queue_free()'],
    [
      'takes itself out',
      'first.on_tick = func(_context): root.remove_child(first); first.queue_free()',
    ],
  ])('gives its place back when it %s in a callback', async (_, going) => {
    const body = `
	var first = spawn({"group": "office", "tick_mode": SwitchpointAgent.TickMode.PHYSICS})
	var second = spawn({"group": "office"})
	var held = weakref(first)
	${going}
	await until(func(): return held.get_ref() == null)
	return Switchpoint.Status.find_key(second.agent.tick(0.1))`;
    expect(await run(body)).toBe('RUNNING');
  });

  test('gives its place back when a listener frees it in the middle of a tick', async () => {
    const { result, errors } = await outcome(`
	var first = spawn({"group": "office", "tick_mode": SwitchpointAgent.TickMode.PHYSICS})
	var second = spawn({"group": "office"})
	var held = weakref(first)
	first.agent.action_started.connect(func(action): if action == "work": first.free())
	await until(func(): return held.get_ref() == null)
	return named(second.agent.tick(0.1))`);
    expect(result).toBe('RUNNING');
    expect(errors).toContainEqual(expect.stringContaining('has been freed'));
  });

  test('is given up by an agent that lives elsewhere', async () => {
    const body = `
	var body = spawn({"active": false})
	var remote = spawn({"npc": body, "group": "office"})
	var other = spawn({"group": "office"})
	remote.agent.tick(0.1)
	var log = body.log.duplicate()
	body.free()
	return [remote.agent.tick(0.1), other.agent.tick(0.1)].map(named) + log + remote.log`;
    expect(await run(body)).toEqual(['FAILURE', 'RUNNING', 'step out', 'start']);
  });

  test('to another parent starts afresh with its keys, unless its own action moved it', async () => {
    const body = `
	var npc = spawn({"group": "office"})
	npc.agent.set_key("alarm", true)
	npc.agent.set_key("speed", 5)
	npc.agent.tick(0.1)
	npc.reparent(level())
	npc.on_tick = func(_context): npc.reparent(level())
	npc.agent.tick(0.1)
	await process_frame
	npc.agent.tick(0.1)
	return npc.log + ["alarm", "speed"].map(npc.agent.get_key)`;
    expect(await run(body)).toEqual(['step out', 'start', 'halt', 'step out', 'start', true, 5]);
  });
});

describe('a group', () => {
  const alarmAfter = (change) =>
    run(`
	var old = level()
	current_scene = old
	var guard = spawn({"group": "keep"}, old)
	spawn({"group": "keep"}, old).agent.set_key("alarm", true)
	${change}
	var alarm = spawn({"group": "keep"}, level()).agent.get_key("alarm")
	if is_instance_valid(old):
		old.free()
	return alarm`);

  test.each([
    ['while a member stays', 'guard.free()'],
    [
      'with a level that is put back',
      'root.remove_child(old)\n\tawait process_frame\n\troot.add_child(old)',
    ],
  ])('lasts %s', async (_, change) => {
    expect(await alarmAfter(change)).toBe(true);
  });

  test.each([
    ['is unloaded', 'unload_current_scene()'],
    ['is queued to be freed', 'old.queue_free()'],
    ['is kept aside', 'root.remove_child(old)'],
    [
      'gave an NPC to a pool',
      'old.remove_child(guard)\n\told.free()\n\tawait process_frame\n\tlevel().add_child(guard)',
    ],
  ])('ends with a level that %s', async (_, change) => {
    expect(await alarmAfter(change)).toBe(false);
  });

  test("holds all who are given none, as a scene's team does", async () => {
    const body = `
	var npcs = [spawn(), spawn()]
	for tick in 3:
		npcs.map(func(npc): npc.agent.tick(0.1))
	npcs[0].agent.set_key("alarm", true)
	return npcs.map(func(npc): return [npc.agent.get_key("alarm"), "work" in npc.agent.get_running_actions()])`;
    expect(await run(body)).toEqual([
      [true, true],
      [true, false],
    ]);
  });

  test('is only for those of its name, who hear it before their first tick', async () => {
    const body = `
	var npcs = ["keep", "keep", "town", ""].map(func(name): return spawn({"group": name}))
	npcs[0].agent.get_group().send("hit")
	npcs[0].agent.set_key("alarm", true)
	npcs.map(func(npc): npc.agent.tick(0.1))
	var fled = npcs.map(func(npc): return "flee" in npc.log)
	npcs[1].agent.group = "town"
	npcs[3].agent.group = "keep"
	return [fled, npcs.map(func(npc): return npc.agent.get_key("alarm"))]`;
    expect(await run(body)).toEqual([
      [true, true, false, false],
      [true, false, false, true],
    ]);
  });
});

describe('a new export', () => {
  const next = JSON.stringify(brainWith({ speed: 4, limit: 0.8 }));

  test('reaches running NPCs in their place, and later ones', async () => {
    const body = `
	var npcs = [spawn(), spawn({"variant": "swift"}), spawn()]
	npcs[2].agent.set_key("speed", 2)
	npcs[0].agent.tick(0.1)
	write(input)
	await npcs[2].agent.brain_reloaded
	npcs[0].agent.tick(0.1)
	var log = npcs[0].log.duplicate()
	npcs[0].health = 0.7
	npcs[0].agent.tick(0.1)
	return [log, "flee" in npcs[0].log, (npcs + [spawn()]).map(func(npc): return npc.agent.get_key("speed"))]`;
    expect(await run(body, next)).toEqual([['step out', 'start'], true, [4, 9, 2, 4]]);
  });

  test.each([
    ['half written', next.slice(0, 300), /line 1/i],
    ['empty', '', /is empty/],
    ['damaged', next.replace('"guard"', '"gourd"'), /trees\.main\.root\.children/],
  ])('that is %s leaves the old brain until a sound one comes', async (_, text, why) => {
    const { result, errors } = await outcome(
      `
	var npc = spawn()
	npc.agent.tick(0.1)
	write(input[0])
	await until(func(): return npc.agent._file.error != "")
	npc.agent.tick(0.1)
	var speeds = [npc.agent.get_key("speed"), spawn().agent.get_key("speed")]
	write(input[1])
	await npc.agent.brain_reloaded
	return npc.log + speeds + [npc.agent.get_key("speed")]`,
      [text, next],
    );
    expect(result).toEqual(['step out', 'start', 2, 2, 4]);
    expect(errors.at(-1)).toMatch(/^res:\/\/brains\/test\.brain\.json: .*stays in use/);
    expect(errors.at(-1)).toMatch(why);
  });

  test('wakes an NPC whose brain was damaged from the start', async () => {
    project.write('brains/test.brain.json', '{');
    const body = `
	var npc = spawn({"tick_mode": SwitchpointAgent.TickMode.PHYSICS})
	write(input)
	await until(func(): return "start" in npc.log)
	return npc.agent.get_key("speed")`;
    const { result, errors } = await outcome(body, next);
    expect(result).toBe(4);
    expect(errors.at(-1)).toContain('res://brains/test.brain.json');
  });

  test('that needs a new action waits until the script has it', async () => {
    const body = `
	var grown = GDScript.new()
	grown.source_code = 'extends "res://npc.gd"\\n'
	grown.reload()
	var npc = grown.new()
	root.add_child(npc)
	npc.agent.tick(0.1)
	write(input)
	await npc.agent.problem
	npc.agent.tick(0.1)
	var before = npc.agent.get_key("speed")
	grown.source_code += "func tick_dance(_context): return Switchpoint.Status.RUNNING\\n"
	grown.reload(true)
	await until(func(): return npc.agent.get_key("speed") == 4)
	npc.agent.tick(0.1)
	return npc.log + [before]`;
    const dancing = JSON.stringify(brainWith({ speed: 4, more: [action('dance')] }));
    const { result, errors } = await outcome(body, dancing);
    expect(result).toEqual(['step out', 'start', 2]);
    expect(errors).toEqual([expect.stringContaining('lacks tick_dance()')]);
  });
});
