import { drawCast, drawGhosts } from './cast.js';
import { drawAim, drawShots, drawWindUp } from './combat.js';
import type { DrawContext } from './context.js';
import { drawFor } from './crowd.js';
import { drawGoal, drawGoalTag } from './goal.js';
import { drawFixtures, drawFloor, drawPlaceTags } from './ground.js';
import { drawLabels } from './labels.js';
import { drawScores, drawScoreTags, type ScoreMap } from './scores.js';
import { drawCone, drawKnowledge, drawSignals } from './senses.js';

/** From the bottom layer up. Of two tags that want one place, the earlier gets it. */
export function drawScene(frame: DrawContext, scoreMaps: ScoreMap[]): void {
  const { npcs, player } = frame.run;
  // The player sees all round, which would cover the NPCs' cones.
  const awake = npcs.filter(
    (npc) => !npc.isDown && (npc.id !== player?.id || npc === frame.watched),
  );
  const bodies = player ? [...npcs.filter(({ id }) => id !== player.id), player] : npcs;
  drawFloor(frame);
  for (const npc of awake) drawFor(frame, npc.id, () => drawCone(frame, npc));
  drawFixtures(frame);
  drawGoal(frame);
  for (const npc of awake) drawFor(frame, npc.id, () => drawKnowledge(frame, npc));
  for (const map of scoreMaps) drawScores(frame, map);
  drawSignals(frame);
  for (const body of bodies) drawAim(frame, body);
  drawCast(frame);
  for (const body of bodies) drawWindUp(frame, body);
  drawShots(frame);
  drawLabels(frame);
  drawGhosts(frame);
  for (const map of scoreMaps) drawScoreTags(frame, map);
  drawPlaceTags(frame);
  drawGoalTag(frame);
}
