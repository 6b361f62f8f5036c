/** What is written beside the NPCs and the player. */
import type {
  BodyView,
  NpcView,
  PlayerView,
} from '../../../../runtime/design-time/recording/world-view.js';
import { add, length, scale, subtract, type Vector2 } from '../../../../runtime/senses/vector.js';
import { humanize } from '../../../core/edits/names.js';
import { lookOfAction } from '../../../core/wording/npcs.js';
import { COLORS, poseOf, type DrawContext } from './context.js';
import { isInBackground } from './crowd.js';
import type { Label } from './pen.js';

const GAP_PIXELS = 5;
/** Those who stand within this many pixels push a label to their far side. */
const NEAR_PIXELS = 70;
/** How hard a label hangs down, against a push of 1 from someone on the same spot. */
const WEIGHT = 0.15;

/** Away from the rival, so that the labels of a crowd fan out round whoever it fights. */
function sideOf({ pen, run }: DrawContext, body: BodyView, rival: BodyView | undefined): Vector2 {
  if (body.size) return [0, 1];
  const down: Vector2 = [0, -WEIGHT];
  if (!rival) return down;
  const away = subtract(poseOf(body, run).position, poseOf(rival, run).position);
  const push = Math.max(1 - (length(away) * pen.camera.zoom) / NEAR_PIXELS, 0);
  return add(down, scale(away, push / (length(away) || 1)));
}

function suspicionMeter(body: BodyView | NpcView): NonNullable<Label['meters']> {
  const share = 'suspicion' in body && !body.isDown ? body.suspicion : undefined;
  return share ? [{ share, color: share < 1 ? COLORS.sight : COLORS.hostile }] : [];
}

function drawLabel(
  frame: DrawContext,
  body: BodyView,
  rival: BodyView | undefined,
  pill: Label['pill'],
): void {
  const { pen, run, shows } = frame;
  const isMinor = body !== run.player && isInBackground(frame, body.id);
  const hasHealth = shows('health') && (!isMinor || body.health < body.maxHealth);
  pen.label({
    isMinor,
    id: body.id,
    at: poseOf(body, run).position,
    gap: (body.size ? body.size[1] / 2 : body.radius) * pen.camera.zoom + GAP_PIXELS,
    way: sideOf(frame, body, rival),
    pill: shows('actions') ? pill : undefined,
    meters: [
      ...(hasHealth ? [{ share: body.health / body.maxHealth, color: COLORS.health }] : []),
      ...(shows('suspicion') ? suspicionMeter(body) : []),
    ],
  });
}

const plainPill = (text: string): Label['pill'] => ({
  text,
  color: COLORS.text,
  background: COLORS.backdrop,
});

function titleOfPlayer({ run }: DrawContext, player: PlayerView): string {
  const { id, isDown, isAtGoal, isStuck, doing } = player;
  if (isDown) return 'Player is down';
  if (isAtGoal) return 'Player is at its goal';
  if (isStuck) return 'Player finds no way';
  const agent = run.npcs.find((npc) => npc.id === id);
  const title = agent ? lookOfAction(agent, run.project)?.title : doing && humanize(doing);
  return title ? `Player: ${title}` : 'Player';
}

export function drawLabels(frame: DrawContext): void {
  const { run, watched } = frame;
  const { npcs, player } = run;
  // First, or a crowd round it would take every place near it.
  if (player) drawLabel(frame, player, watched, plainPill(titleOfPlayer(frame, player)));
  for (const npc of npcs.toSorted((a, b) => Number(b === watched) - Number(a === watched))) {
    if (npc.id === player?.id || (npc.isDown && npc !== watched)) continue;
    const doing = lookOfAction(npc, run.project);
    const pill =
      doing && !isInBackground(frame, npc.id)
        ? { text: doing.title, color: COLORS.onColor, background: doing.color }
        : plainPill(doing?.title ?? humanize(npc.id));
    drawLabel(frame, npc, player, pill);
  }
}
