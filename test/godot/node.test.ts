import { describe, expect, test } from 'vitest';
import { outcome, project, run } from './node-office.js';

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
