/** A build step: makes the runtime one small file. */
import { build } from 'rolldown';

await build({
  input: 'runtime/brain/index.ts',
  output: { file: 'dist/runtime.min.js', minify: true },
});
