import type {
  FromMap,
  LevelSource,
} from '../../runtime/design-time/sandbox/format/level-source.js';
import { flag, required, text, type Fields } from './field.js';

export const LEVEL_SOURCE_FIELDS: Fields<LevelSource> = {
  file: text('Map', 'A Tiled or LDtk file, by its path from the project.', required),
};

export const FROM_MAP_FIELDS: Fields<FromMap> = {
  fromMap: flag('From the map', 'Importing the level again replaces it.'),
};
