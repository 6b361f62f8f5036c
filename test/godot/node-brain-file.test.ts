import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ADDON } from './godot.mjs';
import { action, brainWith, outcome, project, run } from './node-office.js';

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
