import { z } from 'zod';
import { FILE_SCHEMAS } from './format/project.js';

/** The JSON Schema of a project or a brain, for completion in text editors. */
export function jsonSchemaOf(format: keyof typeof FILE_SCHEMAS): object {
  return z.toJSONSchema(FILE_SCHEMAS[format], { target: 'draft-7' });
}
