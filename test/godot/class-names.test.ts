// Where a type is expected, a game's class or autoload wins over a script's own name for something.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { gdscriptBindings, gdscriptStub } from '../../schemas/export/bindings/gdscript.js';
import { ADDON, createProject } from './godot.mjs';
import { exampleBrain, resultOf, script } from './node-support.mjs';

const brain = exampleBrain('fighter');
const GENERATED = {
  'fighter_brain.gd': gdscriptBindings(brain),
  'fighter_npc.gd': gdscriptStub(brain),
};
const SCRIPTS = {
  ...GENERATED,
  ...Object.fromEntries(
    readdirSync(ADDON, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.gd'))
      .map((path) => [
        `addons/switchpoint/${path.replaceAll('\\', '/')}`,
        readFileSync(join(ADDON, path), 'utf8'),
      ]),
  ),
};
const declared = Object.values(SCRIPTS).flatMap((text) =>
  [...text.matchAll(/^\s*(?:const|class|enum) (\w+)/gm)].map(([, name]) => name),
);
/** Those in capitals are values, which no class hides. */
const NAMES = [...new Set(declared)].filter(
  (name) => /[a-z]/.test(name) && !/^(Sp[A-Z]|Switchpoint)/.test(name),
);

const PLAY = `
	var loaded = input.paths.filter(func(path): return load("res://" + path).can_instantiate())
	var npc = Node2D.new()
	npc.set_script(load("res://fighter_npc.gd"))
	var agent = SwitchpointAgent.new()
	agent.brain = load("res://fighter.brain.json")
	agent.tick_mode = SwitchpointAgent.TickMode.IDLE
	var senses = SwitchpointPerceiver2D.new()
	for part in [agent, senses, SwitchpointGroundProbe2D.new()]:
		npc.add_child(part)
	var player = Node2D.new()
	player.position.x = 64
	player.add_child(SwitchpointPerceivable2D.new())
	root.add_child(npc)
	root.add_child(player)
	var percept = await senses.noticed
	agent.tick(0.1)
	return [loaded, percept.attitude == SwitchpointPercept.Attitude.HOSTILE, agent.get_running_actions()]`;

test.each(['class', 'autoload'])(
  "a game's %s may have any name that the addon uses inside",
  async (kind) => {
    expect(NAMES).toEqual(expect.arrayContaining(['Status', 'Attitude', 'Footing']));
    const own = NAMES.map((name) => [
      `game/${name}.gd`,
      `${kind === 'class' ? `class_name ${name}\n` : ''}extends Node\n`,
    ]);
    const autoloads = NAMES.map((name) => `${name}="*res://game/${name}.gd"`);
    const paths = Object.keys(SCRIPTS);
    const project = await createProject({
      files: {
        ...GENERATED,
        ...Object.fromEntries(own),
        'fighter.brain.json': JSON.stringify(brain),
        'main.gd': script(PLAY, { paths }),
      },
      settings: kind === 'autoload' ? ['[autoload]', ...autoloads].join('\n') : '',
    });
    onTestFinished(project.remove);
    const output = await project.run('main.gd');
    expect(output.errors).toEqual([]);
    expect(resultOf(output)).toEqual([paths, true, ['attack']]);
  },
);
