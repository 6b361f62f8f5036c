/** What NPCs sense and remember. */
import { SIGNAL_SECONDS } from '../../../../runtime/design-time/sandbox/bodies/stage.js';
import type { Npc } from '../../../../runtime/design-time/sandbox/npc.js';
import type { Sighting } from '../../../../runtime/senses/sight.js';
import { extentAround } from '../../../../runtime/senses/spatial-index.js';
import { add, angleOf, atAngle, scale, toRadians } from '../../../../runtime/senses/vector.js';
import { viewCone } from '../../../../runtime/senses/view-cone.js';
import { sightingOf } from '../../../core/wording/npcs.js';
import { faded } from '../../../ui/colors.js';
import { COLORS, poseOf, type DrawContext } from './context.js';
import type { DrawStyle } from './pen.js';

export const SIGHT_LINES: Record<Sighting, DrawStyle & { stroke: string; title: string }> = {
  seen: { title: 'seen', stroke: COLORS.sight },
  tooFar: { title: 'too far', stroke: COLORS.idle, dash: [1, 5] },
  outsideCone: { title: 'outside the cone', stroke: COLORS.place, dash: [2, 3] },
  blocked: { title: 'behind a wall', stroke: COLORS.hostile, dash: [6, 3] },
};
const ARC_STEPS = 48;

export function drawCone({ pen, run, shows }: DrawContext, npc: Npc): void {
  const sight = npc.perceiver.sight!;
  const { position, facing } = poseOf(npc, run);
  const eye = add(position, sight.eye);
  if (shows('cones')) {
    const { opaque, fence } = npc.stage.terrain;
    const inner = faded(COLORS.sight, npc.awareness.threat?.isSeen ? 0.35 : 0.22);
    // Nobody is ever outside the bounds, so the cone is drawn as if they were walls.
    const outline = viewCone(sight, eye, facing, [
      ...opaque.within(extentAround(eye, sight.range)),
      ...fence,
    ]);
    pen.line(
      outline,
      {
        fill: pen.glow(eye, sight.range, inner, faded(COLORS.sight, 0.05)),
        stroke: faded(COLORS.sight, 0.31),
      },
      true,
    );
  }
  if (!shows('loseRange') || sight.loseRange === sight.range) return;
  const arc = Array.from({ length: ARC_STEPS + 1 }, (_, step) =>
    add(
      eye,
      scale(
        atAngle(angleOf(facing) + toRadians(sight.fov) * (step / ARC_STEPS - 0.5)),
        sight.loseRange,
      ),
    ),
  );
  pen.line(arc, { stroke: faded(COLORS.sight, 0.6), dash: [3, 4] });
}

/** Only the watched NPC shows the looks that fail, or a crowd would be all lines. */
function drawSightLines({ pen, run, watched }: DrawContext, npc: Npc): void {
  const eye = add(poseOf(npc, run).position, npc.perceiver.sight!.eye);
  const seen = npc.awareness.hostiles.flatMap(({ body, isSeen }) => (isSeen ? body : []));
  for (const body of npc === watched ? npc.stage.bodies : seen) {
    const sighting = npc.stage.attitude(npc, body) === 'hostile' && sightingOf(npc, body);
    if (sighting) pen.line([eye, poseOf(body, run).position], SIGHT_LINES[sighting]);
  }
}

function drawMemory({ pen }: DrawContext, { awareness: { hostiles, memory }, stage }: Npc): void {
  for (const { body, position, time } of hostiles.filter(({ isSeen }) => !isSeen)) {
    const left = Math.max(1 - (stage.time - time) / (memory.settings.seconds || 1), 0.1);
    pen.circle(position, body.radius, {
      stroke: faded(COLORS.hostile, left),
      fill: faded(COLORS.hostile, left * 0.3),
      dash: [2, 2],
    });
  }
}

function drawProbe({ pen }: DrawContext, npc: Npc): void {
  const { footing, rays } = npc.probe();
  for (const { from, to, isHit } of rays) {
    const color = isHit && footing !== 'wall' ? COLORS.health : COLORS.hostile;
    pen.line([from, to], { stroke: color, width: 1.5, dash: isHit ? [] : [3, 2] });
    if (isHit) pen.dot(to, 2.5, { fill: color });
  }
}

export function drawKnowledge(frame: DrawContext, npc: Npc): void {
  if (frame.shows('sightLines')) drawSightLines(frame, npc);
  if (frame.shows('memory')) drawMemory(frame, npc);
  if (frame.shows('probes')) drawProbe(frame, npc);
}

/** A noise's ring is as far as the watched NPC would hear it. */
export function drawSignals({ pen, run, watched, shows }: DrawContext): void {
  const { stage, player } = run.world;
  for (const signal of stage.signals) {
    const left = 1 - (stage.time - signal.time) / SIGNAL_SECONDS[signal.kind];
    if (signal.kind === 'strike') {
      const stroke = signal.source === player ? COLORS.hostile : COLORS.text;
      pen.line([signal.at, signal.to], { stroke, width: 2.5 });
      pen.circle(signal.to, 0.65, { stroke, width: 2 });
    } else if (shows(signal.kind === 'noise' ? 'noises' : 'shouts')) {
      const isNoise = signal.kind === 'noise';
      const color = isNoise ? COLORS.sound : COLORS.accent;
      const radius = isNoise
        ? signal.loudness * (watched?.perceiver.hearingRange ?? 0)
        : signal.range;
      pen.circle(signal.at, radius, {
        stroke: faded(color, left * 0.8),
        fill: faded(color, left * 0.05),
        width: isNoise ? 1 : 2,
      });
      pen.dot(signal.at, 3, { fill: faded(color, left) });
    }
  }
}
