import { Position, type Node } from '@xyflow/react';
import type { Direction } from '../../../../schemas/format/editor.js';
import { NODE_HEIGHT, NODE_WIDTH } from '../layout/geometry.js';

/** Where a card's wires come in and go out. */
export const HANDLES = {
  down: [
    { type: 'target', position: Position.Top, x: NODE_WIDTH / 2, y: 0 },
    { type: 'source', position: Position.Bottom, x: NODE_WIDTH / 2, y: NODE_HEIGHT },
  ],
  right: [
    { type: 'target', position: Position.Left, x: 0, y: NODE_HEIGHT / 2 },
    { type: 'source', position: Position.Right, x: NODE_WIDTH, y: NODE_HEIGHT / 2 },
  ],
} satisfies Record<Direction, Node['handles']>;
