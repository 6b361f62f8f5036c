// One guard sets out across a level: the time to start the scene and to play its first second.
import { example, importBuilt, median, processorTime } from '../measure.mjs';
import { judged, printTable, times } from '../report.mjs';
import { halved, LEVELS, levelOf, platforms, sealed } from './levels.mjs';

const SIZES = [100, 1000, 10_000];
const TICKS = 30;
const ROUNDS = 5;
const TARGET = 15;
const GOALS = { 'in reach': (level) => level, 'shut in': sealed, 'in the other half': halved };

export async function benchWalls() {
  const { World } = await importBuilt('runtime/design-time/sandbox/world.js');
  const project = { ...example('guard'), checks: {} };

  function play({ start, goal, ...level }, hasWay) {
    const npcs = [{ id: 'guard', tree: 'priorities', position: start, route: [goal] }];
    const world = new World({ ...project, scenes: { level: { ...level, npcs } } }, 'level');
    for (let tick = 0; tick < TICKS; tick++) world.step();
    const { progress } = world.npcs[0].locomotion;
    if (progress !== (hasWay ? 'walking' : 'noWay')) throw new Error(`The walk was "${progress}".`);
  }

  /** Each size is timed over as many walls in all, in levels of their own seeds, and per wall. */
  function row(name, goal, make) {
    const sets = SIZES.map((size) =>
      Array.from({ length: SIZES.at(-1) / size }, (_, seed) => make(size, seed + 1)),
    );
    const timeOf = (levels) =>
      processorTime(() => levels.forEach((level) => play(level, goal === 'in reach')));
    // The first only warms up.
    const rounds = Array.from({ length: ROUNDS + 1 }, () => sets.map(timeOf)).slice(1);
    const walls = sets.map((levels) => levels.length * levels[0].walls.length);
    const growth = (to) => {
      const perWall = (round, size) => round[size] / walls[size];
      const ratio = median(
        rounds.map((round) => (10 * perWall(round, to)) / perWall(round, to - 1)),
      );
      return ratio <= TARGET ? times(ratio) : judged(times(ratio), false, `${TARGET}×`);
    };
    return [name, goal, median(rounds.map((round) => round[2])).toFixed(0), growth(1), growth(2)];
  }

  const rows = Object.keys(LEVELS).flatMap((name) =>
    Object.entries(GOALS).map(([goal, shut]) =>
      row(name, goal, (size, seed) => shut(levelOf(name, size, seed))),
    ),
  );
  printTable(
    'Walls',
    ['Level', 'The goal is', '10,000 walls, ms', '1,000 against 100', '10,000 against 1,000'],
    [...rows, row('Platforms, from the side', 'in reach', platforms)],
  );
}
