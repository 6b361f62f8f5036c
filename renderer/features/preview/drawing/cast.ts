/** The NPCs and the player, and what is written beside them. */
import { npcIn } from '../../../../runtime/design-time/recording/frame.js';
import type { BodyView } from '../../../../runtime/design-time/recording/world-view.js';
import type { Shape } from '../../../../runtime/senses/shapes.js';
import { add, distance, scale, subtract, type Vector2 } from '../../../../runtime/senses/vector.js';
import { humanize } from '../../../core/edits/names.js';
import { lookOfAction } from '../../../core/wording/npcs.js';
import { optionLook } from '../../../core/wording/options.js';
import { faded } from '../../../ui/colors.js';
import { COLORS, poseOf, type DrawContext } from './context.js';
import { drawShape } from './ground.js';

const HEALTH_BAR = 26;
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
  pen.reserve(position, 2 * body.radius * pen.camera.zoom);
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
  const teams = [...new Set(npcs.map(({ team }) => team))];
  if (player) drawBody(frame, player, COLORS.hostile);
  if (player && !player.isDown)
    pen.circle(poseOf(player, run).position, player.reach, { stroke: faded(COLORS.hostile, 0.22) });
  for (const npc of npcs) {
    const { position } = poseOf(npc, run);
    const color = lookOfAction(npc, run.project)?.color ?? COLORS.idle;
    if (shows('paths'))
      pen.line([position, ...npc.path], { stroke: color, width: 1.5, dash: [3, 4] });
    drawBody(frame, npc, color);
    if (teams.length > 1)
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

function drawLabel(
  { pen, run, shows }: DrawContext,
  body: BodyView,
  rival: BodyView | undefined,
  tag?: [text: string, color: string, background: string],
): void {
  const { position } = poseOf(body, run);
  // On the far side from a rival, which keeps two who fight from covering each other's.
  const side = body.size || (rival && body.position[1] > rival.position[1]) ? -1 : 1;
  const gap = side * ((body.size ? body.size[1] / 2 : body.radius) * pen.camera.zoom + 8);
  const corner = [-HEALTH_BAR / 2, gap - 2] as const;
  if (shows('health')) {
    pen.bar(position, corner, [HEALTH_BAR, 4], COLORS.wall);
    pen.bar(position, corner, [(HEALTH_BAR * body.health) / body.maxHealth, 4], COLORS.health);
  }
  if (tag && shows('actions')) pen.tag(position, gap + side * 13, ...tag);
}

export function drawLabels(frame: DrawContext): void {
  const { run, watched } = frame;
  const { npcs, player } = run;
  for (const npc of npcs.toSorted((a, b) => Number(b === watched) - Number(a === watched))) {
    const doing = lookOfAction(npc, run.project);
    drawLabel(
      frame,
      npc,
      player,
      doing
        ? [doing.title, COLORS.onColor, doing.color]
        : [humanize(npc.id), COLORS.text, COLORS.backdrop],
    );
  }
  if (player)
    drawLabel(frame, player, watched, [
      player.isDown ? 'Player is down' : 'Player',
      COLORS.text,
      COLORS.backdrop,
    ]);
}

/** The watched NPC's, in the colour of the option that scores them. */
export function drawCandidates({ pen, run }: DrawContext): void {
  for (const { decision, option, position, score } of run.candidates) {
    const { color } = optionLook(run.project, decision, option);
    pen.tag(position, -16, score.toFixed(2), color, COLORS.backdrop);
  }
}
