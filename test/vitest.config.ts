import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { inThreadWorkers } from './support/workers.js';

export default defineConfig({
  plugins: [inThreadWorkers],
  test: {
    root: fileURLToPath(new URL('..', import.meta.url)),
    include: ['test/**/*.test.ts'],
    exclude: ['test/package', 'test/corpus', 'test/godot'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 120_000,
  },
});
