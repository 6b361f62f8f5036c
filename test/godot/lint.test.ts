// Godot is its own linter here: it loads every script with its warnings turned into errors.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createProject, inRepository } from './godot.mjs';

const scriptsIn = (folder, prefix = '') =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const { name } = entry;
    if (!entry.isDirectory()) return name.endsWith('.gd') ? prefix + name : [];
    return name === 'node_modules' ? [] : scriptsIn(join(folder, name), `${prefix}${name}/`);
  });

async function createStrictProject(copy = {}) {
  const project = await createProject({ copy: { ...copy, lint: 'test/godot/lint' } });
  const warnings = (await project.run('lint/warnings.gd')).stdout.trim().split(/\r?\n/);
  const settings = [...warnings, 'gdscript/warnings/untyped_declaration'].map(
    (name) => `${name}=2`,
  );
  // By default, Godot does not warn of what is in addons.
  const everywhere = 'gdscript/warnings/directory_rules={}';
  project.write('override.cfg', ['[debug]', ...settings, everywhere, ''].join('\n'));
  return project;
}

const load = async (project, scripts) =>
  Number((await project.run('lint/load.gd', { args: scripts })).stdout.trim().split('\n').at(-1));

describe('the addon', () => {
  let project;
  beforeAll(async () => {
    project = await createStrictProject();
  });
  afterAll(() => project?.remove());

  test('is typed, and has no warning', async () => {
    const scripts = scriptsIn(project.folder);
    expect(scripts).toContain('addons/switchpoint/instance.gd');
    expect(await load(project, scripts)).toBe(scripts.length);
  });

  test.each([
    ['has no static type', 'var untyped = 1'],
    ['never used', 'func idle() -> void:\n\tvar unused := 1'],
    ['Integer division', 'func half(whole: int) -> int:\n\treturn whole / 2'],
  ])('would fail for "%s"', async (message, code) => {
    const path = 'addons/switchpoint/faulty.gd';
    project.write(path, `extends RefCounted\n${code}\n`);
    await expect(load(project, [path])).rejects.toThrow(message);
  });
});

test('each example is typed, and has no warning', async () => {
  const games = readdirSync(inRepository('examples'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `examples/${name}`)
    .filter((folder) => existsSync(join(inRepository(folder), 'project.godot')));
  for (const game of games) {
    const project = await createStrictProject({ '.': game });
    onTestFinished(project.remove);
    const scripts = scriptsIn(project.folder);
    expect(await load(project, scripts)).toBe(scripts.length);
  }
  const isInGame = (path) => games.some((game) => `examples/${path}`.startsWith(`${game}/`));
  expect(scriptsIn(inRepository('examples')).filter((path) => !isInGame(path))).toEqual([]);
});
