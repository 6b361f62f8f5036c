import type { NodeDefinition } from '../../../runtime/brain/definition.js';
import { isFormula } from '../../../runtime/brain/expressions/read.js';
import { tokenize } from '../../../runtime/brain/expressions/tokens.js';
import { own, type JsonObject } from '../../../runtime/brain/json.js';
import type { Project } from '../../../schemas/format/project.js';
import { indexNodes } from '../../../schemas/node-places.js';
import { renameField } from './rename-field.js';

/** Leaves text, functions and `it.field` alone, and an expression that cannot be read. */
export function renameInExpression(source: string, from: string, to: string): string {
  try {
    return tokenize(source).reduceRight((text, { kind, text: name, start }, index, tokens) => {
      const isKey =
        kind === 'name' &&
        tokens[index - 1]?.text !== '.' &&
        !['(', '.'].includes(tokens[index + 1]!.text);
      return isKey && name === from
        ? text.slice(0, start) + to + text.slice(start + from.length)
        : text;
    }, source);
  } catch {
    return source;
  }
}

type Rewrite = (owner: object, ...fields: string[]) => void;

function renameInNode(node: NodeDefinition, rewrite: Rewrite): void {
  rewrite(node, 'when');
  if (node.type === 'stateMachine')
    for (const transition of node.transitions ?? []) rewrite(transition, 'when');
  if (node.type === 'set' && node.values) rewrite(node.values, ...Object.keys(node.values));
  const given = node.type === 'subtree' ? node.bind : 'args' in node ? node.args : undefined;
  for (const argument of Object.values(given ?? {}))
    if (isFormula(argument)) rewrite(argument, 'expr');
}

/** Follows a blackboard key's new name into everything that uses it. */
export function renameKeyUses(draft: Project, from: string, to: string): void {
  const rewrite: Rewrite = (owner, ...fields) => {
    for (const field of fields) {
      const source = (owner as JsonObject)[field];
      if (typeof source === 'string')
        (owner as JsonObject)[field] = renameInExpression(source, from, to);
    }
  };
  for (const { node, tree } of indexNodes(draft).values()) {
    // A tree's parameter hides a key of the same name.
    if (own(own(draft.trees, tree)?.params, from)) continue;
    renameInNode(node, rewrite);
    if (node.type === 'set') renameField(node.values, from, to);
  }
  for (const option of Object.values(draft.decisions ?? {}).flatMap(
    ({ options }) => options ?? [],
  )) {
    rewrite(option, 'when', 'each', 'into');
    for (const consideration of option.considerations ?? []) rewrite(consideration, 'input');
  }
}
