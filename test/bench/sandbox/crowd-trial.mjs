// Two teams of guards patrol among walls, and see, chase, fight and search for each other.
// Plays that with one build, each time that the parent process asks.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { processorTime, seededRandom } from '../measure.mjs';

const AGENTS = 1000;
const AREA_PER_AGENT = 100;
const AGENTS_PER_WALL = 5;
const TICKS = 200;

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

const [worldFile, projectFile] = process.argv.slice(2);
const { World } = await import(pathToFileURL(worldFile).href);

function tickTime() {
  const project = JSON.parse(readFileSync(projectFile, 'utf8'));
  const scenes = { crowd: crowdedScene(AGENTS, 11) };
  const world = new World({ ...project, checks: {}, scenes }, 'crowd');
  const time = processorTime(() => {
    for (let tick = 0; tick < TICKS; tick++) world.step();
  });
  const actions = new Set(world.npcs.map(({ log }) => log.actionName));
  if (!['patrol', 'chase', 'attack'].every((action) => actions.has(action)))
    throw new Error(`The guards should have met, but only did: ${[...actions].join(', ')}.`);
  return time / TICKS;
}

process.on('message', () => process.send(tickTime()));
