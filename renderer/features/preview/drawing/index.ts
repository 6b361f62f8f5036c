import { drawCandidates, drawCast, drawGhosts, drawLabels } from './cast.js';
import type { DrawContext } from './context.js';
import { drawGoal, drawGoalTag } from './goal.js';
import { drawFixtures, drawFloor, drawPlaceTags } from './ground.js';
import { drawCone, drawKnowledge, drawSignals } from './senses.js';

/** From the bottom layer up. Of two tags that want one place, the earlier gets it. */
export function drawScene(frame: DrawContext): void {
  const awake = frame.run.npcs.filter(({ isDown }) => !isDown);
  drawFloor(frame);
  for (const npc of awake) drawCone(frame, npc);
  drawFixtures(frame);
  drawGoal(frame);
  for (const npc of awake) drawKnowledge(frame, npc);
  drawSignals(frame);
  drawCast(frame);
  drawLabels(frame);
  drawGhosts(frame);
  if (frame.shows('candidates')) drawCandidates(frame);
  drawPlaceTags(frame);
  drawGoalTag(frame);
}
