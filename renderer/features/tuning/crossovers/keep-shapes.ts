import { usualRange } from '../../../../runtime/design-time/analysis/parameters.js';
import type { Solution } from '../../../../runtime/design-time/analysis/solver.js';

/** The numbers that make a curve another shape, where others only shift or scale it. */
const BENDING = ['exponent', 'steepness', 'frequency', 'x1', 'y1', 'x2', 'y2', 'in', 'out'];

const bends = ({ parameter }: Solution): boolean => BENDING.includes(parameter.name);

/** Ranks a solution that keeps the curve's shape first, unless it disturbs more crossovers. */
export function keepingShapes(solutions: [Solution, ...Solution[]]): [Solution, ...Solution[]] {
  const [best] = solutions;
  const keeper =
    bends(best) &&
    solutions.find((each) => {
      const [low, high] = usualRange(each.parameter);
      const isUsual = each.value >= low && each.value <= high;
      return !bends(each) && isUsual && each.disturbed <= best.disturbed;
    });
  return keeper ? [keeper, ...solutions.filter((each) => each !== keeper)] : solutions;
}
