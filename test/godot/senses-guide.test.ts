import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createProject, inRepository } from './godot.mjs';

const PAGE = readFileSync(inRepository('docs/senses.md'), 'utf8');
const [, SCRIPT] = /```gdscript\r?\n(.*?)```/s.exec(PAGE);
const KINDS = ['perceiver', 'perceivable', 'ground_probe'];
const FILES = KINDS.flatMap((kind) => [`${kind}_2d`, `${kind}_3d`]);

/** As the editor saves it. The friend stands behind the guard, too far away to see the player. */
const SCENE = `[gd_scene format=3]
${FILES.map((name) => `[ext_resource type="Script" path="res://addons/switchpoint/senses/${name}.gd" id="${name}"]`).join('\n')}
[ext_resource type="Script" path="res://guard.gd" id="guard"]
[node name="Level" type="Node2D"]
${['Guard', 'Friend']
  .map(
    (name, index) => `[node name="${name}" type="CharacterBody2D" parent="."]
position = Vector2(${-300 * index}, 0)
script = ExtResource("guard")
[node name="Senses" type="Node2D" parent="${name}"]
script = ExtResource("perceiver_2d")`,
  )
  .join('\n')}
[node name="Player" type="CharacterBody2D" parent="."]
position = Vector2(128, 96)
[node name="Perceivable" type="Node2D" parent="Player"]
script = ExtResource("perceivable_2d")
[node name="Probe" type="Node2D" parent="Player"]
script = ExtResource("ground_probe_2d")
[node name="Deep" type="CharacterBody3D" parent="."]
${KINDS.map((kind) => `[node name="${kind}" type="Node3D" parent="Deep"]\nscript = ExtResource("${kind}_3d")`).join('\n')}
`;

const MAIN = `extends SceneTree
func _initialize():
	var level = load("res://level.tscn").instantiate()
	root.add_child(level)
	for step in 3:
		await physics_frame
	var found = ["Guard", "Friend"].map(level.get_node).map(func(npc): return [npc.sees_player, npc.distance])
	var senses = level.get_node("Guard").senses
	var missing = Array(OS.get_cmdline_user_args()).filter(func(name): return not name in senses)
	print(JSON.stringify([found, missing]))
	quit()
`;

let project;
beforeAll(async () => {
  project = await createProject({
    files: { 'guard.gd': SCRIPT, 'level.tscn': SCENE, 'main.gd': MAIN },
  });
});
afterAll(() => project?.remove());

test("the page's guard sees the player and tells its friend, and the page's names exist", async () => {
  const [table] = /^\| A perceiver's.*?\n\r?\n/ms.exec(PAGE);
  const args = [...table.matchAll(/`(\w+)/g)]
    .map(([, name]) => name)
    .filter((name) => name !== 'null');
  const { stdout, errors } = await project.run('main.gd', { args });
  const told = [false, expect.closeTo(Math.hypot(428, 96) / 32, 4)];
  expect(args.length).toBeGreaterThan(20);
  expect([JSON.parse(stdout), errors]).toEqual([[[[true, 5], told], []], []]);
});

test("a scene with every node opens in Godot's editor without an error", async () => {
  const args = ['--editor', 'res://level.tscn', '--quit-after', '100', '--verbose'];
  const { stdout, errors } = await project.godot(args, { seconds: 300 }).done;
  expect(stdout).toContain('res://level.tscn');
  expect(errors).toEqual([]);
});
