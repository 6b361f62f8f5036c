import { defineConfig } from 'vitest/config';

// These need Godot, and so stay out of `npm test`.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    setupFiles: ['../support/seed.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
