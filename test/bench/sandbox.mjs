// Two teams of guards patrol among walls, and see, chase, fight and search for each other.
import { example, importBuilt, seededRandom } from './measure.mjs';
import { atMost, printTable, times } from './report.mjs';

const AREA_PER_AGENT = 100;
const AGENTS_PER_WALL = 5;
const TICKS = 200;
const ROUNDS = 5;

function crowdedScene(agents, seed) {
  const random = seededRandom(seed);
  const side = Math.sqrt(agents * AREA_PER_AGENT);
  const anywhere = () => [random() * side, random() * side];
  const near = (point) => point.map((part) => Math.min(side, Math.abs(part + random() * 24 - 12)));
  const walls = Array.from({ length: agents / AGENTS_PER_WALL }, (_, index) => {
    const [x, y] = anywhere();
    return { shape: 'box', from: [x, y], to: index % 2 ? [x + 8, y + 0.6] : [x + 0.6, y + 8] };
  });
  const npcs = Array.from({ length: agents }, (_, index) => {
    const position = anywhere();
    return {
      id: `guard${index}`,
      tree: 'priorities',
      team: index % 8 === 0 ? 'raiders' : 'guards',
      position,
      route: [near(position), near(position), position],
      sight: { range: 10, fov: 120 },
      hearing: { range: 8 },
      // Nobody falls, so all go on sensing.
      maxHealth: 1e9,
    };
  });
  return { bounds: { from: [0, 0], to: [side, side] }, walls, npcs };
}

export async function benchSandbox() {
  const { World } = await importBuilt('runtime/design-time/sandbox/world.js');
  const actions = new Set();

  const worldOf = (agents, seed) => {
    const scenes = { crowd: crowdedScene(agents, seed) };
    return new World({ ...example('guard'), checks: [], scenes }, 'crowd');
  };

  /** Of one world, while these are ticked by turns. */
  function tickTime(worlds) {
    const start = performance.now();
    for (let tick = 0; tick < TICKS; tick++) for (const world of worlds) world.step();
    const time = (performance.now() - start) / TICKS / worlds.length;
    for (const { log } of worlds[0].npcs) actions.add(log.actionName);
    return time;
  }

  // Ten small scenes hold as many agents and walls as the large one.
  const smallWorlds = () => Array.from({ length: 10 }, (_, seed) => worldOf(100, seed + 1));
  tickTime([worldOf(100, 99)]);
  const rounds = Array.from({ length: ROUNDS }, () => [
    smallWorlds().reduce((sum, world) => sum + tickTime([world]), 0) / 10,
    tickTime(smallWorlds()),
    tickTime([worldOf(1000, 11)]),
  ]);
  if (!['patrol', 'chase', 'attack'].every((action) => actions.has(action)))
    throw new Error(`The guards should have met, but only did: ${[...actions].join(', ')}.`);
  const [alone, byTurns, large] = [0, 1, 2].map((kind) =>
    Math.min(...rounds.map((round) => round[kind])),
  );
  printTable(
    'Sandbox',
    ['Scene', 'ms a tick', '1,000 against it'],
    [
      ['1,000 agents, 200 walls', large.toFixed(1), ''],
      ['100 agents, 20 walls', alone.toFixed(1), atMost(large / alone, 15)],
      ['The same, by turns with nine others', byTurns.toFixed(1), times(large / byTurns)],
    ],
  );
}
