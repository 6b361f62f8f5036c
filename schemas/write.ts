import type { z } from 'zod';
import { FILE_SCHEMAS, type Project } from './format/project.js';
import { layOutJson } from './json-layout.js';
import { withProtoDisguised } from './proto-names.js';

export function writeProject(project: Project): string {
  return writeCanonical(project, FILE_SCHEMAS[project.format]);
}

/** Fields follow the schema's order, and named things keep the designer's. */
export function writeCanonical(json: object, schema: z.ZodType): string {
  // Whatever its state, a project must never be impossible to save.
  return layOutJson(withProtoDisguised(json, (safe) => schema.safeParse(safe).data ?? safe));
}
