/** What a designer did during a run, as a check or a recording holds it. */
import { z } from 'zod';
import { NOT_NEGATIVE, wholeFrom } from '../../runtime/brain/format/reader.js';
import type { Cue, InterventionFields } from '../../runtime/design-time/recording/script.js';
import type { PlayerInput } from '../../runtime/design-time/sandbox/bodies/controls.js';
import { SCRIPT_STEP_FIELDS } from './cast.js';
import {
  choice,
  custom,
  flag,
  kindsOf,
  number,
  objectOf,
  pair,
  required,
  text,
  type Described,
  type Field,
  type Fields,
} from './field.js';
import { holding, refersTo, type NameKind } from './names.js';

function naming(label: string, help: string, kind: NameKind): Field {
  return text(label, help, { ...required, schema: refersTo(kind) });
}

const who = naming('Who', 'An NPC\'s name, or "player".', 'npcs');
const key = naming('Key', 'Its name.', 'blackboard');

export const INPUT_FIELDS: Fields<PlayerInput> = {
  move: pair('Move', 'A direction to walk in. In side view, up is a jump.'),
  goal: pair('Goal', 'A place to walk towards.'),
  gait: { ...SCRIPT_STEP_FIELDS.gait, whenEmpty: 'walking' },
  strike: flag('Strike', 'Strikes whenever it can.'),
  throwAt: pair('Throw at', 'Where a thrown noise lands.'),
};

export const INTERVENTIONS: {
  [I in keyof InterventionFields]: Described<InterventionFields[I] & { who: string }>;
} = {
  place: {
    title: 'Place',
    help: 'Someone was dragged.',
    fields: { who, position: pair('Position', 'Where to.', required) },
  },
  setHealth: {
    title: 'Set health',
    help: 'A health slider was moved.',
    fields: { who, health: number('Health', 'In points.', { ...required, rule: NOT_NEGATIVE }) },
  },
  setKey: {
    title: 'Set key',
    help: 'A key was set. One that follows a fact keeps the value until it is released.',
    fields: {
      who,
      key,
      value: custom('Value', "Of the key's type.", holding('value', z.unknown())),
    },
  },
  release: { title: 'Release key', help: 'A key follows its fact again.', fields: { who, key } },
  send: { title: 'Send event', help: 'An event was sent by hand.', fields: { who, key } },
  answer: {
    title: 'Answer',
    help: 'A game condition was switched.',
    fields: {
      who,
      condition: naming('Game condition', 'Its name.', 'conditions'),
      value: custom('Value', 'True or false.', z.boolean(), required),
    },
  },
  force: {
    title: 'Force',
    help: "A node's result was forced.",
    fields: {
      who,
      node: naming('Node', 'Its id.', 'nodes'),
      result: choice(
        'Result',
        'What it answers.',
        { success: 'Success', failure: 'Failure' },
        { whenEmpty: 'its own' },
      ),
    },
  },
};

export function cueFields(changes: Record<string, Described<object>> = INTERVENTIONS): Fields<Cue> {
  return {
    tick: number('Tick', 'Counted from 1.', { ...required, rule: wholeFrom(1) }),
    changes: custom('Changes', 'Made just before the tick.', z.array(kindsOf('change', changes))),
    input: custom(
      'Input',
      "The player's, from this tick until the next cue that has one.",
      objectOf(INPUT_FIELDS),
    ),
  };
}
