import type { NodeType } from '../../../../runtime/brain/format/definition.js';
import { NODE_TYPES } from '../../../../runtime/brain/nodes/index.js';
import { NODES, type NodeGroup } from '../../../../schemas/format/nodes.js';

/** The node types under their headings, for the palette. */
export const NODE_GROUPS: [NodeGroup, NodeType[]][] = [
  ...new Set(NODE_TYPES.map((type) => NODES[type].group)),
].map((group) => [group, NODE_TYPES.filter((type) => NODES[type].group === group)]);
