import { FACTS } from '../../runtime/design-time/sandbox/facts/index.js';
import type { FactFields, FactName } from '../../runtime/design-time/sandbox/format/bindings.js';
import { knownTeam, numberOrFormula, setting, tag, type Described, type Field } from './field.js';
import { POINTS_AROUND } from './points.js';

/** `words` are those of a name that it is suggested for. */
export type Bindable<T> = Described<T> & { words: string };

function plain(title: string, help: string, words: string): Bindable<object> {
  return { title, help, words, fields: {} };
}

function within(
  fact: 'sawHostile' | 'heard' | 'wasHit' | 'wasTold' | 'noticedHostile' | 'lostHostile',
): { seconds: Field } {
  return {
    seconds: setting(
      'Within',
      'For how many seconds a yes-or-no key stays true.',
      FACTS[fact].defaults.seconds,
    ),
  };
}

const TAGGED = { tag: tag('Which places and pickups count.') };
const OF_TEAM = { team: knownTeam('Who counts, whether friend, neutral or hostile.') };

export const FACT_WORDING: { [F in FactName]: Bindable<FactFields[F]> } = {
  health: plain('Health', "The NPC's health in points.", 'health hp life hitpoints'),
  healthFraction: plain(
    'Health, 0 to 1',
    "The NPC's health as a fraction of full.",
    'health hp life hitpoints fraction percent ratio',
  ),
  position: plain('Own position', 'Where the NPC stands.', 'position location self own my'),
  drift: {
    title: 'Drifts',
    help: "Rises or falls by itself, within the key's lowest and highest, as hunger does.",
    words: 'hunger thirst fatigue tired boredom sleep need energy stamina bladder lonely',
    fields: {
      perSecond: numberOrFormula('Per second', 'Below 0, it falls.', {
        default: FACTS.drift.defaults.perSecond,
        unit: 'keyChange',
      }),
    },
  },
  suspicion: {
    title: 'Suspicion',
    help: 'A meter that shows on the NPC. It rises while a hostile is in sight, jumps at their noises, fills at a hit, and otherwise falls.',
    words: 'suspicion alertness awareness detection',
    fields: {
      riseSeconds: setting(
        'Fills in',
        'Seconds of sight at the edge of its range. Face to face it takes a quarter of that.',
        FACTS.suspicion.defaults.riseSeconds,
      ),
      fallSeconds: setting(
        'Empties in',
        'Seconds from full, with nobody in sight.',
        FACTS.suspicion.defaults.fallSeconds,
      ),
      perNoise: setting(
        'Per noise',
        'The share of the meter that one noise or footstep fills.',
        FACTS.suspicion.defaults.perNoise,
        'score',
      ),
    },
  },
  seesHostile: plain(
    'Sees a hostile',
    'A hostile is in sight now.',
    'see sees visible spot spotted sight view',
  ),
  sawHostile: {
    title: 'Saw a hostile',
    help: 'A hostile is in sight, or was a short time ago.',
    words: 'saw seen recently',
    fields: within('sawHostile'),
  },
  knowsHostile: plain(
    'Knows of a hostile',
    'It remembers a hostile, through any sense.',
    'know aware alert alerted suspicious remember',
  ),
  hostilesSeen: plain(
    'Hostiles in sight',
    'How many it sees now.',
    'enemies hostiles count outnumbered',
  ),
  ticksSeen: plain(
    'Ticks in sight',
    'For how many ticks in a row it has seen a hostile.',
    'ticks frames seen',
  ),
  distance: plain(
    'Distance to threat',
    "To where it last knew the threat to be; without one, the key's starting value.",
    'distance dist range gap',
  ),
  lastKnownPosition: plain(
    'Last known position',
    'Where it last saw, heard, felt or was told of the threat.',
    'last known seen enemy player target',
  ),
  predictedPosition: plain(
    'Predicted position',
    'Where the threat would be if it went on as last seen.',
    'predict lead aim intercept',
  ),
  heard: {
    title: 'Heard a noise',
    help: 'It heard anyone a short time ago.',
    words: 'hear heard noise sound',
    fields: within('heard'),
  },
  heardPosition: plain(
    'Last noise at',
    'Where the last noise that it remembers was.',
    'heard noise sound',
  ),
  wasHit: {
    title: 'Was hit',
    help: 'It was struck this tick, or a short time ago.',
    words: 'hit damaged attacked struck hurt stagger flinch',
    fields: within('wasHit'),
  },
  touchesHostile: plain(
    'Touches a hostile',
    'Its body is against a hostile.',
    'touch contact bump',
  ),
  wasTold: {
    title: 'Was told',
    help: 'An ally gave it news of a hostile a short time ago.',
    words: 'told warned alarm called shout',
    fields: within('wasTold'),
  },
  noticedHostile: {
    title: 'Noticed a hostile',
    help: 'A hostile came into sight this tick, or a short time ago.',
    words: 'noticed spot spotted sighted detected found',
    fields: within('noticedHostile'),
  },
  lostHostile: {
    title: 'Lost a hostile',
    help: 'A hostile went out of sight or down this tick, or a short time ago.',
    words: 'lost lose vanished escaped gone',
    fields: within('lostHostile'),
  },
  seesTeam: {
    title: 'Sees someone',
    help: 'Someone of a team, such as a customer, is in sight now.',
    words: 'someone anyone customer visitor friend ally',
    fields: OF_TEAM,
  },
  teamSeen: {
    title: 'People in sight',
    help: 'How many of a team it sees now.',
    words: 'people crowd customers visitors friends allies',
    fields: OF_TEAM,
  },
  distanceToTeam: {
    title: 'Distance to someone',
    help: "To the nearest of a team in sight; without one, the key's starting value.",
    words: 'nearest closest',
    fields: OF_TEAM,
  },
  isSeen: plain('Is seen', 'A hostile has it in sight now.', 'watched exposed observed'),
  inCover: plain(
    'In cover',
    'It is on a cover spot or where it went to hide, and a wall hides it from the threat.',
    'cover hidden hiding safe',
  ),
  ledgeAhead: plain(
    'Ledge ahead',
    'In side view, its probe finds no ground to walk on.',
    'ledge edge cliff drop pit',
  ),
  wallAhead: plain(
    'Wall ahead',
    'A wall, or too steep a slope, is just ahead.',
    'wall blocked obstacle',
  ),
  distanceToPlace: {
    title: 'Distance to a place',
    help: 'To the nearest place or pickup with a tag.',
    words: 'place',
    fields: TAGGED,
  },
  atPlace: {
    title: 'At a place',
    help: 'It stands at a place with a tag.',
    words: 'place arrived',
    fields: TAGGED,
  },
  hostiles: plain(
    'Known hostiles',
    'Each has position, distance, seen, age (seconds since it was sensed) and health (0 to 1, as last seen).',
    'enemies hostiles targets threats foes',
  ),
  allies: plain(
    'Known allies',
    'The friends that it has sensed and who are not down. Each has position, distance, seen, age and health, as a hostile has.',
    'allies friends teammates comrades squad wounded patients',
  ),
  coverSpots: plain(
    'Cover spots',
    'Each has position, distance, hidden (from the threat) and threatDistance.',
    'cover hiding hideouts',
  ),
  places: {
    title: 'Tagged places',
    help: 'Places and pickups. Each has position, distance and tag.',
    words: 'places pickups items spots',
    fields: TAGGED,
  },
  pointsAround: POINTS_AROUND,
};
