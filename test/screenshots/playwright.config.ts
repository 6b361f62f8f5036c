import { defineConfig } from '@playwright/test';
import endToEnd from '../e2e/playwright.config.js';

export default defineConfig({ ...endToEnd, globalSetup: '../e2e/display.ts' });
