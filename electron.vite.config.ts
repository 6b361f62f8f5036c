import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

/** The licences of what is bundled, which must ship with it. */
const license = { fileName: 'licenses.md' };

export default defineConfig({
  main: {
    // ws would look for native add-ons that are not installed.
    define: { 'process.env.WS_NO_BUFFER_UTIL': '"1"', 'process.env.WS_NO_UTF_8_VALIDATE': '"1"' },
    // Bundling the dependencies keeps node_modules out of the packaged app.
    build: {
      outDir: 'dist/main',
      externalizeDeps: false,
      license,
      lib: { entry: 'app/main/index.ts' },
    },
  },
  preload: {
    // A sandboxed preload script must be one CommonJS file.
    build: { outDir: 'dist/preload', lib: { entry: 'app/preload/index.ts', formats: ['cjs'] } },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    server: { host: '127.0.0.1' },
    build: {
      outDir: 'dist/renderer',
      minify: true,
      license,
      // The CSP allows no `data:` fonts.
      assetsInlineLimit: 0,
      // Monaco is large, and is loaded only when the JSON view is first shown.
      chunkSizeWarningLimit: 5000,
      rolldownOptions: { input: 'renderer/index.html', checks: { moduleLevelDirective: false } },
    },
  },
});
