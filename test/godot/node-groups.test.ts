import { describe, expect, test } from 'vitest';
import { outcome, run } from './node-office.js';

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
