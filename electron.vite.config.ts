import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { noticesFor } from './app/build/notices.js';

/** Workers are bundled apart, and before the page that starts them. */
const workerModules = new Set<string>();

const noteWorker = (): Plugin => ({
  name: 'note-worker',
  renderChunk: (_code, { moduleIds }) => moduleIds.forEach((id) => workerModules.add(id)),
});

/** The licences of what is bundled, which must ship with it. */
function writeNotices(more: Iterable<string> = []): Plugin {
  const modules = new Set<string>();
  return {
    name: 'write-notices',
    renderChunk: (_code, { moduleIds }) => moduleIds.forEach((id) => modules.add(id)),
    generateBundle() {
      const source = noticesFor([...modules, ...more], 'app/resources/notices');
      this.emitFile({ type: 'asset', fileName: 'licenses.md', source });
    },
  };
}

export default defineConfig({
  main: {
    plugins: [writeNotices()],
    // ws would look for native add-ons that are not installed.
    define: { 'process.env.WS_NO_BUFFER_UTIL': '"1"', 'process.env.WS_NO_UTF_8_VALIDATE': '"1"' },
    // Bundling the dependencies keeps node_modules out of the packaged app.
    build: {
      outDir: 'dist/main',
      externalizeDeps: false,
      lib: { entry: 'app/main/index.ts' },
    },
  },
  preload: {
    // A sandboxed preload script must be one CommonJS file.
    build: { outDir: 'dist/preload', lib: { entry: 'app/preload/index.ts', formats: ['cjs'] } },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), writeNotices(workerModules)],
    worker: { plugins: () => [noteWorker()] },
    server: { host: '127.0.0.1' },
    build: {
      outDir: 'dist/renderer',
      minify: true,
      // The CSP allows no `data:` fonts.
      assetsInlineLimit: 0,
      // Monaco is large, and is loaded only when the JSON view is first shown.
      chunkSizeWarningLimit: 5000,
      rolldownOptions: { input: 'renderer/index.html', checks: { moduleLevelDirective: false } },
    },
  },
});
