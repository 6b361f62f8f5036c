import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { noticesFor } from '../../app/build/notices.js';
import { scratchFolder } from '../support/folder.js';

const manifest = (name, dependencies = {}) =>
  JSON.stringify({ name, version: '1.0.0', license: 'MIT', dependencies });

function noticesOf(module, files) {
  const modules = join(scratchFolder(), 'node_modules');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    writeFileSync(join(modules, name), text);
  }
  return noticesFor([join(modules, module)], 'app/resources/notices');
}

test('a package brings all its notices, and those of what may be built into it', () => {
  expect(
    noticesOf('@big/chart/dist/index.js', {
      '@big/chart/package.json': manifest('@big/chart', { inner: '1' }),
      '@big/chart/LICENSE': 'By Big.',
      '@big/chart/NOTICE': 'Parts by others.',
      'inner/package.json': manifest('inner'),
      'inner/LICENCE.md': 'By Inner.',
    }),
  ).toContain(
    '## @big/chart - 1.0.0 (MIT)\n\nBy Big.\n\nParts by others.\n\n## inner - 1.0.0 (MIT)\n\nBy Inner.\n',
  );
});

test('the build stops at a package with no licence text', () => {
  expect(() => noticesOf('bare/index.js', { 'bare/package.json': manifest('bare') })).toThrow(
    'bare is bundled, but has no licence text',
  );
});

test('the build stops at an unknown library inside Monaco', () => {
  expect(() => noticesOf('monaco-editor/esm/external/new/index.js', {})).toThrow('has no notice');
});
