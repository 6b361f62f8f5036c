/** Questions about a node of any type, answered from the kinds of its fields. */
import type { NodeDefinition } from '../format/definition.js';
import type { JsonObject } from '../format/json.js';
import { own } from '../format/own.js';
import type { FieldKind } from './field-kinds.js';
import { NODE_KINDS } from './index.js';

type AnyNode = NodeDefinition | JsonObject;

export interface FieldValue {
  name: string;
  kind: FieldKind;
  /** Missing where the node leaves the field out. */
  json: unknown;
}

/** The fields of the node's own type. An unknown type has none. */
export function typeFieldsOf(node: AnyNode): FieldValue[] {
  const kinds = own(NODE_KINDS, String(node.type))?.fields ?? {};
  return Object.entries<FieldKind>(kinds).map(([name, kind]) => ({
    name,
    kind,
    json: (node as JsonObject)[name],
  }));
}

export function formulasIn({ kind, json }: FieldValue): string[] {
  return kind.formulas?.(json).filter((formula) => typeof formula === 'string') ?? [];
}

export function testFieldsOf(node: AnyNode): FieldValue[] {
  return typeFieldsOf(node).filter(({ kind }) => kind.isTest);
}

/** The name of the game's action, condition or custom node that a node calls. */
export function callbackOf(node: AnyNode): string | undefined {
  return typeFieldsOf(node).find(({ kind }) => kind.calls)?.json as string | undefined;
}

/** Whether its children's `weight` counts. */
export function drawsChildren(node: AnyNode): boolean {
  return node.type === 'random' || (node as JsonObject).order === 'shuffled';
}

/** A tracer asks at every step, so this allocates nothing. */
export function maySetKeys(node: NodeDefinition): boolean {
  const kinds: Record<string, FieldKind> = NODE_KINDS[node.type].fields;
  for (const name in kinds) if (kinds[name]!.setsKeys && name in node) return true;
  return false;
}
