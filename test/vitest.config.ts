import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: fileURLToPath(new URL('..', import.meta.url)),
    include: ['test/**/*.test.ts'],
    exclude: ['test/package', 'test/corpus'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 120_000,
  },
});
