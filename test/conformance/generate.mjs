// Writes the generated cases: node test/conformance/generate.mjs [--seed N] [--scale N] [--out DIR]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    scale: { type: 'string', default: '1' },
    out: { type: 'string', default: here('generated') },
  },
});
for (const name of ['seed', 'scale']) {
  if (/^[1-9]\d*$/.test(values[name])) continue;
  console.error(`--${name} must be a whole number, 1 or more, but is "${values[name]}".`);
  process.exit(2);
}

const { module } = await runnerImport(here('generator/suites.ts'));
mkdirSync(values.out, { recursive: true });
for (const { name, cases } of module.generateSuites(Number(values.seed), Number(values.scale))) {
  const lines = cases.map((each) => JSON.stringify(each));
  writeFileSync(join(values.out, `${name}.json`), `[\n${lines.join(',\n')}\n]\n`);
  console.log(`${name}: ${cases.length} cases`);
}
