import type { Vector2 } from '../../../senses/vector.js';

/** What the map's objects of one kind become in the scene. */
export type ObjectRole = 'place' | 'cover' | 'player' | 'npc' | 'route' | 'wall' | 'nothing';

export interface ObjectChoice {
  kind: string;
  becomes: ObjectRole;
}

/** What a scene remembers of the map that it was imported from. */
export interface LevelSource {
  file: string;
  level?: string;
  /** LDtk may number its levels' names anew when one is added or moved. */
  levelId?: string;
  layers?: string[];
  /** Only where the designer overruled the suggestion. */
  objects?: ObjectChoice[];
  /** The point of an infinite map that is the scene's 0, 0. It stays when the map grows. */
  corner?: Vector2;
  /** A cover spot is only a point, and cannot be marked itself. */
  coverSpots?: Vector2[];
  /** The objects whose NPCs have their routes from the map. */
  patrols?: string[];
}

export interface FromMap {
  /** Importing again replaces it. */
  fromMap?: boolean;
}

export interface StartsFromMap {
  /** The object that gives it its start. */
  mapObject?: string;
}
