// `npm run bench` runs every part, and `npm run bench -- runtime sandbox` those named.
import { availableParallelism, cpus } from 'node:os';

const PARTS = {
  runtime: async () => (await import('./runtime/index.mjs')).benchRuntime(),
  sandbox: async () => (await import('./sandbox.mjs')).benchSandbox(),
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

console.log(
  `${availableParallelism()} × ${cpus()[0].model}, ${process.platform}, Node ${process.version}`,
);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) await PARTS[name]();
