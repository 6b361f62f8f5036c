import { z } from 'zod';
import { NOT_NEGATIVE, POSITIVE, wholeFrom } from '../../runtime/brain/format/reader.js';
import {
  SCENE_DEFAULTS,
  type Blocking,
  type EventFields,
  type EventName,
  type PickupDefinition,
  type PlaceDefinition,
  type SceneDefinition,
  type Timed,
  type WallDefinition,
} from '../../runtime/design-time/sandbox/format/scene.js';
import type { AttitudeRule } from '../../runtime/senses/teams.js';
import { NPC_FIELDS, PLAYER_FIELDS } from './cast.js';
import {
  amount,
  choice,
  custom,
  flag,
  keyChanges,
  keyValues,
  kindsOf,
  note,
  number,
  objectOf,
  pair,
  pairSchema,
  reference,
  required,
  text,
  type Described,
  type Fields,
} from './field.js';
import { FROM_MAP_FIELDS, LEVEL_SOURCE_FIELDS } from './level-source.js';
import { refersTo } from './names.js';

export const SPAN_FIELDS: Fields = {
  from: pair('From', 'One corner or end.', required),
  to: pair('To', 'The opposite one.', required),
};

export const WALLS: Record<WallDefinition['shape'], Described> = {
  box: { title: 'Box', help: 'A rectangle.', fields: SPAN_FIELDS },
  segment: { title: 'Segment', help: 'A wall with no thickness.', fields: SPAN_FIELDS },
  ramp: { title: 'Ramp', help: 'A slope between two points, solid below.', fields: SPAN_FIELDS },
  circle: {
    title: 'Circle',
    help: 'A pillar.',
    fields: {
      center: pair('Centre', 'Where it stands.', required),
      radius: number('Radius', 'Its size.', { ...required, rule: POSITIVE }),
    },
  },
};

export const COMMON_WALL_FIELDS: Fields<Blocking> = {
  blocksSight: flag('Blocks sight', 'Off for glass and fences.', true),
  blocksSound: flag('Blocks sound', 'Off for fences.', true),
  blocksMovement: flag('Blocks moves', 'Off for smoke and curtains.', true),
  blocksShots: flag('Blocks shots', 'On for glass. What blocks sight stops shots anyway.'),
};

const wallSchema = kindsOf('shape', WALLS, (shape, own) => ({
  ...shape,
  ...own,
  ...COMMON_WALL_FIELDS,
  ...FROM_MAP_FIELDS,
}));

export const PLACE_FIELDS: Fields<PlaceDefinition> = {
  tag: text('Tag', 'What it is, such as bed. Bindings find it by this.', required),
  position: pair('Position', 'Where it is.', required),
  ...FROM_MAP_FIELDS,
};

export const PICKUP_FIELDS: Fields<PickupDefinition> = {
  ...PLACE_FIELDS,
  health: number('Gives health', 'To whoever touches it. Below 0, it hurts.', { default: 0 }),
  returnSeconds: number('Back after', 'Seconds until it is there again.', {
    whenEmpty: 'never',
    rule: NOT_NEGATIVE,
  }),
  effects: custom('Effects', 'Added to the number keys of an NPC that takes it.', keyChanges),
};

export const ATTITUDE_FIELDS: Fields<AttitudeRule> = {
  team: text('Team', 'Whose attitude it is.', required),
  towards: text('Towards', 'The other team. A rule holds one way only.', required),
  attitude: choice(
    'Is',
    'Facts and behaviours mind only hostiles, and shouts reach only friends.',
    { hostile: 'Hostile', neutral: 'Neutral', friendly: 'Friendly' },
    required,
  ),
};

export const EVENT_TIME_FIELDS: Fields<Timed> = {
  tick: number('On tick', 'Counted from 1. An event has this or seconds, and not both.', {
    whenEmpty: 'by seconds',
    rule: wholeFrom(1),
  }),
  seconds: number('After (s)', 'Seconds from the start, at any tick rate.', {
    whenEmpty: 'by tick',
    rule: NOT_NEGATIVE,
  }),
};
const who = custom('Who', 'An NPC\'s name, or "player".', refersTo('npcs'), required);

export const EVENTS: { [E in EventName]: Described<EventFields[E]> } = {
  noise: {
    title: 'Noise',
    help: 'The player throws a noise.',
    fields: {
      position: pair('At', 'Where it lands.', required),
      loudness: amount('Loudness', "Multiplies a listener's hearing range.", 1, 'factor'),
    },
  },
  strike: { title: 'Strike', help: 'The player strikes the nearest NPC in reach.', fields: {} },
  setHealth: {
    title: 'Set health',
    help: "Sets someone's health.",
    fields: { who, health: number('Health', 'In points.', { ...required, rule: NOT_NEGATIVE }) },
  },
  setKeys: {
    title: 'Set keys',
    help: "Writes to an NPC's keys.",
    fields: { who, values: custom('Values', 'By key.', keyValues()) },
  },
  send: {
    title: 'Send event',
    help: "Sends an event to an NPC. A shared one reaches the NPC's whole team.",
    fields: {
      who,
      key: reference('Event', 'An event key.', 'blackboard', {
        keyType: 'event',
        schema: refersTo('blackboard'),
      }),
    },
  },
};

const eventSchema = kindsOf('event', EVENTS, (event, own) => ({
  ...EVENT_TIME_FIELDS,
  ...event,
  ...own,
}));

export const VIEW_TITLES: Record<string, string> = { topDown: 'Top-down', side: 'Side view' };

export const SCENE_FIELDS: Fields<SceneDefinition> = {
  note,
  view: choice('View', 'Side view has gravity, and y is up.', VIEW_TITLES),
  tickRate: number('Tick rate', 'Ticks a second.', {
    default: SCENE_DEFAULTS.tickRate,
    rule: { expected: 'a number from 1 to 1000', accepts: (n) => n >= 1 && n <= 1000 },
  }),
  seed: number('Seed', 'The same seed gives the same luck.', {
    default: SCENE_DEFAULTS.seed,
    rule: wholeFrom(0),
  }),
  scatter: amount(
    'Scatter',
    "With any seed but the scene's own, everyone starts up to this far from their place.",
    0,
  ),
  gravity: number('Gravity', 'In side view, units a second squared.', {
    default: SCENE_DEFAULTS.gravity,
    rule: POSITIVE,
  }),
  sightStep: number(
    'Sight step',
    'Tests line of sight at points this far apart, as some games do.',
    {
      whenEmpty: 'exact',
      rule: { expected: 'a number, 0.001 or more', accepts: (n) => n >= 0.001 },
    },
  ),
  source: custom('Source', 'The map that it was imported from.', objectOf(LEVEL_SOURCE_FIELDS)),
  bounds: custom(
    'Bounds',
    'A box, from one corner to the other, that nobody leaves.',
    objectOf(SPAN_FIELDS),
  ),
  walls: custom('Walls', 'Walls, platforms and ramps.', z.array(wallSchema)),
  coverSpots: custom('Cover spots', 'Places where an NPC is in cover.', z.array(pairSchema)),
  places: custom('Places', 'Tagged places, such as a bed.', z.array(objectOf(PLACE_FIELDS))),
  pickups: custom(
    'Pickups',
    'Things that are taken by touching them.',
    z.array(objectOf(PICKUP_FIELDS)),
  ),
  attitudes: custom(
    'Attitudes',
    'How one team sees another, where that is not the usual.',
    z.array(objectOf(ATTITUDE_FIELDS)),
  ),
  npcs: custom('NPCs', 'Those who run the brain.', z.array(objectOf(NPC_FIELDS))),
  player: custom('Player', 'The one whom NPCs look for.', objectOf(PLAYER_FIELDS)),
  events: custom('Events', 'Things that happen at set times.', z.array(eventSchema)),
};
