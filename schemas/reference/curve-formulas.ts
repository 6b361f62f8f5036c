/** The formula of each curve, for the generated reference. */
import type { CurveType } from '../../runtime/brain/format/definition.js';

/** Each is u(x). */
export const CURVE_FORMULAS: Record<CurveType, string> = {
  linear: 'x',
  easeIn: 'x^`exponent`',
  easeOut: '1 − (1 − x)^`exponent`',
  smoothstep: '3t² − 2t³, where t goes from 0 at `start` to 1 at `end`',
  logistic: '1 / (1 + e^(−`steepness`·(x − `midpoint`)))',
  logit: '`midpoint` + ln(x / (1 − x)) / `steepness`, clamped to 0…1; 0 and 1 at the ends',
  bell: 'e^(−((x − `center`) / `width`)² / 2)',
  sine: '0.5 + 0.5·sin(2π(`frequency`·x + `phase`))',
  step: '1 from `threshold` on, else 0',
  bezier: 'the cubic from (0, 0) to (1, 1) with the control points (`x1`, `y1`) and (`x2`, `y2`)',
  points: `the line through \`keys\`, each span of which is straight, level, or a cubic Hermite on
    the slopes \`out\` and \`in\``,
};
