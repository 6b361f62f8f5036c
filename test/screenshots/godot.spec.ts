import { expect, test } from '@playwright/test';
import { createProject, inRepository } from '../godot/godot.mjs';
import { GODOT_PICTURES } from './godot-pictures.js';

for (const [name, { copy, take }] of Object.entries(GODOT_PICTURES))
  test(name, async () => {
    test.setTimeout(600_000);
    const project = await createProject({ copy });
    try {
      expect((await take(project, inRepository(`docs/images/${name}`))).errors).toEqual([]);
    } finally {
      project.remove();
    }
  });
