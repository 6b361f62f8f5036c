import { z } from 'zod';
import type {
  FromMap,
  LevelSource,
  ObjectChoice,
  ObjectRole,
  StartsFromMap,
} from '../../runtime/design-time/sandbox/format/level-source.js';
import {
  choice,
  custom,
  flag,
  objectOf,
  pair,
  pairSchema,
  required,
  text,
  type Fields,
} from './field.js';

export const ROLE_TITLES: Record<ObjectRole, string> = {
  place: 'Place',
  cover: 'Cover spot',
  player: "Player's start",
  npc: 'NPC',
  route: 'Patrol route',
  wall: 'Wall',
  nothing: 'Nothing',
};

export const OBJECT_CHOICE_FIELDS: Fields<ObjectChoice> = {
  kind: text('Kind', "The objects' class or name, or else their layer's.", required),
  becomes: choice('Becomes', 'What each is in the scene.', ROLE_TITLES, required),
};

export const LEVEL_SOURCE_FIELDS: Fields<LevelSource> = {
  file: text('Map', 'A Tiled or LDtk file, by its path from the project.', required),
  level: text('Level', "One of an LDtk project's levels.", { whenEmpty: 'the first' }),
  levelId: custom('Level id', 'Finds that level after it is renamed.', z.string()),
  layers: custom('Solid layers', 'Those that became walls.', z.array(z.string())),
  objects: custom(
    'Objects',
    'The kinds that become something else than what is suggested.',
    z.array(objectOf(OBJECT_CHOICE_FIELDS)),
  ),
  corner: pair('Corner', "The point of an infinite map that is the scene's 0, 0.", {
    whenEmpty: 'the lower left one',
  }),
  coverSpots: custom('Cover spots', 'Those that came from the map.', z.array(pairSchema)),
  patrols: custom(
    'Patrols',
    'The objects whose NPCs have their routes from the map.',
    z.array(z.string()),
  ),
};

export const FROM_MAP_FIELDS: Fields<FromMap> = {
  fromMap: flag(
    'From the map',
    'Importing the level again replaces it. Turn this off to keep your changes.',
  ),
};

export const STARTS_FROM_MAP_FIELDS: Fields<StartsFromMap> = {
  mapObject: custom('Map object', 'The object of the map that gives it its start.', z.string()),
};
