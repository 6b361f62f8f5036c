import { AT_GOAL } from '../../../../runtime/design-time/sandbox/bodies/controls.js';
import { faded } from '../../../ui/colors.js';
import { COLORS, type DrawContext } from './context.js';

const TAG_GAP_PIXELS = 10;

export function drawGoal({ pen, run }: DrawContext): void {
  const goal = run.scene.player?.goal;
  if (!goal) return;
  const fill = faded(COLORS.hostile, run.player?.isAtGoal ? 0.3 : 0.08);
  pen.circle(goal, AT_GOAL, { stroke: COLORS.hostile, fill, dash: [4, 3] });
}

export function drawGoalTag({ pen, run }: DrawContext): void {
  const goal = run.scene.player?.goal;
  const below = AT_GOAL * pen.camera.zoom + TAG_GAP_PIXELS;
  if (goal && !run.player?.isAtGoal) pen.tag(goal, below, 'Goal', COLORS.hostile, COLORS.backdrop);
}
