/** What stands still in a scene. */
import { groupBy } from 'remeda';
import { hasCome } from '../../../../runtime/design-time/sandbox/format/timing.js';
import { PICKUP_RADIUS } from '../../../../runtime/design-time/sandbox/bodies/pickups.js';
import { routePoints } from '../../../../runtime/design-time/sandbox/bodies/route.js';
import type { WallDefinition } from '../../../../runtime/design-time/sandbox/format/scene.js';
import { cornersOf, type Shape } from '../../../../runtime/senses/shapes.js';
import { add, scale, type Vector2 } from '../../../../runtime/senses/vector.js';
import { faded } from '../../../ui/colors.js';
import { COLORS, type DrawContext } from './context.js';
import { drawFor } from './crowd.js';
import type { DrawStyle, Pen } from './pen.js';

export const MARK_RADIUS = 0.35;
/** Seen from further than this, more tags than this would hide the level. */
const CROWD = { tags: 8, zoom: 12 };
const DIAMOND: Vector2[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

function drawGrid(pen: Pen): void {
  const { size, zoom, gridSpacing } = pen.camera;
  const [left, top] = pen.camera.toScene([0, 0]);
  const [right, bottom] = pen.camera.toScene([size.width, size.height]);
  const marks = (from: number, pixels: number): number[] =>
    Array.from(
      { length: pixels / (gridSpacing * zoom) + 1 },
      (_, index) => (Math.ceil(from / gridSpacing) + index) * gridSpacing,
    );
  const ink = { stroke: COLORS.grid };
  for (const x of marks(left, size.width))
    pen.line(
      [
        [x, top],
        [x, bottom],
      ],
      ink,
    );
  for (const y of marks(bottom, size.height))
    pen.line(
      [
        [left, y],
        [right, y],
      ],
      ink,
    );
}

export function drawShape(pen: Pen, shape: Shape, ink: DrawStyle): void {
  if (shape.shape === 'circle') pen.circle(shape.center, shape.radius, ink);
  else pen.line(cornersOf(shape), ink, shape.shape !== 'segment');
}

type WallInk = Parameters<Pen['shapes']>[1];

/** What can be seen through is blue, what can be heard through is dashed, and what can be walked through is faint. */
function inkOf({
  shape,
  blocksSight = true,
  blocksSound = true,
  blocksMovement = true,
}: WallDefinition): WallInk {
  const color = blocksSight ? COLORS.wall : COLORS.cover;
  return {
    fill: faded(color, !blocksMovement ? 0.35 : !blocksSight ? 0.2 : blocksSound ? 1 : 0.6),
    stroke: faded(color, blocksMovement ? 1 : 0.35),
    width: shape === 'segment' ? 2.5 : 1.25,
    dash: blocksSound ? [] : [4, 3],
  };
}

const groups = new WeakMap<WallDefinition[], WallDefinition[][]>();

/** Setting a style takes longer than drawing a wall, and a level may have thousands. */
function groupedByInk(walls: WallDefinition[] = []): WallDefinition[][] {
  if (!groups.has(walls)) {
    const byInk = groupBy(walls, ({ shape, blocksSight, blocksSound, blocksMovement }) =>
      [shape === 'segment', blocksSight, blocksSound, blocksMovement].join(),
    );
    groups.set(walls, Object.values(byInk));
  }
  return groups.get(walls)!;
}

export function drawFloor(frame: DrawContext): void {
  const { pen, run, shows } = frame;
  const { bounds, npcs = [], player } = run.scene;
  drawGrid(pen);
  if (bounds) drawShape(pen, { shape: 'box', ...bounds }, { stroke: COLORS.wall });
  if (!shows('paths')) return;
  for (const npc of npcs)
    drawFor(frame, npc.id, () =>
      pen.line(
        routePoints(npc),
        { stroke: COLORS.wall, dash: [4, 4] },
        npc.routeEnd !== 'backAndForth',
      ),
    );
  if (player)
    pen.line(
      [player, ...(player.script ?? [])].map(({ position }) => position),
      { stroke: faded(COLORS.hostile, 0.6), dash: [2, 4] },
    );
}

export function drawFixtures({ pen, run }: DrawContext): void {
  const { scene, pickups } = run;
  for (const alike of groupedByInk(scene.walls)) pen.shapes(alike, inkOf(alike[0]!));
  for (const spot of scene.coverSpots ?? [])
    pen.circle(spot, MARK_RADIUS, { stroke: COLORS.cover, width: 1.5 });
  for (const { position } of scene.places ?? []) {
    const corners = DIAMOND.map((corner) => add(position, scale(corner, MARK_RADIUS * 1.3)));
    pen.line(corners, { stroke: COLORS.place, fill: faded(COLORS.place, 0.25), width: 1.5 }, true);
  }
  for (const event of scene.events ?? [])
    if (event.event === 'noise' && !hasCome(event, run))
      pen.dot(event.position, 6, { stroke: COLORS.sound, dash: [2, 2] });
  scene.pickups?.forEach(({ position }, index) =>
    pen.circle(position, PICKUP_RADIUS, {
      stroke: COLORS.health,
      fill: pickups[index] ? COLORS.health : undefined,
    }),
  );
}

export function drawPlaceTags({ pen, run }: DrawContext): void {
  const { places = [], pickups = [] } = run.scene;
  const below = MARK_RADIUS * pen.camera.zoom + 12;
  if (places.length + pickups.length > CROWD.tags && pen.camera.zoom < CROWD.zoom) return;
  for (const { position, tag } of places)
    pen.tag(position, below, tag, COLORS.place, COLORS.backdrop);
  for (const { position, tag } of pickups)
    pen.tag(position, below, tag, COLORS.health, COLORS.backdrop);
}
