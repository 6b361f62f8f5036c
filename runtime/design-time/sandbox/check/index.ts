import { own } from '../../../brain/format/own.js';
import type { Path, Problem } from '../../../brain/format/problems.js';
import { unknownName } from '../../../brain/format/suggest.js';
import { longestLookAhead, slopeDrop } from '../../../senses/ground-probe.js';
import { ShapeIndex } from '../../../senses/shape-index.js';
import { distanceToShape } from '../../../senses/shapes.js';
import { extentAround } from '../../../senses/spatial-index.js';
import { add, direction, type Vector2 } from '../../../senses/vector.js';
import {
  agentsOf,
  PLAYER_ID,
  probeSettingsOf,
  SIGHT_DEFAULTS,
  TEAM_DEFAULTS,
  type BodyDefinition,
  type NpcDefinition,
  type PlayableProject,
  type PlayerDefinition,
  type SceneDefinition,
  type Timed,
  type WallDefinition,
} from '../format/scene.js';
import { describeTime } from '../format/timing.js';
import { checkBindings } from './bindings.js';
import { MOST_WALLS } from '../ground/terrain.js';
import { Checker } from './checker.js';

/** Something that lies on a platform is not inside it. */
const ON_THE_GROUND = 1e-6;

const brief = (value: number): number => Number(value.toPrecision(3));

function checkFacing(
  checker: Checker,
  { facing }: BodyDefinition,
  { view }: SceneDefinition,
  path: Path,
): void {
  if (facing && !direction(facing))
    checker.report('A facing of (0, 0) points nowhere.', [...path, 'facing']);
  else if (view === 'side' && facing?.[0] === 0)
    checker.report('In side view it faces left or right, so x cannot be 0.', [...path, 'facing']);
}

function checkProbe(checker: Checker, npc: NpcDefinition, path: Path): void {
  const settings = probeSettingsOf(npc);
  const { lookAhead, steepest, maxDrop = Infinity } = settings;
  const longest = longestLookAhead(settings);
  if (lookAhead >= longest - 1e-9) {
    const remedy =
      longest > 0
        ? `Shorten the look-ahead to under ${brief(longest)}.`
        : 'Lower the slope, or make the body taller.';
    checker.report(`The probe is too shallow for a slope of ${steepest}. ${remedy}`, [
      ...path,
      'lookAhead',
    ]);
  } else if (maxDrop < slopeDrop(settings) - 1e-9)
    checker.report(
      `It takes a long slope of ${steepest} for a ledge. To walk down one, allow a drop of ${brief(slopeDrop(settings))}.`,
      [...path, 'maxDrop'],
      'warning',
    );
}

function checkNpc(checker: Checker, npc: NpcDefinition, scene: SceneDefinition, path: Path): void {
  const { tree, variant, sight, values } = npc;
  if (tree !== undefined) checker.find('tree', checker.project.trees, tree, [...path, 'tree']);
  if (variant !== undefined)
    checker.find('variant', checker.project.variants, variant, [...path, 'variant']);
  checkFacing(checker, npc, scene, path);
  const range = sight?.range ?? SIGHT_DEFAULTS.range;
  if ((sight?.loseRange ?? range) < range)
    checker.report(`The lose range must be at least the sight range (${range}).`, [
      ...path,
      'sight',
      'loseRange',
    ]);
  if (scene.view === 'side') checkProbe(checker, npc, [...path, 'probe']);
  checker.values(values, [...path, 'values']);
}

function checkTime(checker: Checker, { tick, seconds }: Timed, path: Path): void {
  if (tick !== undefined && seconds !== undefined)
    checker.report(`It is timed both on tick ${tick} and after ${seconds} s. Keep one.`, path);
}

function checkPlayer(
  checker: Checker,
  player: PlayerDefinition,
  scene: SceneDefinition,
  path: Path,
): void {
  const { tree, plays, goal } = player;
  checkFacing(checker, player, scene, path);
  player.script?.forEach((step, index) => checkTime(checker, step, [...path, 'script', index]));
  if (tree !== undefined) checker.find('tree', checker.project.trees, tree, [...path, 'tree']);
  else if (plays === 'sneaks' && !goal)
    checker.report('The player needs a goal to sneak to.', [...path, 'plays'], 'warning');
}

function thicknessOf(wall: WallDefinition): number {
  if (wall.shape === 'circle') return 2 * wall.radius;
  return wall.shape === 'segment'
    ? 0
    : Math.min(Math.abs(wall.to[0] - wall.from[0]), Math.abs(wall.to[1] - wall.from[1]));
}

function checkEvents(checker: Checker, scene: SceneDefinition, path: Path): void {
  const { events = [], player } = scene;
  const names = new Set(agentsOf(scene).map(({ id }) => id));
  const withHealth = new Set([...names, ...(player ? [PLAYER_ID] : [])]);
  events.forEach((event, index) => {
    checkTime(checker, event, [...path, index]);
    if ((event.tick ?? event.seconds) === undefined)
      checker.report('Give this event a time, in seconds or as a tick.', [...path, index]);
    if (!('who' in event)) {
      if (!player && event.event === 'strike')
        checker.report(
          `The ${event.event} ${describeTime(event)} is the player's, and this scene has no player.`,
          [...path, index],
        );
      return;
    }
    const known = event.event === 'setHealth' ? withHealth : names;
    if (!known.has(event.who))
      checker.report(unknownName('NPC', event.who, known), [...path, index, 'who']);
    if (event.event === 'setKeys') checker.values(event.values, [...path, index, 'values']);
    if (event.event === 'send') checkSent(checker, event.key, [...path, index, 'key']);
  });
}

function checkSent(checker: Checker, name: string | undefined, path: Path): void {
  if (name === undefined) return checker.report('Choose the event to send.', path);
  const key = checker.key(name, path);
  if (key && key.type !== 'event') checker.report(`"${name}" must be an event key.`, path);
}

function checkSharedValues(checker: Checker, npcs: NpcDefinition[], path: Path): void {
  const given = new Map<string, { id: string; text: string; at: Path }>();
  npcs.forEach(({ id, team = TEAM_DEFAULTS.npc, values = {} }, index) => {
    for (const [name, value] of Object.entries(values)) {
      if (!own(checker.project.blackboard, name)?.shared) continue;
      const [key, text] = [JSON.stringify([team, name]), JSON.stringify(value)];
      const earlier = given.get(key);
      if (earlier && earlier.text !== text)
        checker.report(
          `"${name}" is shared, so the team starts with the value of "${id}" and not that of "${earlier.id}".`,
          earlier.at,
          'warning',
        );
      given.set(key, { id, text, at: [...path, index, 'values', name] });
    }
  });
}

function checkScene(checker: Checker, scene: SceneDefinition, path: Path): void {
  const { npcs = [], player, walls = [], pickups = [], sightStep = 0 } = scene;
  const ids = new Set<string>();
  npcs.forEach((npc, index) => {
    const at = [...path, 'npcs', index];
    if (npc.id === PLAYER_ID) checker.report(`"${PLAYER_ID}" is the player's name.`, [...at, 'id']);
    if (ids.has(npc.id))
      checker.report(`Two NPCs in this scene are named "${npc.id}".`, [...at, 'id']);
    ids.add(npc.id);
    checkNpc(checker, npc, scene, at);
  });
  checkSharedValues(checker, npcs, [...path, 'npcs']);
  if (player) checkPlayer(checker, player, scene, [...path, 'player']);
  if (walls.length > MOST_WALLS)
    checker.report(
      `This scene has ${walls.length.toLocaleString('en')} walls, and may have ${MOST_WALLS.toLocaleString('en')}. Nobody finds a way round them until you join or delete some.`,
      [...path, 'walls'],
    );
  walls.forEach((wall, index) => {
    if (wall.blocksSight !== false && thicknessOf(wall) < sightStep - 1e-9)
      checker.report(
        `This wall is thinner than the sight step (${sightStep}), so NPCs may see through it.`,
        [...path, 'walls', index],
        'warning',
      );
  });
  const solid = new ShapeIndex(walls.filter((wall) => wall.blocksMovement !== false));
  const warnIfWalledIn = (point: Vector2, ...at: Path): void => {
    const lifted = add(point, [0, ON_THE_GROUND]);
    if (solid.within(extentAround(lifted, 0)).some((wall) => distanceToShape(wall, lifted) === 0))
      checker.report(
        'This is inside a wall, where nobody can reach it.',
        [...path, ...at],
        'warning',
      );
  };
  scene.coverSpots?.forEach((spot, index) => warnIfWalledIn(spot, 'coverSpots', index));
  if (player?.goal) warnIfWalledIn(player.goal, 'player', 'goal');
  pickups.forEach(({ position, effects }, index) => {
    warnIfWalledIn(position, 'pickups', index, 'position');
    checker.effects(effects, [...path, 'pickups', index, 'effects']);
  });
  checkEvents(checker, scene, [...path, 'events']);
}

/** Finds what in the scenes and bindings does not fit the brain, or cannot be played. */
export function checkScenes(project: PlayableProject): Problem[] {
  const checker = new Checker(project);
  checkBindings(checker);
  for (const [name, scene] of Object.entries(project.scenes ?? {}))
    checkScene(checker, scene, ['scenes', name]);
  return checker.problems;
}
