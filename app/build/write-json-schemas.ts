/** A build step: puts the JSON Schemas where text editors can be pointed at them. */
import { mkdir, writeFile } from 'node:fs/promises';
import { BRAIN_FORMAT, PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import { jsonSchemaOf } from '../../schemas/reference/json-schema.js';

const folder = new URL('../../../schemas/', import.meta.url);
await mkdir(folder, { recursive: true });
for (const format of [PROJECT_FORMAT, BRAIN_FORMAT] as const) {
  await writeFile(
    new URL(`${format}.schema.json`, folder),
    JSON.stringify(jsonSchemaOf(format), null, 2),
  );
}
