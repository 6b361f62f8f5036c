/** The NPCs and the player. */
import { npcIn } from '../../../../runtime/design-time/recording/frame.js';
import type { BodyView } from '../../../../runtime/design-time/recording/world-view.js';
import type { Shape } from '../../../../runtime/senses/shapes.js';
import { add, distance, scale, subtract, type Vector2 } from '../../../../runtime/senses/vector.js';
import { lookOfAction } from '../../../core/wording/npcs.js';
import { faded } from '../../../ui/colors.js';
import { COLORS, poseOf, type DrawContext } from './context.js';
import { drawFor } from './crowd.js';
import { drawShape } from './ground.js';

const GHOST_GAP = 0.01;
/** Rims, where NPCs are on more than one team. */
const TEAM_COLORS = [11, 4, 9, 5, 6, 7].map((serial) => `var(--option-${serial})`);

/** `margin` makes it larger all round. */
export function shapeOf({ size, radius }: BodyView, center: Vector2, margin = 0): Shape {
  if (!size) return { shape: 'circle', center, radius: radius + margin };
  const half = add(scale(size, 0.5), [margin, margin]);
  return { shape: 'box', from: subtract(center, half), to: add(center, half) };
}

function drawBody({ pen, run }: DrawContext, body: BodyView, color: string): void {
  const { position, facing } = poseOf(body, run);
  const head = add(position, [0, (body.size?.[1] ?? 0) / 4]);
  drawShape(pen, shapeOf(body, position), { fill: body.isDown ? faded(color, 0.31) : color });
  pen.line([head, add(head, scale(facing, body.radius))], { stroke: COLORS.onColor, width: 2 });
  const [width, height] = body.size ?? [2 * body.radius, 2 * body.radius];
  pen.reserve(position, width * pen.camera.zoom, height * pen.camera.zoom);
}

/** Where the NPCs were at this tick of the run before a replay, and what they did, wherever that differs. */
export function drawGhosts({ pen, run }: DrawContext): void {
  const { frames = [] } = run.ghost ?? {};
  const then = frames[run.tick - (frames[0]?.tick ?? 0)];
  for (const npc of run.npcs) {
    const old = npcIn(then, npc.id);
    if (
      !old ||
      (old.actionName === npc.actionName && distance(old.position, npc.position) < GHOST_GAP)
    )
      continue;
    drawShape(pen, shapeOf(npc, old.position), {
      fill: faded(COLORS.text, 0.15),
      stroke: COLORS.text,
      dash: [3, 3],
    });
    pen.tag(
      old.position,
      -22,
      `Before: ${lookOfAction(old, run.project)?.title ?? 'nothing'}`,
      COLORS.idle,
      COLORS.backdrop,
    );
  }
}

export function drawCast(frame: DrawContext): void {
  const { pen, run, watched, shows } = frame;
  const { npcs, player } = run;
  const teams = [...new Set(npcs.flatMap(({ id, team }) => (id === player?.id ? [] : team)))];
  if (player) drawBody(frame, player, COLORS.hostile);
  if (player && !player.isDown)
    pen.circle(poseOf(player, run).position, player.reach, { stroke: faded(COLORS.hostile, 0.22) });
  for (const npc of npcs) {
    const { position } = poseOf(npc, run);
    const color = lookOfAction(npc, run.project)?.color ?? COLORS.idle;
    if (shows('paths'))
      drawFor(frame, npc.id, () =>
        pen.line([position, ...npc.path], { stroke: color, width: 1.5, dash: [3, 4] }),
      );
    const isPlayer = npc.id === player?.id;
    if (!isPlayer) drawBody(frame, npc, color);
    if (teams.length > 1 && !isPlayer)
      drawShape(pen, shapeOf(npc, position), {
        stroke: TEAM_COLORS[teams.indexOf(npc.team) % TEAM_COLORS.length],
        width: 3,
      });
    if (npc === watched)
      drawShape(pen, shapeOf(npc, position, 4 / pen.camera.zoom), {
        stroke: COLORS.accent,
        width: 1.5,
      });
  }
}
