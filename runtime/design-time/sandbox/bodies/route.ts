import { quadraticBezier } from '../../../senses/motion.js';
import { between, type Vector2 } from '../../../senses/vector.js';
import type { NpcDefinition } from '../format/scene.js';

const STEPS_ROUND_A_CORNER = 8;

/** Each corner is cut by a curve from the middle of one leg to the middle of the next. */
function smoothed(route: Vector2[], isLoop: boolean): Vector2[] {
  return route.flatMap((corner, index) => {
    if (!isLoop && (index === 0 || index === route.length - 1)) return [corner];
    const [from, to] = [route.at(index - 1)!, route[(index + 1) % route.length]!].map((other) =>
      between(corner, other, 0.5),
    );
    return Array.from({ length: STEPS_ROUND_A_CORNER + 1 }, (_, step) =>
      quadraticBezier(from!, corner, to!, step / STEPS_ROUND_A_CORNER),
    );
  });
}

/** One full round of a patrol, after which it starts again. */
export function routePoints({ route = [], routeShape, routeEnd }: NpcDefinition): Vector2[] {
  const isLoop = routeEnd !== 'backAndForth';
  const out = routeShape === 'smooth' && route.length > 2 ? smoothed(route, isLoop) : route;
  return isLoop ? out : [...out, ...out.slice(1, -1).reverse()];
}
