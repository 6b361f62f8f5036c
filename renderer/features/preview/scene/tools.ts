/** What can be drawn into a scene. */
import { significant } from '../../../../runtime/design-time/analysis/rounding.js';
import type { Blocking } from '../../../../runtime/design-time/sandbox/format/scene.js';
import { add, distance, type Vector2 } from '../../../../runtime/senses/vector.js';
import { PLACEHOLDERS } from '../../../../schemas/names/placeholders.js';
import { tidyPoint, type PieceContent } from '../../../core/document/pieces.js';

export interface Tool {
  title: string;
  /** Of a shape that is clicked and not dragged. Without it, the tool places a point. */
  size?: Vector2;
  make: (from: Vector2, to: Vector2) => PieceContent;
}

/** A straight drag gives a wall this thick. */
const THICKNESS = 0.5;

function boxTool(title: string, size: Vector2, blocking: Blocking = {}): Tool {
  return {
    title,
    size,
    make(from, to) {
      const thickened = add(to, [
        to[0] === from[0] ? THICKNESS : 0,
        to[1] === from[1] ? -THICKNESS : 0,
      ]);
      return {
        list: 'walls',
        value: { shape: 'box', from, to: tidyPoint(thickened), ...blocking },
      };
    },
  };
}

const ALL_TOOLS = {
  wall: boxTool('Wall', [1, -3]),
  glass: boxTool('Glass', [0.5, -3], { blocksSight: false, blocksShots: true }),
  fence: {
    title: 'Fence',
    size: [3, 0],
    make: (from, to) => ({
      list: 'walls',
      value: { shape: 'segment', from, to, blocksSight: false, blocksSound: false },
    }),
  },
  slanted: {
    title: 'Thin wall, at any angle',
    size: [2, 2],
    make: (from, to) => ({ list: 'walls', value: { shape: 'segment', from, to } }),
  },
  pillar: {
    title: 'Pillar',
    size: [1, 0],
    make: (center, to) => ({
      list: 'walls',
      value: { shape: 'circle', center, radius: significant(distance(center, to), 3) },
    }),
  },
  platform: boxTool('Platform', [4, -0.5]),
  ramp: {
    title: 'Ramp',
    size: [4, 2],
    make: (from, to) => ({ list: 'walls', value: { shape: 'ramp', from, to } }),
  },
  cover: { title: 'Cover spot', make: (_, value) => ({ list: 'coverSpots', value }) },
  place: {
    title: 'Tagged place',
    make: (_, position) => ({ list: 'places', value: { tag: 'place', position } }),
  },
  pickup: {
    title: 'Pickup',
    make: (_, position) => ({ list: 'pickups', value: { tag: 'potion', position, health: 25 } }),
  },
  npc: {
    title: 'NPC',
    make: (_, position) => ({
      list: 'npcs',
      value: { id: PLACEHOLDERS.npcs, position, turnRate: 360 },
    }),
  },
  player: {
    title: 'Player',
    make: (_, position) => ({ list: 'player', value: { position, speed: 5 } }),
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof ALL_TOOLS;
export const TOOLS: Record<ToolName, Tool> = ALL_TOOLS;

export function contentFrom({ size = [0, 0], make }: Tool, from: Vector2, to = from): PieceContent {
  return make(from, distance(from, to) > 0 ? to : tidyPoint(add(from, size)));
}
