import type { Body } from '../../runtime/sandbox/body.js';
import type { Npc } from '../../runtime/sandbox/npc.js';
import type { SceneDefinition, WallDefinition } from '../../runtime/sandbox/scene.js';
import { cornersOf, type Shape } from '../../runtime/senses/shapes.js';
import { add, scale } from '../../runtime/senses/vector.js';
import { viewCone } from '../../runtime/senses/view-cone.js';
import type { Project } from '../../schemas/format/project.js';
import { faded } from '../ui/colors.js';
import { describeDoing } from './npc-wording.js';
import type { Pen } from './pen.js';
import type { Run } from './playback.js';

const COLORS = {
  page: 'var(--sunken)',
  onColor: 'var(--on-color)',
  grid: faded('var(--grid)', 0.5),
  line: 'var(--wire)',
  wall: 'var(--wire)',
  idle: 'var(--soft)',
  text: 'var(--text)',
  accent: 'var(--accent)',
  sight: 'var(--sight)',
  player: 'var(--failure)',
  cover: 'var(--action)',
  health: 'var(--success)',
};
const LEAST_GRID_PIXELS = 12;
const HEALTH_BAR = 30;

function drawGrid(pen: Pen): void {
  const { camera } = pen;
  const spacing = 10 ** Math.ceil(Math.log10(LEAST_GRID_PIXELS / camera.zoom));
  const [left, top] = camera.toScene([0, 0]);
  const [right, bottom] = camera.toScene([camera.size.width, camera.size.height]);
  const marks = (from: number, pixels: number): number[] =>
    Array.from(
      { length: pixels / (spacing * camera.zoom) + 1 },
      (_, index) => (Math.ceil(from / spacing) + index) * spacing,
    );
  for (const x of marks(left, camera.size.width))
    pen.line(
      [
        [x, top],
        [x, bottom],
      ],
      { stroke: COLORS.grid },
    );
  for (const y of marks(bottom, camera.size.height))
    pen.line(
      [
        [left, y],
        [right, y],
      ],
      { stroke: COLORS.grid },
    );
}

function drawWall(pen: Pen, wall: WallDefinition): void {
  const fill = wall.blocksSight === false ? faded(COLORS.cover, 0.19) : COLORS.wall;
  const ink = {
    fill,
    stroke: COLORS.wall,
    width: 2,
    dash: wall.blocksMovement === false ? [3, 3] : [],
  };
  if (wall.shape === 'circle') pen.circle(wall.center, wall.radius, ink);
  else pen.line(cornersOf(wall), ink, true);
}

function drawGround(pen: Pen, { bounds, coverSpots = [], npcs = [] }: SceneDefinition): void {
  drawGrid(pen);
  if (bounds) pen.line(cornersOf({ shape: 'box', ...bounds }), { stroke: COLORS.line }, true);
  for (const { route = [] } of npcs) pen.line(route, { stroke: COLORS.line, dash: [4, 4] }, true);
  for (const spot of coverSpots) pen.circle(spot, 0.3, { stroke: COLORS.cover });
}

/** Nobody is ever outside the bounds, so the cone is drawn as if they were walls. */
function fenceOf({ bounds }: SceneDefinition): Shape[] {
  const corners = bounds ? cornersOf({ shape: 'box', ...bounds }) : [];
  return corners.map((from, index) => ({ shape: 'segment', from, to: corners.at(index - 1)! }));
}

function drawSight(pen: Pen, { sight, position, facing, stage, perception }: Npc): void {
  const fill = pen.glow(
    position,
    sight.range,
    faded(COLORS.sight, perception.target ? 0.35 : 0.22),
    faded(COLORS.sight, 0.05),
  );
  pen.line(
    viewCone(sight, position, facing, [...stage.terrain.opaque, ...fenceOf(stage.scene)]),
    { fill, stroke: faded(COLORS.sight, 0.31) },
    true,
  );
  const { target, lastKnownPosition } = perception;
  if (target) pen.line([position, target.position], { stroke: COLORS.sight });
  else if (lastKnownPosition)
    pen.circle(lastKnownPosition, 0.4, { stroke: COLORS.player, dash: [2, 3] });
}

function drawBody(pen: Pen, body: Body, color: string): void {
  const { position, radius, facing, isDown } = body;
  pen.circle(position, radius, { fill: isDown ? faded(color, 0.31) : color });
  pen.line([position, add(position, scale(facing, radius))], { stroke: COLORS.onColor, width: 2 });
}

/** `side` is 1 for below the body and -1 for above, which keeps two who fight from covering each other's. */
function drawLabel(
  pen: Pen,
  body: Body,
  side: number,
  tag?: [text: string, color: string, background: string],
): void {
  const gap = side * (body.radius * pen.camera.zoom + 9);
  const corner = [-HEALTH_BAR / 2, gap - 2] as const;
  pen.bar(body.position, corner, [HEALTH_BAR, 4], COLORS.line);
  pen.bar(body.position, corner, [(HEALTH_BAR * body.health) / body.maxHealth, 4], COLORS.health);
  if (tag) pen.tag(body.position, gap + side * 14, ...tag);
}

export function drawRun(
  pen: Pen,
  { world, strikes }: Run,
  project: Project,
  watched: Npc | undefined,
): void {
  const { stage, npcs, player } = world;
  drawGround(pen, stage.scene);
  for (const npc of npcs) if (!npc.isDown) drawSight(pen, npc);
  for (const wall of stage.scene.walls ?? []) drawWall(pen, wall);
  for (const { from, to, attacker } of strikes) {
    const stroke = attacker === player ? COLORS.player : COLORS.text;
    pen.line([from, to], { stroke, width: 2.5 });
    pen.circle(to, 0.65, { stroke, width: 2 });
  }
  if (player) {
    if (!player.isDown)
      pen.circle(player.position, player.reach, { stroke: faded(COLORS.player, 0.22) });
    drawBody(pen, player, COLORS.player);
  }
  const sideOf = (body: Body, other: Body | undefined): number =>
    other && body.position[1] > other.position[1] ? -1 : 1;
  for (const npc of npcs) {
    const doing = describeDoing(npc, project);
    const color = doing?.color ?? COLORS.idle;
    pen.line([npc.position, ...npc.path], { stroke: color, width: 1.5, dash: [3, 4] });
    drawBody(pen, npc, color);
    if (npc === watched)
      pen.circle(npc.position, npc.radius + 3.5 / pen.camera.zoom, {
        stroke: COLORS.accent,
        width: 1.5,
      });
    drawLabel(pen, npc, sideOf(npc, player), doing && [doing.title, COLORS.onColor, color]);
  }
  if (player) {
    const side = watched ? -sideOf(watched, player) : 1;
    drawLabel(pen, player, side, [
      player.isDown ? 'Player is down' : 'Player',
      COLORS.text,
      faded(COLORS.page, 0.63),
    ]);
  }
}
