import type { BodyView, NpcView } from '../../../../runtime/design-time/recording/world-view.js';
import type { Pose } from '../../../../runtime/design-time/sandbox/bodies/body.js';
import { turnTowards } from '../../../../runtime/senses/motion.js';
import { between, turnBetween } from '../../../../runtime/senses/vector.js';
import type { RunView } from '../../../core/run/run-view.js';
import { faded } from '../../../ui/colors.js';
import type { Overlay } from './overlays.js';
import type { Pen } from './pen.js';

/** All that one picture of a scene is drawn from. */
export interface DrawContext {
  pen: Pen;
  run: RunView;
  watched: NpcView | undefined;
  shows: (overlay: Overlay) => boolean;
}

export const COLORS = {
  backdrop: faded('var(--sunken)', 0.75),
  onColor: 'var(--on-color)',
  grid: faded('var(--grid)', 0.5),
  wall: 'var(--wire)',
  idle: 'var(--soft)',
  text: 'var(--text)',
  accent: 'var(--accent)',
  sight: 'var(--sight)',
  hostile: 'var(--failure)',
  cover: 'var(--action)',
  health: 'var(--success)',
  sound: 'var(--option-11)',
  place: 'var(--utility)',
};

/** Where a body is drawn: between the last two ticks. */
export function poseOf({ before, position, facing, size }: BodyView, { blend }: RunView): Pose {
  const turn = Math.abs(turnBetween(before.facing, facing));
  return {
    position: between(before.position, position, blend),
    facing: size ? facing : turnTowards(before.facing, facing, turn * blend),
  };
}
