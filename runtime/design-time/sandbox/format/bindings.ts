/** The JSON that ties a brain's keys, actions and game conditions to the sandbox. */
import type { Formula, Literal, Outcome } from '../../../brain/format/definition.js';

interface Recent {
  seconds?: number;
}
/** Without a tag, any place or pickup will do. */
interface Tagged {
  tag?: string;
}
/** Without a team, anyone will do. */
interface OfTeam {
  team?: string;
}
interface Paced {
  pace?: number;
}
/** Names the key that an option's chosen candidate goes into. */
interface Targeted {
  target?: string;
}

/** As a file has them: any number may be a formula. */
type OrFormulas<Settings> = {
  [Name in keyof Settings]: number extends Settings[Name] ? number | Formula : Settings[Name];
};

export interface FactFields {
  health: object;
  healthFraction: object;
  position: object;
  drift: { perSecond?: number };
  suspicion: { riseSeconds?: number; fallSeconds?: number; perNoise?: number };
  seesHostile: object;
  sawHostile: Recent;
  knowsHostile: object;
  hostilesSeen: object;
  ticksSeen: object;
  distance: object;
  lastKnownPosition: object;
  predictedPosition: object;
  heard: Recent;
  heardPosition: object;
  wasHit: Recent;
  touchesHostile: object;
  wasTold: Recent;
  noticedHostile: Recent;
  lostHostile: Recent;
  seesTeam: OfTeam;
  teamSeen: OfTeam;
  distanceToTeam: OfTeam;
  isSeen: object;
  inCover: object;
  ledgeAhead: object;
  wallAhead: object;
  distanceToPlace: Tagged;
  atPlace: Tagged;
  hostiles: object;
  allies: object;
  coverSpots: object;
  places: Tagged;
  pointsAround: { around?: 'self' | 'threat'; radii?: number[]; count?: number };
}
export type FactName = keyof FactFields;
export type KeyBinding = { [F in FactName]: { fact: F } & OrFormulas<FactFields[F]> }[FactName];

export interface BehaviourFields {
  standIn: { seconds?: number; result?: Outcome };
  idle: object;
  patrol: Paced;
  goTo: Paced & Targeted & Tagged & { position?: string };
  use: Paced & Targeted & Tagged & { seconds?: number };
  chase: Paced & Targeted;
  search: Paced & { seconds?: number; predict?: boolean };
  face: Targeted;
  strike: Targeted & { reach?: number; damage?: number; seconds?: number; committed?: boolean };
  shoot: Targeted & {
    range?: number;
    damage?: number;
    seconds?: number;
    speed?: number;
    spread?: number;
    predict?: boolean;
  };
  keepDistance: Paced & Targeted & { distance?: number; tolerance?: number; finishes?: boolean };
  flee: Paced & { distance?: number };
  takeCover: Paced & Targeted;
  heal: Targeted & { amount?: number; seconds?: number; range?: number };
  shout: { range?: number; about?: 'threat' | 'everything'; seconds?: number };
  makeNoise: { loudness?: number };
  walk: Paced;
  turnRound: object;
  goToGoal: Paced & { avoids?: 'nothing' | 'hostiles' | 'sight'; patience?: number };
  seek: Paced & { reach?: number; onlySeen?: boolean };
}
export type BehaviourName = keyof BehaviourFields;

export interface Effects {
  /** Added to number keys when the action succeeds. */
  effects?: Record<string, number | Formula>;
  /** Added for each second that it runs. */
  effectsPerSecond?: Record<string, number | Formula>;
  /** Written when it succeeds. */
  sets?: Record<string, Literal | Formula>;
}
export type ActionBinding = {
  [B in BehaviourName]: { behaviour: B } & Effects & OrFormulas<BehaviourFields[B]>;
}[BehaviourName];

export interface Bindings {
  keys?: Record<string, KeyBinding>;
  actions?: Record<string, ActionBinding>;
  conditions?: Record<string, KeyBinding>;
}

/** The settings of a behaviour that name a key, and the type that the key must have. */
export const KEY_SETTINGS = { target: 'ref', position: 'vector' } as const;

export function keysNamedBy(binding: ActionBinding): [keyof typeof KEY_SETTINGS, string][] {
  return (['target', 'position'] as const).flatMap((setting) => {
    const name = Reflect.get(binding, setting) as string | undefined;
    return name === undefined ? [] : [[setting, name]];
  });
}
