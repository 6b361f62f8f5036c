// Real Godot saves the scenes, and says what they hold once it has loaded them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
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

let godot, saved;
const pathOf = (index) => join(godot.folder, `scene_${index}.tscn`);

async function outlines(args) {
  const { stdout, errors } = await godot.run('scenes.gd', { args });
  expect(errors).toEqual([]);
  return JSON.parse(stdout.trim().split('\n').at(-1));
}

async function importScene(index) {
  const file = { path: pathOf(index), text: readFileSync(pathOf(index), 'utf8') };
  const { project, problems } = await importTrees([file], readInclude);
  expect(problems).toBeUndefined();
  expectValid(project);
  return {
    text: outline(project, project.trees[project.main].root),
    problems: differences(project),
  };
}

beforeAll(async () => {
  godot = await createProject({
    copy: { 'scenes.gd': 'test/godot/beehave-scenes.gd' },
    files: {
      'addons/beehave/nodes/composites/sequence.gd': 'extends Node\n',
      'addons/beehave/nodes/leaves/action.gd': 'class_name ActionLeaf extends Node\n',
      'strike.gd': 'extends ActionLeaf\n@export var power := 5\n',
    },
  });
  saved = await outlines(['save']);
});
afterAll(() => godot?.remove());

test('instanced, changed and inherited scenes import as Godot loads them', async () => {
  for (const [index, text] of saved.entries())
    expect(await importScene(index)).toEqual({ text, problems: [] });
  const texts = saved.map((_, index) => readFileSync(pathOf(index), 'utf8'));
  for (const feature of [/ index=/, /\[editable /, /"Heir\d+"[^\]]* instance=/, /\]\npower = /])
    expect(texts.filter((text) => feature.test(text)).length).toBeGreaterThan(2);
});

test('after nodes were renamed, scenes import as Godot loads them or with a problem', async () => {
  for (let index = 0; index < saved.length; index += 5)
    godot.write(
      `scene_${index}.tscn`,
      readFileSync(pathOf(index), 'utf8').replaceAll('шаг', 'step'),
    );
  // Godot finds only some of them again, and the import says so wherever it had to look.
  const outcomes = [];
  for (const [index, text] of (await outlines([])).entries()) {
    const ours = await importScene(index);
    outcomes.push(`${ours.text === text ? 'same' : 'other'} ${ours.problems.length > 0}`);
  }
  expect(outcomes).not.toContain('other false');
  expect(outcomes.filter((each) => each === 'same true').length).toBeGreaterThan(3);
});
