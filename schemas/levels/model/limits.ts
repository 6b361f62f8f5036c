export const LIMITS = {
  /** The width of a map times its height. */
  cells: 2048 * 2048,
  /** Of all layers together. Inflated, a cell is four bytes. */
  layerCells: 4 * 2048 * 2048,
  objects: 10_000,
  walls: 20_000,
  /** Boxes, ramps and segments of shapes, before they are joined. */
  pieces: 200_000,
  files: 1000,
};

export const counted = (count: number): string => count.toLocaleString('en');

export const TOO_WIDE = `A map may span ${counted(LIMITS.cells)} cells, as 2,048 × 2,048 does.`;
export const TOO_MANY_CELLS = `A map's layers may have ${counted(LIMITS.layerCells)} cells together.`;
export const TOO_MANY_OBJECTS = `A map may have ${counted(LIMITS.objects)} objects.`;
export const TOO_MANY_WALLS = `That would make more than ${counted(LIMITS.walls)} walls, which is the most for a level. Choose fewer layers.`;
