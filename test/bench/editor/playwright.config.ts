import { defineConfig } from '@playwright/test';
import endToEnd from '../../e2e/playwright.config.js';

export default defineConfig({
  ...endToEnd,
  testMatch: '*.bench.ts',
  outputDir: '../../../test-results',
  globalSetup: '../../e2e/display.ts',
  timeout: 20 * 60_000,
  reporter: 'dot',
});
