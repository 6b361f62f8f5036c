import { expect, test } from 'vitest';
import { tryImport } from '../../support/imports.js';

const TREES = {
  behavior3: (id) =>
    `{ "title": "t", "root": "${id}", "nodes": { "${id}": { "name": "Walk", "properties": { "${id}": 1 } } } }`,
  mistreevous: (id) => `{ "type": "root", "child": { "type": "action", "call": "${id}" } }`,
};

test.each(Object.keys(TREES))(
  '%s JSON may have comments, trailing commas and any name',
  async (tool) => {
    const clean = await tryImport(TREES[tool]('a'));
    const untidy = await tryImport(`// Ours\r\n${TREES[tool]('a').replaceAll(' }', ', }')}`);
    expect(untidy.project).toEqual(clean.project);
    expect(untidy.report.join()).toContain('Comments in JSON are left out');
    expect(JSON.stringify((await tryImport(TREES[tool]('__proto__'))).project.trees)).toContain(
      '"_proto_"',
    );
  },
);
