import { BEHAVIOURS } from '../../runtime/design-time/sandbox/behaviours/index.js';
import type {
  BehaviourFields,
  BehaviourName,
} from '../../runtime/design-time/sandbox/format/bindings.js';
import type { Bindable } from './facts.js';
import { choice, flag, reference, setting, tag, type Field } from './field.js';

const { standIn, use, search, flee, strike, shoot, keepDistance, heal, shout, makeNoise } =
  BEHAVIOURS;

const pace = setting('Pace', "Multiplies the NPC's speed.", 1, 'factor');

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
      seconds: setting('Seconds', 'How long it runs.', standIn.defaults.seconds),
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
      position: reference(
        'Position',
        'A key that holds where to go. It comes before the tag.',
        'blackboard',
        {
          keyType: 'vector',
          whenEmpty: 'none',
        },
      ),
      pace,
    },
  },
  use: {
    title: 'Use a place',
    help: 'Walks to a place, such as a bed, and stays for a time.',
    words: 'use sleep eat drink sit work rest nap cook buy shop wash',
    fields: {
      ...PLACE,
      seconds: setting('Seconds', 'How long it stays.', use.defaults.seconds),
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
      seconds: setting('Seconds', 'How long it looks round.', search.defaults.seconds),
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
    words: 'strike attack hit bite melee punch slash fight swing slam',
    fields: {
      target: target('the threat'),
      reach: setting('Reach', 'How near it must be.', strike.defaults.reach),
      damage: setting('Damage', 'The health that the blow takes.', strike.defaults.damage),
      seconds: setting('Seconds', 'How long the swing takes.', strike.defaults.seconds),
      committed: flag(
        'Can be dodged',
        'It stands while it swings, and misses one who has left its reach. Otherwise it follows them.',
      ),
    },
  },
  shoot: {
    title: 'Shoot',
    help: 'Gets a clear shot at a hostile, stands and aims, and fires one projectile, which may miss.',
    words: 'shoot fire arrow bow gun throw snipe ranged volley',
    fields: {
      target: target('the threat'),
      range: setting(
        'Range',
        'How near it must be. The shot flies half as far again.',
        shoot.defaults.range,
      ),
      damage: setting('Damage', 'The health that a hit takes.', shoot.defaults.damage),
      seconds: setting('Seconds', 'How long it aims.', shoot.defaults.seconds),
      speed: setting('Shot speed', 'How far the shot flies in a second.', shoot.defaults.speed),
      spread: setting(
        'Spread',
        'The width in degrees of the cone in which shots stray.',
        shoot.defaults.spread,
      ),
      predict: flag('Predicts', 'Aims at where the target is heading.'),
    },
  },
  keepDistance: {
    title: 'Keep distance',
    help: 'Comes nearer or backs away to hold a distance, facing the other. Fails when it is cornered.',
    words: 'keep distance back kite space hold',
    fields: {
      target: target('the threat'),
      distance: setting('Distance', 'The distance that it holds.', keepDistance.defaults.distance),
      tolerance: setting(
        'Tolerance',
        'It stands still while it is off by no more than this.',
        keepDistance.defaults.tolerance,
      ),
      pace,
      finishes: flag(
        'Then succeeds',
        'It succeeds at that distance, and does not go on holding it.',
      ),
    },
  },
  flee: {
    title: 'Flee',
    help: 'Keeps away from where it last knew the threat to be, until it is interrupted.',
    words: 'flee escape retreat away evade panic',
    fields: {
      pace,
      distance: setting('Safe at', 'The distance at which it stops.', flee.defaults.distance),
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
    help: 'Gives health after a time: to itself, or to an ally whom it first walks to.',
    words: 'heal potion bandage recover medkit',
    fields: {
      target: target('itself'),
      amount: setting('Amount', 'The health that it gives.', heal.defaults.amount),
      seconds: setting('Seconds', 'How long it takes.', heal.defaults.seconds),
      range: setting('Range', 'How near an ally must be.', heal.defaults.range),
    },
  },
  shout: {
    title: 'Shout',
    help: 'Tells the allies within a range what it knows, through walls too.',
    words: 'shout call alert warn alarm yell radio backup howl bark roar',
    fields: {
      range: setting('Range', 'How far it carries.', shout.defaults.range),
      about: choice('About', 'What it passes on.', {
        threat: 'The threat',
        everything: 'All it knows',
      }),
      seconds: setting('Seconds', 'How long it takes.', shout.defaults.seconds),
    },
  },
  makeNoise: {
    title: 'Make noise',
    help: 'Makes one noise where it stands.',
    words: 'noise bark whistle ring knock roar',
    fields: {
      loudness: setting(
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
      patience: setting(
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
      reach: setting('Reach', 'It stops this near.', BEHAVIOURS.seek.defaults.reach),
      onlySeen: flag('Only if seen', 'It sets out only for one whom it sees.'),
      pace,
    },
  },
};
