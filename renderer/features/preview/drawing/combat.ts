/** Wind-ups and shots. */
import type { BodyView } from '../../../../runtime/design-time/recording/world-view.js';
import type { WindUp } from '../../../../runtime/design-time/sandbox/bodies/body.js';
import { add, atAngle, between, scale, subtract } from '../../../../runtime/senses/vector.js';
import { faded } from '../../../ui/colors.js';
import { COLORS, poseOf, type DrawContext } from './context.js';

const WIND_UP_COLORS: Record<WindUp['kind'], string> = {
  strike: COLORS.hostile,
  shoot: COLORS.hostile,
  heal: COLORS.health,
  wait: COLORS.text,
};
const RING_STEPS = 40;
/** In pixels. */
const RING_GAP = 3;
const SHOT_LENGTH = 11;

/** Beneath the bodies: what a blow will reach, and where a shot or a heal is aimed. */
export function drawAim({ pen, run }: DrawContext, body: BodyView): void {
  if (!body.windUp) return;
  const { kind, progress, reach, towards } = body.windUp;
  const [{ position }, color] = [poseOf(body, run), WIND_UP_COLORS[kind]];
  if (reach !== undefined) {
    pen.circle(position, reach, { stroke: faded(color, 0.8), fill: faded(color, 0.08) });
    pen.circle(position, reach * progress, { fill: faded(color, 0.25) });
  }
  if (!towards) return;
  pen.line([position, towards], { stroke: faded(color, 0.35), dash: [2, 4] });
  pen.line([position, between(position, towards, progress)], {
    stroke: faded(color, 0.7),
    width: 2,
  });
}

/** A ring round the body, which closes clockwise from the top as the wind-up ends. */
export function drawWindUp({ pen, run }: DrawContext, body: BodyView): void {
  if (!body.windUp) return;
  const { kind, progress } = body.windUp;
  const { position } = poseOf(body, run);
  const radius = Math.max(body.radius, (body.size?.[1] ?? 0) / 2) + RING_GAP / pen.camera.zoom;
  const arc = Array.from({ length: RING_STEPS + 1 }, (_, step) =>
    add(
      position,
      scale(atAngle(Math.PI / 2 - (2 * Math.PI * progress * step) / RING_STEPS), radius),
    ),
  );
  pen.line(arc, { stroke: COLORS.backdrop, width: 5 });
  pen.line(arc, { stroke: WIND_UP_COLORS[kind], width: kind === 'wait' ? 2 : 3 });
}

export function drawShots({ pen, run }: DrawContext): void {
  for (const { before, position, heading, isPlayers } of run.shots) {
    const tip = between(before, position, run.blend);
    const color = isPlayers ? COLORS.hostile : COLORS.text;
    const tail = subtract(tip, scale(heading, SHOT_LENGTH / pen.camera.zoom));
    pen.line([tail, tip], { stroke: color, width: 2 });
    pen.dot(tip, 2.5, { fill: color });
  }
}
