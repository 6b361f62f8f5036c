/** Those who stand in a scene. */
import { z } from 'zod';
import { NOT_NEGATIVE, POSITIVE, wholeFrom } from '../../runtime/brain/format/reader.js';
import {
  BODY_DEFAULTS,
  HEARING_DEFAULTS,
  PLAYER_DEFAULTS,
  PROBE_DEFAULTS,
  SIGHT_DEFAULTS,
  TEAM_DEFAULTS,
  type BodyDefinition,
  type NpcDefinition,
  type PlayerDefinition,
  type ProbeDefinition,
  type ReadyPlayer,
  type ScriptStep,
} from '../../runtime/design-time/sandbox/format/scene.js';
import { MEMORY_DEFAULTS, type MemorySettings } from '../../runtime/senses/memory.js';
import type { HearingSettings } from '../../runtime/senses/perceiver.js';
import type { SightSettings } from '../../runtime/senses/sight.js';
import {
  amount,
  choice,
  custom,
  flag,
  keyValues,
  number,
  objectOf,
  pair,
  pairSchema,
  reference,
  required,
  text,
  type Field,
  type Fields,
} from './field.js';
import { STARTS_FROM_MAP_FIELDS } from './level-source.js';
import { declares } from './names.js';

const SIZE = { expected: 'a number, 0.01 or more', accepts: (n: number) => n >= 0.01 };

function team(whenEmpty: string): Field {
  return text(
    'Team',
    "Teammates share keys and claims. They are friends and other teams are hostile, unless the scene's attitudes say otherwise.",
    { whenEmpty },
  );
}

const BODY_FIELDS: Fields<BodyDefinition> = {
  position: pair('Starts at', 'Its place when the scene starts.', required),
  facing: pair('Facing', 'The direction that it looks in at the start.', {
    whenEmpty: 'towards +x',
  }),
  team: team(TEAM_DEFAULTS.npc),
  radius: number('Radius', 'The size of its body. In side view, half its width.', {
    default: BODY_DEFAULTS.radius,
    rule: SIZE,
  }),
  height: number('Height', 'Of its box in side view.', {
    default: BODY_DEFAULTS.height,
    rule: SIZE,
  }),
  speed: number('Speed', 'How far it walks in a second.', {
    default: BODY_DEFAULTS.speed,
    rule: { expected: 'a number from 0 to 10000', accepts: (n) => n >= 0 && n <= 10000 },
  }),
  maxHealth: number('Full health', 'The most health that it can have.', {
    default: BODY_DEFAULTS.maxHealth,
    rule: POSITIVE,
  }),
  health: number('First health', 'Its health when the scene starts.', {
    whenEmpty: 'full',
    unit: 'health',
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
  eye: pair('Eye', 'From its centre to its eye, along x and y.', { whenEmpty: '0, 0' }),
  interval: amount(
    'Looks every (s)',
    'Seconds between two looks; 0 is every tick. Each NPC has its own moment.',
    0,
  ),
};

export const HEARING_FIELDS: Fields<HearingSettings> = {
  range: amount(
    'Hearing range',
    'How far it hears a noise of loudness 1; 0 is deaf.',
    HEARING_DEFAULTS.range,
  ),
};

export const MEMORY_FIELDS: Fields<MemorySettings> = {
  seconds: amount(
    'Forgets after (s)',
    'Seconds for which it keeps what it no longer senses.',
    MEMORY_DEFAULTS.seconds,
  ),
  predictSeconds: amount(
    'Predicts for (s)',
    'How many seconds ahead it predicts a position at most.',
    MEMORY_DEFAULTS.predictSeconds,
  ),
};

export const PROBE_FIELDS: Fields<ProbeDefinition> = {
  lookAhead: amount(
    'Look-ahead',
    'How far beyond its front it probes the ground.',
    PROBE_DEFAULTS.lookAhead,
  ),
  steepest: amount(
    'Steepest slope',
    'Rise over run. What is steeper is a wall or a ledge.',
    PROBE_DEFAULTS.steepest,
  ),
  maxDrop: number('Largest drop', 'The most that it steps down.', {
    whenEmpty: 'not checked',
    rule: NOT_NEGATIVE,
  }),
};

export const NPC_FIELDS: Fields<NpcDefinition> = {
  id: custom('Name', 'Tells it from the other NPCs in the scene.', declares('npcs'), required),
  tree: reference('Tree', 'The tree that it runs.', 'trees', { whenEmpty: 'the main tree' }),
  variant: reference('Variant', 'The variant whose numbers it uses.', 'variants', {
    whenEmpty: 'none',
  }),
  ...BODY_FIELDS,
  turnRate: number('Turn rate', 'Degrees a second.', { whenEmpty: 'at once', rule: POSITIVE }),
  sight: custom('Sight', 'Its view cone.', objectOf(SIGHT_FIELDS)),
  hearing: custom('Hearing', 'Its ears.', objectOf(HEARING_FIELDS)),
  touch: flag('Feels', 'A hit or a contact tells it where the other is.', true),
  memory: custom('Memory', 'How long it remembers.', objectOf(MEMORY_FIELDS)),
  probe: custom(
    'Ground probe',
    'How it finds walls and ledges in side view.',
    objectOf(PROBE_FIELDS),
  ),
  routeShape: choice('Corners', 'A smooth route curves past its points.', {
    straight: 'Straight',
    smooth: 'Smooth',
  }),
  routeEnd: choice('At the end', 'What it does after the last point.', {
    loop: 'Loop',
    backAndForth: 'Back and forth',
  }),
  route: custom('Route', 'The points that it patrols.', z.array(pairSchema), {
    whenEmpty: 'where it starts',
  }),
  values: custom(
    'Starting values',
    'Keys that start differently for this NPC, or a shared one for its team.',
    keyValues(),
  ),
  ...STARTS_FROM_MAP_FIELDS,
};

export const SCRIPT_STEP_FIELDS: Fields<ScriptStep> = {
  tick: number(
    'From tick',
    'The earliest tick, counted from 1. It never starts before the step before it ends.',
    { whenEmpty: 'at once', rule: wholeFrom(1) },
  ),
  seconds: number('From (s)', 'The same in seconds, in place of a tick.', {
    whenEmpty: 'at once',
    rule: NOT_NEGATIVE,
  }),
  position: pair('Goes to', 'Where the player goes.', required),
  gait: choice(
    'By',
    'Sneaking is silent, walking has loudness 0.5 and running 1.',
    { sneak: 'Sneaking', walk: 'Walking', run: 'Running' },
    { whenEmpty: 'appearing' },
  ),
};

export const READY_PLAYERS: Record<ReadyPlayer, string> = {
  fights: 'Fights',
  flees: 'Flees',
  sneaks: 'Sneaks past',
};

export const PLAYER_FIELDS: Fields<PlayerDefinition> = {
  tree: reference('Tree', 'A tree of the project that it runs, as an NPC would.', 'trees', {
    whenEmpty: 'none',
  }),
  plays: choice('Plays', 'A ready tree that it runs, if it has no `tree`.', READY_PLAYERS, {
    whenEmpty: 'by hand',
  }),
  sightRange: amount(
    'Sight range',
    'How far it sees, all round, when it runs a tree.',
    PLAYER_DEFAULTS.sightRange,
  ),
  ...BODY_FIELDS,
  team: team(TEAM_DEFAULTS.player),
  jumpHeight: amount('Jump height', 'In side view.', PLAYER_DEFAULTS.jumpHeight),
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
  autoStrike: flag('Strikes alone', 'Strikes whenever an NPC is in reach with no wall between.'),
  goal: pair('Goal', 'It wins by getting here. Empty it to have none.', { whenEmpty: 'none' }),
  script: custom(
    'Script',
    "The player's path. Steering by hand ends it.",
    z.array(objectOf(SCRIPT_STEP_FIELDS)),
  ),
};
