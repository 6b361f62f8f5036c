import { defineConfig } from 'vitest/config';

// These read other people's files from beside the checkout, and so stay out of `npm test`.
export default defineConfig({ test: { root: import.meta.dirname, testTimeout: 60_000 } });
