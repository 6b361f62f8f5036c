import { defineConfig } from 'vitest/config';

// These install from the network, and so stay out of `npm test`.
export default defineConfig({
  test: { root: import.meta.dirname, testTimeout: 600_000, hookTimeout: 600_000 },
});
