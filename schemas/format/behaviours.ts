import { BEHAVIOURS } from '../../runtime/design-time/sandbox/behaviours/index.js';
import type {
  BehaviourFields,
  BehaviourName,
} from '../../runtime/design-time/sandbox/format/bindings.js';
import type { Bindable } from './facts.js';
import { amount, choice, flag, reference, tag, type Field } from './field.js';

const { standIn, use, search, flee, strike, heal, shout, makeNoise } = BEHAVIOURS;

const pace = amount('Pace', "Multiplies the NPC's speed.", 1, 'factor');

function target(whenEmpty: string): Field {
  return reference(
    'Target',
    'The key that an option puts its chosen candidate into.',
    'blackboard',
    { keyType: 'ref', whenEmpty },
  );
}

const PLACE = {
  tag: tag('It goes to the nearest place or pickup with this tag.'),
  target: target('by tag'),
};

export const BEHAVIOUR_WORDING: { [B in BehaviourName]: Bindable<BehaviourFields[B]> } = {
  standIn: {
    title: 'Stand-in',
    help: 'Stands still for a time, then gives a set result.',
    words: '',
    fields: {
      seconds: amount('Seconds', 'How long it runs.', standIn.defaults.seconds),
      result: choice('Result', 'How it ends.', { success: 'Success', failure: 'Failure' }),
    },
  },
  idle: {
    title: 'Idle',
    help: 'Stands still until it is interrupted.',
    words: 'idle wait stand stay stop',
    fields: {},
  },
  patrol: {
    title: 'Patrol',
    help: 'Walks its route until it is interrupted. Without one it keeps its post, or in side view turns at walls and ledges.',
    words: 'patrol wander roam rounds route guard stroll',
    fields: { pace },
  },
  goTo: {
    title: 'Go to',
    help: 'Walks to a place, a chosen candidate or the position in a key.',
    words: 'go goto move travel return fetch collect pick grab',
    fields: {
      ...PLACE,
      position: reference('Position', 'A key that holds where to go.', 'blackboard', {
        keyType: 'vector',
        whenEmpty: 'none',
      }),
      pace,
    },
  },
  use: {
    title: 'Use a place',
    help: 'Walks to a place, such as a bed, and stays for a time.',
    words: 'use sleep eat drink sit work rest nap cook buy shop wash',
    fields: {
      ...PLACE,
      seconds: amount('Seconds', 'How long it stays.', use.defaults.seconds),
      pace,
    },
  },
  chase: {
    title: 'Chase',
    help: 'Runs to a hostile, or to where it last knew them to be.',
    words: 'chase pursue follow hunt approach charge stalk',
    fields: { target: target('the threat'), pace },
  },
  search: {
    title: 'Search',
    help: 'Goes to where it last knew the threat to be, or else to the last noise, and looks round.',
    words: 'search investigate inspect seek check look',
    fields: {
      pace,
      seconds: amount('Seconds', 'How long it looks round.', search.defaults.seconds),
      predict: flag('Predicts', 'Goes to where the threat was heading when last seen.'),
    },
  },
  face: {
    title: 'Face',
    help: 'Turns to the threat, or else to the last noise.',
    words: 'face aim watch stare look',
    fields: { target: target('the threat') },
  },
  strike: {
    title: 'Strike',
    help: 'Closes in on a hostile and lands one blow.',
    words: 'strike attack hit shoot fire bite melee punch slash fight swing',
    fields: {
      target: target('the threat'),
      reach: amount('Reach', 'How near it must be.', strike.defaults.reach),
      damage: amount('Damage', 'The health that the blow takes.', strike.defaults.damage),
      seconds: amount('Seconds', 'How long the swing takes.', strike.defaults.seconds),
    },
  },
  flee: {
    title: 'Flee',
    help: 'Keeps away from where it last knew the threat to be, until it is interrupted.',
    words: 'flee escape retreat away evade panic',
    fields: {
      pace,
      distance: amount('Safe at', 'The distance at which it stops.', flee.defaults.distance),
    },
  },
  takeCover: {
    title: 'Take cover',
    help: 'Goes to the nearest free cover spot that hides it from the threat, or else behind a corner. Fails if nothing would.',
    words: 'cover hide duck shelter',
    fields: { target: target('the nearest'), pace },
  },
  heal: {
    title: 'Heal',
    help: 'Stands still for a time, then regains health.',
    words: 'heal potion bandage recover medkit',
    fields: {
      amount: amount('Amount', 'The health that it regains.', heal.defaults.amount),
      seconds: amount('Seconds', 'How long it takes.', heal.defaults.seconds),
    },
  },
  shout: {
    title: 'Shout',
    help: 'Tells the allies within a range what it knows, through walls too.',
    words: 'shout call alert warn alarm yell radio backup',
    fields: {
      range: amount('Range', 'How far it carries.', shout.defaults.range),
      about: choice('About', 'What it passes on.', {
        threat: 'The threat',
        everything: 'All it knows',
      }),
      seconds: amount('Seconds', 'How long it takes.', shout.defaults.seconds),
    },
  },
  makeNoise: {
    title: 'Make noise',
    help: 'Makes one noise where it stands.',
    words: 'noise bark whistle ring knock roar',
    fields: {
      loudness: amount(
        'Loudness',
        "Multiplies a listener's hearing range.",
        makeNoise.defaults.loudness,
        'factor',
      ),
    },
  },
  walk: {
    title: 'Walk ahead',
    help: 'Walks the way it faces, over a ledge too, until it is interrupted.',
    words: 'walk forward advance march',
    fields: { pace },
  },
  turnRound: {
    title: 'Turn round',
    help: 'Turns to face the other way.',
    words: 'turn flip reverse',
    fields: {},
  },
  goToGoal: {
    title: 'Go to the goal',
    help: "Walks to the goal of the scene's player. It knows where every hostile is.",
    words: 'goal exit finish',
    fields: {
      avoids: choice('Avoids', 'What it goes round, seen from above.', {
        nothing: 'Nothing',
        hostiles: 'Hostiles',
        sight: 'Their sight',
      }),
      patience: amount(
        'Patience',
        'Seconds for which it waits for an unseen way, before it takes a seen one.',
        BEHAVIOURS.goToGoal.defaults.patience,
      ),
      pace,
    },
  },
  seek: {
    title: 'Seek out',
    help: 'Walks to the nearest hostile that it can get to, without having to sense them.',
    words: 'seek track swarm',
    fields: {
      reach: amount('Reach', 'It stops this near.', BEHAVIOURS.seek.defaults.reach),
      onlySeen: flag('Only if seen', 'It sets out only for one whom it sees.'),
      pace,
    },
  },
};
