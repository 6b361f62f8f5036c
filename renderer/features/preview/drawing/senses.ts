/** What NPCs sense and remember. */
import type { NpcView } from '../../../../runtime/design-time/recording/world-view.js';
import type { SceneDefinition } from '../../../../runtime/design-time/sandbox/format/scene.js';
import { Terrain } from '../../../../runtime/design-time/sandbox/ground/terrain.js';
import type { Sighting } from '../../../../runtime/senses/sight.js';
import { extentAround } from '../../../../runtime/senses/spatial-index.js';
import { add, angleOf, atAngle, scale, toRadians } from '../../../../runtime/senses/vector.js';
import { viewCone } from '../../../../runtime/senses/view-cone.js';
import { bodyNamed } from '../../../core/run/run-view.js';
import { faded } from '../../../ui/colors.js';
import { COLORS, poseOf, type DrawContext } from './context.js';
import { isCrowded, isInBackground } from './crowd.js';
import type { DrawStyle } from './pen.js';

export const SIGHT_LINES: Record<Sighting, DrawStyle & { stroke: string; title: string }> = {
  seen: { title: 'seen', stroke: COLORS.sight },
  tooFar: { title: 'too far', stroke: COLORS.idle, dash: [1, 5] },
  outsideCone: { title: 'outside the cone', stroke: COLORS.place, dash: [2, 3] },
  blocked: { title: 'behind a wall', stroke: COLORS.hostile, dash: [6, 3] },
};
const ARC_STEPS = 48;
/** In a crowd, a cone that is wider than this many degrees is paler, or it would tint the whole scene. */
const WIDE_FOV = 120;

const terrains = new WeakMap<SceneDefinition, Terrain>();

function terrainOf(scene: SceneDefinition): Terrain {
  if (!terrains.has(scene)) terrains.set(scene, new Terrain(scene));
  return terrains.get(scene)!;
}

export function drawCone(frame: DrawContext, npc: NpcView): void {
  const { pen, run, shows } = frame;
  const { sight } = npc;
  const isFaint = isInBackground(frame, npc.id);
  const strength = isCrowded(frame) ? Math.min(WIDE_FOV / sight.fov, 1) : 1;
  const { position, facing } = poseOf(npc, run);
  const eye = add(position, sight.eye);
  if (shows('cones')) {
    const { opaque, fence } = terrainOf(run.scene);
    const inner = faded(COLORS.sight, strength * (npc.seesThreat ? 0.35 : 0.22));
    // Nobody is ever outside the bounds, so the cone is drawn as if they were walls.
    const outline = viewCone(sight, eye, facing, [
      ...opaque.within(extentAround(eye, sight.range)),
      ...fence,
    ]);
    pen.line(
      // A full circle has no edges that lead to the eye.
      outline.slice(sight.fov < 360 ? 0 : 1),
      {
        // Fills add up where cones overlap, however faint each is.
        fill: isFaint
          ? undefined
          : pen.glow(eye, sight.range, inner, faded(COLORS.sight, strength * 0.05)),
        stroke: faded(COLORS.sight, isCrowded(frame) ? 0.5 : 0.31),
      },
      true,
    );
  }
  if (!shows('loseRange') || isFaint || sight.loseRange === sight.range) return;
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

function drawSightLines({ pen, run }: DrawContext, npc: NpcView): void {
  const eye = add(poseOf(npc, run).position, npc.sight.eye);
  for (const { to, sighting } of npc.sightLines)
    pen.line([eye, poseOf(bodyNamed(run, to)!, run).position], SIGHT_LINES[sighting]);
}

function drawMemory({ pen }: DrawContext, { memories }: NpcView): void {
  for (const { position, radius, freshness } of memories) {
    const left = Math.max(freshness, 0.1);
    pen.circle(position, radius, {
      stroke: faded(COLORS.hostile, left),
      fill: faded(COLORS.hostile, left * 0.3),
      dash: [2, 2],
    });
  }
}

function drawProbe({ pen }: DrawContext, { probe }: NpcView): void {
  const { footing, rays = [] } = probe ?? {};
  for (const { from, to, isHit } of rays) {
    const color = isHit && footing !== 'wall' ? COLORS.health : COLORS.hostile;
    pen.line([from, to], { stroke: color, width: 1.5, dash: isHit ? [] : [3, 2] });
    if (isHit) pen.dot(to, 2.5, { fill: color });
  }
}

export function drawKnowledge(frame: DrawContext, npc: NpcView): void {
  if (frame.shows('sightLines')) drawSightLines(frame, npc);
  if (frame.shows('memory')) drawMemory(frame, npc);
  if (frame.shows('probes')) drawProbe(frame, npc);
}

export function drawSignals(frame: DrawContext): void {
  const { pen, run, shows } = frame;
  for (const signal of run.signals) {
    const left = signal.freshness;
    if (signal.kind === 'strike') {
      const stroke = signal.isPlayers ? COLORS.hostile : COLORS.text;
      pen.line([signal.at, signal.to], { stroke, width: 2.5 });
      pen.circle(signal.to, 0.65, { stroke, width: 2 });
    } else if (signal.kind === 'miss') {
      pen.circle(signal.at, signal.radius, {
        stroke: faded(COLORS.idle, left),
        width: 2,
        dash: [5, 4],
      });
    } else if (shows(signal.kind === 'noise' ? 'noises' : 'shouts')) {
      const isNoise = signal.kind === 'noise';
      const color = isNoise ? COLORS.sound : COLORS.accent;
      pen.circle(signal.at, signal.radius, {
        stroke: faded(color, left * 0.8),
        fill: isCrowded(frame) ? undefined : faded(color, left * 0.05),
        width: isNoise || isCrowded(frame) ? 1 : 2,
      });
      pen.dot(signal.at, 3, { fill: faded(color, left) });
    }
  }
}
