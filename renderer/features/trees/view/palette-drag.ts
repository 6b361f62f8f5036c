import type { NodeType } from '../../../../runtime/brain/format/definition.js';
import { NODE_TYPES } from '../../../../runtime/brain/nodes/index.js';

/** The type is in the format's name, since a drag's data cannot be read until it is dropped. */
export function dragFormat(type: NodeType): string {
  return `application/x-switchpoint-${type.toLowerCase()}`;
}

export function draggedType({ types }: DataTransfer): NodeType | undefined {
  return NODE_TYPES.find((type) => types.includes(dragFormat(type)));
}
