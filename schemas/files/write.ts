import type { z } from 'zod';
import { FILE_SCHEMAS, type Project } from '../format/project.js';
import { MAX_FILE_BYTES } from './decode.js';
import { layOutJson } from './json-layout.js';

export function writeProject(project: Project): string {
  return writeCanonical(project, FILE_SCHEMAS[project.format]);
}

/** Whichever line endings it is given. */
function fitsInFile(text: string): boolean {
  return (
    text.length * 3 <= MAX_FILE_BYTES ||
    new TextEncoder().encode(text.replaceAll('\n', '\r\n')).length <= MAX_FILE_BYTES
  );
}

/** Fields follow the schema's order, and named things keep the designer's. */
export function writeCanonical(json: object, schema: z.ZodType): string {
  // Whatever its state, a project must have a text to show and to recover.
  const ordered = schema.safeParse(json).data ?? json;
  const text = layOutJson(ordered);
  return fitsInFile(text) ? text : `${JSON.stringify(ordered)}\n`;
}
