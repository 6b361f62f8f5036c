// Levels of about a given number of walls. Each has a way from `start` to `goal`, at opposite ends.
import { seededRandom } from '../measure.mjs';

const box = (x, y, width, height) => ({ shape: 'box', from: [x, y], to: [x + width, y + height] });
const segment = (from, to) => ({ shape: 'segment', from, to });
const range = (count) => Array.from({ length: Math.round(count) }, (_, index) => index);
const squares = (side) => range(side * side).map((at) => [at % side, Math.floor(at / side)]);

function level(walls, width, height = width, margin = 0) {
  return {
    walls,
    bounds: { from: [-margin, -margin], to: [width + margin, height + margin] },
    start: [0.5 - margin, 0.5 - margin],
    goal: [width + margin - 0.5, height + margin - 0.5],
  };
}

/** The walls of a maze with one way between any two squares: each is a square, and a step to the next. */
function mazeWalls(side, random) {
  const groups = range(side * side);
  const groupOf = (at) => {
    while (groups[at] !== at) at = groups[at] = groups[groups[at]];
    return at;
  };
  return squares(side)
    .flatMap(([x, y]) => [
      { x, y, dx: 1, dy: 0, turn: random() },
      { x, y, dx: 0, dy: 1, turn: random() },
    ])
    .filter(({ x, y, dx, dy }) => x + dx < side && y + dy < side)
    .sort((a, b) => a.turn - b.turn)
    .filter(({ x, y, dx, dy }) => {
      const [a, b] = [groupOf(y * side + x), groupOf((y + dy) * side + x + dx)];
      groups[a] = b;
      return a === b;
    });
}

/** Long walls side by side, open at alternate ends. */
function serpentine(count, length) {
  const walls = range(count).map((row) =>
    segment([row % 2 ? 1 : 0, row + 1], [row % 2 ? length : length - 1, row + 1]),
  );
  return level(walls, length, count + 1);
}

function turned({ walls, bounds: { from, to }, start, goal }, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turn = ([x, y]) => [x * cos - y * sin, x * sin + y * cos];
  const corners = [from, [to[0], from[1]], to, [from[0], to[1]]];
  const fence = corners.map((corner, index) => segment(corner, corners[(index + 1) % 4]));
  return {
    walls: [...walls, ...fence].map((wall) => segment(turn(wall.from), turn(wall.to))),
    start: turn(start),
    goal: turn(goal),
  };
}

export const LEVELS = {
  'Scattered pillars'(count, random) {
    const side = Math.floor(Math.sqrt(count));
    const walls = squares(side).map(([x, y], index) => {
      const at = [3 * x + 1 + random(), 3 * y + 1 + random()];
      return index % 4 ? box(...at, 1, 1) : { shape: 'circle', center: at, radius: 0.5 };
    });
    return level(walls, 3 * side, 3 * side, 1);
  },
  'A maze of thin walls'(count, random) {
    const side = Math.floor(Math.sqrt(count)) + 1;
    const walls = mazeWalls(side, random).map(({ x, y, dx, dy }) =>
      segment([x + dx, y + dy], [x + 1, y + 1]),
    );
    return level(walls, side);
  },
  'A maze with a wall for each tile'(count, random) {
    const side = Math.floor(Math.sqrt(count / 2)) + 1;
    const posts = squares(side - 1).map(([x, y]) => box(2 * x + 1, 2 * y + 1, 1, 1));
    const walls = mazeWalls(side, random).map(({ x, y, dx, dy }) =>
      box(2 * x + dx, 2 * y + dy, 1, 1),
    );
    return level([...posts, ...walls], 2 * side - 1);
  },
  'Rooms with doors'(count, random) {
    const side = Math.floor(Math.sqrt(count / 4));
    const walls = squares(side).flatMap(([column, row]) => {
      const [x, y] = [8 * column, 8 * row];
      const [east, north] = [Math.floor(random() * 5) + 1, Math.floor(random() * 5) + 1];
      return [
        box(x + 7, y, 1, east),
        box(x + 7, y + east + 1, 1, 7 - east),
        box(x, y + 7, north, 1),
        box(x + north + 1, y + 7, 6 - north, 1),
      ];
    });
    return { ...level(walls, 8 * side), goal: [8 * side - 4, 8 * side - 4] };
  },
  'Long thin walls': (count) => serpentine(count, count / 10),
  'Long slanted walls': (count) => turned(serpentine(count - 4, count / 10), 0.6),
  'Overlapping, off the grid'(count, random) {
    const side = Math.sqrt(count * 14);
    const walls = range(count).map((index) => {
      const from = [random() * side, random() * side];
      const to = from.map((part) => part + random() * 6 - 3);
      const shape = ['box', 'segment', 'ramp', 'circle'][index % 4];
      return shape === 'circle'
        ? { shape, center: from, radius: random() + 0.1 }
        : { shape, from, to };
    });
    return level(walls, side, side, 5);
  },
};

export const levelOf = (name, count, seed = 1) => LEVELS[name](count, seededRandom(seed));

/** With a ring of walls close round the goal. */
export function sealed(open) {
  const [x, y] = open.goal;
  const corners = [-1, 1, 1, -1].map((side, index) => [
    x + side * 0.45,
    y + (index < 2 ? -0.45 : 0.45),
  ]);
  const ring = corners.map((corner, index) => segment(corner, corners[(index + 1) % 4]));
  return { ...open, walls: [...open.walls, ...ring] };
}

/** Cut in two between the start and the goal, so that a search has half of the level to rule out. */
export function halved(open) {
  const [[x, y], [goalX, goalY]] = [open.start, open.goal];
  const across = (by) => [(x + goalX) / 2 + by * (goalY - y), (y + goalY) / 2 - by * (goalX - x)];
  return { ...open, walls: [...open.walls, segment(across(-1), across(1))] };
}

/** Seen from the side: floors of single tiles, one above the other. */
export function platforms(count) {
  const side = Math.floor(Math.sqrt(count));
  const walls = squares(side).map(([x, y]) => box(x, 4 * y, 1, 1));
  return {
    ...level(walls, side, 4 * side),
    view: 'side',
    start: [0.5, 1.8],
    goal: [side - 2, 1.8],
  };
}
