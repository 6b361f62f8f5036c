import { z } from 'zod';
import { NOT_NEGATIVE, POSITIVE, wholeFrom } from '../../runtime/brain/reader.js';
import {
  BODY_DEFAULTS,
  PLAYER_DEFAULTS,
  SCENE_DEFAULTS,
  SIGHT_DEFAULTS,
  type BodyDefinition,
  type NpcDefinition,
  type PlayerDefinition,
  type SceneDefinition,
  type WallDefinition,
} from '../../runtime/sandbox/scene.js';
import type { SightSettings } from '../../runtime/senses/sight.js';
import {
  custom,
  flag,
  kindsOf,
  mapOf,
  note,
  number,
  objectOf,
  pair,
  pairSchema,
  reference,
  type Described,
  type Fields,
} from './field.js';

const required = { required: true };

export const SPAN_FIELDS: Fields = {
  from: pair('From', 'One corner or end.', required),
  to: pair('To', 'The opposite one.', required),
};

export const WALLS: Record<WallDefinition['shape'], Described> = {
  box: { title: 'Box', help: 'A rectangle.', fields: SPAN_FIELDS },
  segment: { title: 'Segment', help: 'A wall with no thickness.', fields: SPAN_FIELDS },
  circle: {
    title: 'Circle',
    help: 'A pillar.',
    fields: {
      center: pair('Centre', 'Where it stands.', required),
      radius: number('Radius', 'Its size.', { ...required, rule: POSITIVE }),
    },
  },
};

export const COMMON_WALL_FIELDS: Fields = {
  blocksSight: flag('Blocks sight', 'Off for glass and fences.', true),
  blocksMovement: flag('Solid', 'Off for smoke and curtains.', true),
};

const wallSchema = kindsOf('shape', WALLS, (shape, own) => ({
  ...shape,
  ...own,
  ...COMMON_WALL_FIELDS,
}));

const BODY_FIELDS: Fields<BodyDefinition> = {
  position: pair('Starts at', 'Its place when the scene starts.', required),
  facing: pair('Facing', 'The direction that it looks in at the start.', {
    whenEmpty: 'towards +x',
  }),
  radius: number('Radius', 'The size of its body.', {
    default: BODY_DEFAULTS.radius,
    rule: { expected: 'a number, 0.01 or more', accepts: (n) => n >= 0.01 },
  }),
  speed: number('Speed', 'How far it walks in a second.', {
    default: BODY_DEFAULTS.speed,
    rule: NOT_NEGATIVE,
  }),
  maxHealth: number('Full health', 'The most health that it can have.', {
    default: BODY_DEFAULTS.maxHealth,
    rule: POSITIVE,
  }),
  health: number('First health', 'Its health when the scene starts.', {
    whenEmpty: 'full',
    rule: NOT_NEGATIVE,
  }),
};

export const SIGHT_FIELDS: Fields<SightSettings> = {
  range: number('Sight range', 'How far it sees.', {
    default: SIGHT_DEFAULTS.range,
    rule: NOT_NEGATIVE,
  }),
  fov: number('Field of view', "The cone's full angle in degrees.", {
    default: SIGHT_DEFAULTS.fov,
    rule: { expected: 'above 0 and at most 360', accepts: (n) => n > 0 && n <= 360 },
  }),
  loseRange: number('Lose range', 'How far it keeps what it already sees.', {
    whenEmpty: 'the sight range',
    rule: NOT_NEGATIVE,
  }),
};

export const NPC_FIELDS: Fields<NpcDefinition> = {
  id: custom('Name', 'Tells it from the other NPCs in the scene.', z.string(), required),
  tree: reference('Tree', 'The tree that it runs.', 'trees', { whenEmpty: 'the main tree' }),
  variant: reference('Variant', 'The variant whose numbers it uses.', 'variants', {
    whenEmpty: 'none',
  }),
  ...BODY_FIELDS,
  turnRate: number('Turn rate', 'Degrees a second.', { whenEmpty: 'at once', rule: POSITIVE }),
  sight: custom('Sight', 'Its view cone.', objectOf(SIGHT_FIELDS)),
  route: custom('Route', 'The points that it patrols, round and round.', z.array(pairSchema), {
    whenEmpty: 'where it starts',
  }),
  values: custom(
    'Starting values',
    'Keys that start differently for this NPC.',
    mapOf(z.unknown()),
  ),
};

export const SCRIPT_STEP_FIELDS: Fields = {
  tick: number('Tick', 'Counted from 1.', { ...required, rule: wholeFrom(1) }),
  position: pair('Position', 'Where the player is put.', required),
};

export const PLAYER_FIELDS: Fields<PlayerDefinition> = {
  ...BODY_FIELDS,
  damage: number('Damage', 'The health that a strike takes.', {
    default: PLAYER_DEFAULTS.damage,
    rule: NOT_NEGATIVE,
  }),
  reach: number('Reach', 'How far a strike carries.', {
    default: PLAYER_DEFAULTS.reach,
    rule: NOT_NEGATIVE,
  }),
  strikeSeconds: number('Strike every', 'The least seconds between two strikes.', {
    default: PLAYER_DEFAULTS.strikeSeconds,
    rule: NOT_NEGATIVE,
  }),
  autoStrike: flag('Strikes alone', 'Strikes whenever an NPC is in reach and in view.'),
  script: custom(
    'Script',
    'Puts the player in a place at the start of a tick.',
    z.array(objectOf(SCRIPT_STEP_FIELDS)),
  ),
};

export const SCENE_FIELDS: Fields<SceneDefinition> = {
  note,
  tickRate: number('Tick rate', 'Ticks a second.', {
    default: SCENE_DEFAULTS.tickRate,
    rule: { expected: 'a number from 1 to 1000', accepts: (n) => n >= 1 && n <= 1000 },
  }),
  seed: number('Seed', 'The same seed gives the same luck.', {
    default: SCENE_DEFAULTS.seed,
    rule: wholeFrom(0),
  }),
  sightStep: number(
    'Sight step',
    'Tests line of sight at points this far apart, as some games do.',
    {
      whenEmpty: 'exact',
      rule: { expected: 'a number, 0.001 or more', accepts: (n) => n >= 0.001 },
    },
  ),
  bounds: custom(
    'Bounds',
    'A box, from one corner to the other, that nobody leaves.',
    objectOf(SPAN_FIELDS),
  ),
  walls: custom('Walls', 'Boxes, segments and circles.', z.array(wallSchema)),
  coverSpots: custom('Cover spots', 'Places where an NPC is in cover.', z.array(pairSchema)),
  npcs: custom('NPCs', 'Those who run the brain.', z.array(objectOf(NPC_FIELDS))),
  player: custom('Player', 'The one whom NPCs look for.', objectOf(PLAYER_FIELDS)),
};
