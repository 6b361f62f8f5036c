/** A way that keeps out of danger where it can. Danger moves, so this searches a grid and not the walls' corners. */
import { distance, type Vector2 } from '../../../senses/vector.js';
import type { Floor } from './floor.js';
import type { Terrain } from './terrain.js';

export type Danger = (point: Vector2) => boolean;

/** How far it strays from the box round the direct way. */
const MARGIN = 12;
/** A step in danger costs as much as this many outside it. */
const DANGER_COST = 25;
/** With whole costs, so that a list for each cost can serve as the queue. */
const STEPS = [-1, 0, 1].flatMap((x) =>
  [-1, 0, 1].flatMap((y) => (x || y ? { x, y, cost: x && y ? 7 : 5 } : [])),
);

interface Cell {
  point: Vector2;
  cost: number;
  isDangerous: boolean;
  from: Cell | undefined;
  isDone: boolean;
}

const openSteps = new WeakMap<Terrain, Map<string, typeof STEPS>>();

function stepsFrom(floor: Floor, point: Vector2): typeof STEPS {
  if (!openSteps.has(floor.terrain)) openSteps.set(floor.terrain, new Map());
  const [known, key] = [openSteps.get(floor.terrain)!, `${floor.radius} ${point.join()}`];
  if (!known.has(key))
    known.set(
      key,
      STEPS.filter(({ x, y }) => floor.isWalkable(point, [point[0] + x, point[1] + y])),
    );
  return known.get(key)!;
}

/** The middles of the four cells round a point, which fit a corridor one tile wide. */
function cellsRound([x, y]: Vector2): Vector2[] {
  const [left, low] = [Math.round(x) - 0.5, Math.round(y) - 0.5];
  return [0, 1].flatMap((across) => [0, 1].map((up): Vector2 => [left + across, low + up]));
}

/** The points after the start of `direct`, to its end. Nothing if a door is too tight for the grid. */
export function detour(floor: Floor, direct: Vector2[], danger: Danger): Vector2[] | undefined {
  const [start, end] = [direct[0]!, direct.at(-1)!];
  const [across, up] = ([0, 1] as const).map((axis) => {
    const parts = direct.map((point) => point[axis]);
    return { low: Math.min(...parts) - MARGIN, high: Math.max(...parts) + MARGIN };
  });
  const cells = new Map<number, Cell>();
  const queue: Cell[][] = [];
  function reach(point: Vector2, from: Cell | undefined, stepCost: number): void {
    const [x, y] = point;
    if (x < across!.low || x > across!.high || y < up!.low || y > up!.high) return;
    const key = Math.floor(x - across!.low) * 1e6 + Math.floor(y - up!.low);
    let cell = cells.get(key);
    if (!cell)
      cells.set(
        key,
        (cell = { point, cost: Infinity, isDangerous: danger(point), from, isDone: false }),
      );
    const cost = (from?.cost ?? 0) + stepCost * (cell.isDangerous ? DANGER_COST : 1);
    if (cost >= cell.cost) return;
    [cell.cost, cell.from] = [cost, from];
    (queue[cost] ??= []).push(cell);
  }
  for (const point of cellsRound(start))
    if (floor.isWalkable(start, point))
      reach(point, undefined, Math.round(5 * distance(start, point)));
  for (let cost = 0; cost < queue.length; cost++)
    for (const cell of queue[cost] ?? []) {
      if (cell.isDone) continue;
      cell.isDone = true;
      const { point } = cell;
      if (distance(point, end) <= 1 && floor.isWalkable(point, end)) {
        const way = [end];
        for (let each: Cell | undefined = cell; each; each = each.from) way.push(each.point);
        return way.reverse();
      }
      for (const { x, y, cost: stepCost } of stepsFrom(floor, point))
        reach([point[0] + x, point[1] + y], cell, stepCost);
    }
  return undefined;
}
