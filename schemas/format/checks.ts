import { z } from 'zod';
import { NOT_NEGATIVE, wholeFrom } from '../../runtime/brain/format/reader.js';
import type { MeasureName } from '../../runtime/design-time/batch/estimate.js';
import { MOST_SEEDS } from '../../runtime/design-time/batch/pool.js';
import {
  CHECK_DEFAULTS,
  MOMENT_DEFAULTS,
  OUTCOME_DEFAULTS,
  type CheckFields,
  type CheckType,
  type InScene,
  type InSituation,
} from '../../runtime/design-time/checks/definition.js';
import { RECORDER_LIMITS } from '../../runtime/design-time/recording/recorder.js';
import {
  chartedValues,
  choice,
  custom,
  expression,
  keyValues,
  kindsOf,
  knownTeam,
  note,
  number,
  objectOf,
  reference,
  text,
  type Described,
  type Field,
  type Fields,
} from './field.js';
import { MOMENT_STEP_FIELDS } from './moment-steps.js';
import { holding, refersTo } from './names.js';
import { cueFields } from './script.js';

export const TICK_COUNT = {
  expected: `a whole number from 1 to ${RECORDER_LIMITS.ticks}`,
  accepts: (n: number) => Number.isInteger(n) && n >= 1 && n <= RECORDER_LIMITS.ticks,
};

export const SEED_COUNT = {
  expected: `a whole number from 1 to ${MOST_SEEDS}`,
  accepts: (n: number) => Number.isInteger(n) && n >= 1 && n <= MOST_SEEDS,
};

/** The random state has 32 bits, so later seeds only repeat earlier ones. */
export const FIRST_SEED = {
  expected: `a whole number from 0 to ${2 ** 32 - 1}`,
  accepts: (n: number) => Number.isInteger(n) && n >= 0 && n < 2 ** 32,
};

export const MEASURE_TITLES: Record<MeasureName, string> = {
  wins: 'Share of wins',
  seconds: 'Length of the fight',
  damageTaken: 'Damage to the player',
  damageDealt: 'Damage by the player',
};

const activitySchema = z
  .union([
    z.strictObject({ action: refersTo('actions') }),
    z.strictObject({ node: refersTo('nodes') }),
  ])
  .meta({ id: 'activity' });
const scriptSchema = z.array(objectOf(cueFields())).meta({ id: 'script' });

function activity(label: string, help: string, whenEmpty?: string): Field {
  return custom(label, help, activitySchema, { whenEmpty });
}

function option(label: string, help: string): Field {
  return text(label, help, { whenEmpty: 'nothing', schema: refersTo('options') });
}

const decision: Fields<InSituation>['decision'] = reference(
  'Decision',
  'The decision to ask.',
  'decisions',
);
const values = custom('Values', 'Keys that differ from their starting values.', chartedValues);

function inScene<T>(
  own: Fields<T>,
  ticksLabel = 'For ticks',
  whenNoNpc = 'every NPC',
): Fields<InScene> & Fields<T> {
  return {
    scene: reference('Scene', 'The scene to play.', 'scenes'),
    npc: text('NPC', 'Whom to watch.', { whenEmpty: whenNoNpc, schema: refersTo('npcs') }),
    ...own,
    ticks: number(ticksLabel, 'How many ticks to play.', {
      default: CHECK_DEFAULTS.ticks,
      rule: TICK_COUNT,
    }),
    seed: number('Seed', 'The luck of the run.', { whenEmpty: "the scene's", rule: wholeFrom(0) }),
    script: custom('Input', 'Cues: what the designer did during the run.', scriptSchema),
  };
}

export const CHECKS: { [T in CheckType]: Described<CheckFields[T]> } = {
  chooses: {
    title: 'Chooses an option',
    help: 'In a situation, a decision chooses one option.',
    fields: { decision, option: option('Chooses', 'The option that must win.'), values },
  },
  crossover: {
    title: 'Crossover stays',
    help: 'A crossover stays between two values.',
    fields: {
      decision,
      input: text('Along', 'The number key to sweep.', {
        schema: holding('chartedKey', z.string()),
      }),
      below: option('Below', 'The option that wins below it.'),
      above: option('Above', 'The option that wins above it.'),
      from: number('At least', 'The lowest input at which it may switch.', {
        whenEmpty: 'the lowest',
        unit: 'checkBound',
      }),
      to: number('At most', 'The highest input at which it may switch.', {
        whenEmpty: 'the highest',
        unit: 'checkBound',
      }),
      at: number('Pinned at', 'It must switch just here, and stays while others are moved.', {
        whenEmpty: 'not pinned',
        unit: 'checkBound',
      }),
      values,
    },
  },
  moment: {
    title: 'Does in a moment',
    help: 'With no scene, a tree runs an action, a state or a branch when its keys have these values.',
    fields: {
      tree: reference('Tree', 'The tree to tick.', 'trees', { whenEmpty: 'the main one' }),
      does: activity('Does', 'An action or a node that runs or succeeds.'),
      values: custom('Values', 'The keys in that moment, where they differ.', keyValues()),
      dt: number('Tick length', 'In seconds.', { default: MOMENT_DEFAULTS.dt, rule: NOT_NEGATIVE }),
      steps: custom(
        'Leads up',
        'Steps: what the game did, up to and with the last tick.',
        z.array(objectOf(MOMENT_STEP_FIELDS)),
      ),
    },
  },
  reaches: {
    title: 'Reaches in time',
    help: 'In a scene, an NPC gets to an action, a state or a branch by a tick.',
    fields: inScene(
      { does: activity('Reaches', 'An action, or a node that runs or succeeds.') },
      'By tick',
      'any NPC',
    ),
  },
  never: {
    title: 'Never does',
    help: 'In a scene, an NPC never does one thing while another holds. It fails too if that never holds.',
    fields: inScene({
      does: activity('Never', 'An action, or a node that runs or succeeds.'),
      during: activity('During', 'Another action or node, in the same tick.', 'anything'),
      when: expression('While', 'A formula on the keys as the tick begins.', {
        whenEmpty: 'always',
      }),
    }),
  },
  steady: {
    title: 'Switches seldom',
    help: 'In a scene, an NPC changes its action only so often within any one second.',
    fields: inScene({
      most: number('At most', 'Switches within a second.', {
        default: CHECK_DEFAULTS.most,
        rule: wholeFrom(0),
      }),
    }),
  },
  outcome: {
    title: 'Outcome stays',
    help: 'Over many runs of a scene, the share of wins, the length of the fight or the damage stays between two values.',
    fields: {
      scene: reference('Scene', 'The scene to play.', 'scenes'),
      measure: choice('Measure', 'A length or a damage is the median of the runs.', MEASURE_TITLES),
      team: { ...knownTeam('Whose wins count.'), whenEmpty: 'the player' },
      from: number('At least', 'A share of the runs, seconds or points of health.', {
        whenEmpty: 'any',
        unit: 'outcomeBound',
        rule: NOT_NEGATIVE,
      }),
      to: number('At most', 'A share of the runs, seconds or points of health.', {
        whenEmpty: 'any',
        unit: 'outcomeBound',
        rule: NOT_NEGATIVE,
      }),
      runs: number('Runs', 'How many seeds to play.', {
        default: OUTCOME_DEFAULTS.runs,
        rule: SEED_COUNT,
      }),
      firstSeed: number('From seed', 'The seed of the first run.', {
        default: OUTCOME_DEFAULTS.firstSeed,
        rule: FIRST_SEED,
      }),
      ticks: number('For ticks', 'A run that nobody has won by then is undecided.', {
        default: OUTCOME_DEFAULTS.ticks,
        rule: TICK_COUNT,
      }),
    },
  },
};

export const COMMON_CHECK_FIELDS = {
  note,
  variant: reference('Variant', 'The variant whose numbers it checks.', 'variants', {
    whenEmpty: 'none',
  }),
};

export const checkSchema = kindsOf('type', CHECKS, (type, own) => ({
  ...type,
  ...COMMON_CHECK_FIELDS,
  ...own,
}));
