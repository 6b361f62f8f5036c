/** Which layers are solid: by the names that the designer gives, or as suggested. */
import type { LayerPart, Level, TileLayer } from '../model/level.js';
import { wordsIn } from './words.js';

export const SOLID_WORD =
  /^(collision|collider|collide|solid|wall|obstacle|block|blocker|blocking|blocked|barrier|platform)$/;
const SCENERY_WORD =
  /^(bg|fg|background|foreground|backdrop|deco|decor|decoration|detail|shadow|light|sky|cloud|parallax|overlay|above|below|roof|biome)$/;
const PASSABLE_WORD =
  /^(ladder|floor|path|road|carpet|rope|vine|door|stair|bridge|empty|air|walkable|trigger|spawn|zone|water|grass)$/;
/** A layer that covers this much of the map is a floor or a backdrop. */
const NEARLY_FULL = 0.9;

const says = (name: string, word: RegExp): boolean => wordsIn(name).some((each) => word.test(each));
const ownName = ({ name }: TileLayer): string => name.split('/').at(-1)!;

export const nameOfPart = (layer: TileLayer, part: LayerPart): string =>
  `${layer.name}: ${part.name}`;

/** By its whole name, or else its group's, or its own within a group. */
function layersNamed({ layers }: Level, name: string): TileLayer[] {
  const exact = layers.filter((layer) => layer.name === name);
  return exact.length > 0
    ? exact
    : layers.filter((layer) => `/${layer.name}/`.includes(`/${name}/`));
}

/** Nothing if the map has no such layer. A part may be gone while its layer is still there. */
export function partsNamed(level: Level, name: string): LayerPart[] | undefined {
  const whole = layersNamed(level, name);
  if (whole.length > 0) return whole.flatMap(({ parts }) => parts.filter(({ isUsual }) => isUsual));
  const layer = level.layers.findLast((each) => name.startsWith(`${each.name}: `));
  return layer?.parts.filter((part) => nameOfPart(layer, part) === name);
}

export const partsOf = (level: Level, names: string[]): Set<LayerPart> =>
  new Set(names.flatMap((name) => partsNamed(level, name) ?? []));

/** The shortest names for these parts. */
export function namesFor({ layers }: Level, chosen: ReadonlySet<LayerPart>): string[] {
  return layers.flatMap((layer) => {
    const taken = layer.parts.filter((part) => chosen.has(part));
    if (taken.length === 0) return [];
    const isUsual = layer.parts.every((part) => part.isUsual === chosen.has(part));
    return isUsual ? layer.name : taken.map((part) => nameOfPart(layer, part));
  });
}

export function suggestLayers(level: Level): string[] {
  const { low, high } = level.area;
  const shareOf = ({ parts, cellSize }: TileLayer): number =>
    (parts.reduce((sum, { count }) => sum + count, 0) * cellSize ** 2) /
    ((high[0] - low[0]) * (high[1] - low[1]));
  const layers = level.layers.filter((layer) => !says(layer.name, SCENERY_WORD));
  const shown = layers.filter((layer) => !layer.isHidden && !says(ownName(layer), PASSABLE_WORD));
  // A layer that only says what collides is often hidden.
  const sure = layers.filter(
    (layer) =>
      says(layer.name, SOLID_WORD) ||
      (layer.isMarked && shown.includes(layer)) ||
      (layer.isMarked && !layer.isHidden && layer.parts.some(({ name }) => says(name, SOLID_WORD))),
  );
  const guess = shown.filter((layer) => shareOf(layer) > 0 && shareOf(layer) < NEARLY_FULL);
  const parts = (sure.length > 0 ? sure : guess.slice(0, 1)).flatMap((layer) => {
    const usual = layer.parts.filter(
      ({ isUsual, name }) => isUsual && (says(name, SOLID_WORD) || !says(name, PASSABLE_WORD)),
    );
    // Where a few tiles have shapes and the rest cover the map, the rest is its floor.
    const marked = usual.filter(({ name }) => says(name, SOLID_WORD));
    return marked.length > 0 && shareOf({ ...layer, parts: usual }) >= NEARLY_FULL ? marked : usual;
  });
  return namesFor(level, new Set(parts));
}

/** Each layer with only those of its parts. */
export function withParts({ layers }: Level, isKept: (part: LayerPart) => boolean): TileLayer[] {
  return layers.map((layer) => ({ ...layer, parts: layer.parts.filter(isKept) }));
}
