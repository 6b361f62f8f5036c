import { z } from 'zod';
import { wholeFrom } from '../../runtime/brain/format/reader.js';
import {
  CHECK_DEFAULTS,
  type CheckFields,
  type CheckType,
  type InScene,
  type InSituation,
} from '../../runtime/design-time/checks/definition.js';
import { RECORDER_LIMITS } from '../../runtime/design-time/recording/recorder.js';
import {
  chartedValues,
  custom,
  expression,
  kindsOf,
  note,
  number,
  objectOf,
  reference,
  text,
  type Described,
  type Field,
  type Fields,
} from './field.js';
import { holding, refersTo } from './names.js';
import { cueFields } from './script.js';

export const TICK_COUNT = {
  expected: `a whole number from 1 to ${RECORDER_LIMITS.ticks}`,
  accepts: (n: number) => Number.isInteger(n) && n >= 1 && n <= RECORDER_LIMITS.ticks,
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
      values,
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
