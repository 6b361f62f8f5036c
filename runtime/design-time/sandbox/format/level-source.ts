/** What a scene remembers of the map that it was imported from. */
export interface LevelSource {
  file: string;
}

export interface FromMap {
  /** Importing again replaces it. */
  fromMap?: boolean;
}
