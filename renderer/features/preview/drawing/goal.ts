import { AT_GOAL } from '../../../../runtime/design-time/sandbox/bodies/controls.js';
import { faded } from '../../../ui/colors.js';
import { COLORS, type DrawContext } from './context.js';

export function drawGoal({ pen, run }: DrawContext): void {
  const goal = run.scene.player?.goal;
  if (!goal) return;
  const fill = faded(COLORS.hostile, run.player?.isAtGoal ? 0.3 : 0.08);
  pen.circle(goal, AT_GOAL, { stroke: COLORS.hostile, fill, dash: [4, 3] });
}

export function drawGoalTag({ pen, run }: DrawContext): void {
  const goal = run.scene.player?.goal;
  if (goal && !run.player?.isAtGoal) pen.tag(goal, 0, 'Goal', COLORS.hostile, COLORS.backdrop);
}
