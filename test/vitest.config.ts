import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { inThreadWorkers } from './support/workers.js';

const EDITOR = 'test/editor/**/*.test.ts';
const ISOLATED = 'test/**/*.isolated.test.ts';

const project = (test) => ({ extends: true, test });

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  plugins: [inThreadWorkers],
  test: {
    exclude: ['test/package', 'test/corpus', 'test/godot'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    tags: [{ name: 'broad', description: 'Takes about a second or more.', timeout: 600_000 }],
    maxWorkers: '100%',
    // Importing the source anew for each file would take longer than the quick tests do.
    isolate: false,
    projects: [
      project({ name: 'node', include: ['test/**/*.test.ts'], exclude: [EDITOR, ISOLATED] }),
      project({
        name: 'editor',
        include: [EDITOR],
        exclude: [ISOLATED],
        environment: 'happy-dom',
        setupFiles: ['test/support/fresh-window.ts'],
      }),
      project({ name: 'isolated', include: [ISOLATED], isolate: true }),
    ],
  },
});
