import { expect, test } from 'vitest';
import { z } from 'zod';
import { NODE_TYPES } from '../../runtime/brain/nodes/index.js';
import { jsonSchemaOf } from '../../schemas/reference/json-schema.js';
import { example } from '../support/examples.js';

test('the JSON Schema knows every node type, and describes children once', () => {
  const { node } = jsonSchemaOf('switchpoint-project').definitions;
  expect(node.oneOf.map(({ properties }) => properties.type.const).sort()).toEqual(
    [...NODE_TYPES].sort(),
  );
  expect(JSON.stringify(node).split('#/definitions/node')).toHaveLength(2);
});

test('the JSON Schema accepts the examples and refuses a misspelt field', () => {
  const validator = z.fromJSONSchema(jsonSchemaOf('switchpoint-project'));
  const project = example('fighter');
  expect(validator.safeParse(project).error).toBeUndefined();
  expect(validator.safeParse(example('guard')).error).toBeUndefined();
  project.trees.main.root.lable = 'x';
  expect(validator.safeParse(project).success).toBe(false);
});
