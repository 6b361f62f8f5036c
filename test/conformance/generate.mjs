// Writes the generated cases:
// node test/conformance/generate.mjs [--senses] [--seed N] [--scale N] [--out DIR]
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
    senses: { type: 'boolean', default: false },
    out: { type: 'string' },
  },
});
for (const name of ['seed', 'scale']) {
  if (/^[1-9]\d*$/.test(values[name])) continue;
  console.error(`--${name} must be a whole number, 1 or more, but is "${values[name]}".`);
  process.exit(2);
}

const out = values.out ?? here(values.senses ? 'senses/generated' : 'generated');
const generator = here(values.senses ? 'senses/generator.ts' : 'generator/suites.ts');
const { module } = await runnerImport(generator);
mkdirSync(out, { recursive: true });
for (const { name, cases } of module.generateSuites(Number(values.seed), Number(values.scale))) {
  const lines = cases.map((each) => JSON.stringify(each));
  writeFileSync(join(out, `${name}.json`), `[\n${lines.join(',\n')}\n]\n`);
  console.log(`${name}: ${cases.length} cases`);
}
