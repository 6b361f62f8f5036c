import { z } from 'zod';
import { COMMON_NODE_FIELDS } from '../format/nodes.js';
import { FILE_SCHEMAS } from '../format/project.js';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/**
 * Validators try every node type in turn. If each type described `children` itself, the work would
 * multiply by the number of types at each level of a tree, so the common fields are stated once.
 */
function hoistCommonFields(node: JsonSchema): void {
  node.properties = {};
  for (const { properties = {} } of node.oneOf ?? []) {
    for (const name of Object.keys(COMMON_NODE_FIELDS)) {
      node.properties[name] = properties[name]!;
      properties[name] = {};
    }
  }
}

/** The JSON Schema of a project or a brain, for completion in text editors. */
export function jsonSchemaOf(format: keyof typeof FILE_SCHEMAS): JsonSchema {
  const schema = z.toJSONSchema(FILE_SCHEMAS[format], { target: 'draft-7' });
  hoistCommonFields((schema.definitions as Record<string, JsonSchema>).node!);
  return schema;
}
