import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectRuntimeIn } from '../support/games.js';
import { createProject, inRepository } from './godot.mjs';

const GAME = `extends SceneTree

func _initialize() -> void:
	for path in scripts_in("res://addons/switchpoint"):
		assert((load(path) as GDScript).can_instantiate() or (load(path) as GDScript).is_abstract(), path)
	var brain := SwitchpointBrain.from_json(FileAccess.get_file_as_string("res://brains/fighter.brain.json"))
	var npc: Node = load("res://brains/fighter_npc.gd").new()
	var agent := brain.create_agent(npc)
	for health: float in [1.0, 0.3]:
		agent.set_key(FighterBrain.KEY_HEALTH, health)
		agent.tick(0.1)
		print(agent.get_running_actions()[0])
	npc.free()
	quit()

func scripts_in(folder: String) -> Array[String]:
	var paths: Array[String] = []
	for name in DirAccess.get_files_at(folder):
		if name.ends_with(".gd"):
			paths.append(folder.path_join(name))
	for name in DirAccess.get_directories_at(folder):
		paths.append_array(scripts_in(folder.path_join(name)))
	return paths
`;

let project;
const exportFighter = (...flags) =>
  execFileSync(
    process.execPath,
    [
      inRepository('dist/lib/app/cli/bin.js'),
      'export',
      inRepository('examples/fighter.switchpoint.json'),
      '--godot',
      project.folder,
      ...flags,
    ],
    { encoding: 'utf8' },
  );

beforeAll(async () => {
  project = await createProject();
  for (const folder of ['addons', '.godot'])
    rmSync(join(project.folder, folder), { recursive: true });
  exportFighter();
  expectRuntimeIn(project.folder, 'godot');
  project.write('game.gd', GAME);
});
afterAll(() => project?.remove());

test('Godot loads all that Export put into an empty project, and runs the brain on the stub', async () => {
  expect((await project.import()).errors).toEqual([]);
  const { stdout, errors } = await project.run('game.gd');
  expect([errors, stdout.trim().split(/\r?\n/)]).toEqual([[], ['attack', 'takeCover']]);
});

test("what Godot and git do to the addon's files is no edit", async () => {
  await project.import();
  const addon = join(project.folder, 'addons/switchpoint');
  expect(readdirSync(addon)).toContain('switchpoint.gd.uid');
  const script = join(addon, 'switchpoint.gd');
  writeFileSync(script, readFileSync(script, 'utf8').replaceAll('\n', '\r\n'));
  expect(exportFighter()).toBe('Exported brains/fighter.brain.json, brains/fighter_brain.gd\n');
  expect(exportFighter('--check')).toContain('up to date');
});
