// Real Godot saves the scenes, and says what they hold once it has loaded them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readInclude } from '../../app/files/includes.js';
import { importTrees } from '../../schemas/import/index.js';
import { differences, expectValid } from '../support/imports.js';
import { createProject } from './godot.mjs';

function outline(project, node, name = node.label ?? node.tree) {
  if (node.type === 'subtree') return outline(project, project.trees[node.tree].root, name);
  if (node.type === 'action')
    return `${name}=${node.args?.power ?? project.actions.Strike.params.power.default}`;
  return `${name}(${(node.children ?? []).map((child) => outline(project, child)).join()})`;
}

test('instanced, changed and inherited scenes import as Godot loads them', async () => {
  const godot = await createProject({
    copy: { 'save.gd': 'test/godot/beehave-scenes.gd' },
    files: {
      'addons/beehave/nodes/composites/sequence.gd': 'extends Node\n',
      'addons/beehave/nodes/leaves/action.gd': 'class_name ActionLeaf extends Node\n',
      'strike.gd': 'extends ActionLeaf\n@export var power := 5\n',
    },
  });
  onTestFinished(godot.remove);
  const { stdout, errors } = await godot.run('save.gd');
  expect(errors).toEqual([]);
  const texts = [];
  for (const [index, expected] of JSON.parse(stdout.trim().split('\n').at(-1)).entries()) {
    const path = join(godot.folder, `scene_${index}.tscn`);
    const text = readFileSync(path, 'utf8');
    texts.push(text);
    const { project, problems } = await importTrees([{ path, text }], readInclude);
    expect(problems).toBeUndefined();
    expectValid(project);
    expect(differences(project)).toEqual([]);
    expect(outline(project, project.trees[project.main].root)).toBe(expected);
  }
  for (const feature of [/ index=/, /\[editable /, /"Heir\d+"[^\]]* instance=/, /\]\npower = /])
    expect(texts.filter((text) => feature.test(text)).length).toBeGreaterThan(2);
});
