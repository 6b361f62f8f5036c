/** Reads a Tiled map, from XML or JSON. */
import type { Path } from '../../../runtime/brain/format/problems.js';
import { add, type Vector2 } from '../../../runtime/senses/vector.js';
import type { ReadInclude } from '../../import/common/source.js';
import {
  areaAround,
  cornersOfPart,
  uniqueNames,
  type Area,
  type Level,
  type MapObject,
  type TileLayer,
} from '../model/level.js';
import { LIMITS, TOO_WIDE } from '../model/limits.js';
import { checked, type MapFile } from '../model/map-file.js';
import { readObjects } from './objects.js';
import { layerSchema, mapSchema } from './schema.js';
import { readTileLayers, type PlacedLayer } from './tile-layers.js';
import { NamedFiles, readTilesets } from './tilesets.js';

export { openFile } from './tilesets.js';

function flatten(file: MapFile, values: unknown[], group?: PlacedLayer): PlacedLayer[] {
  return values.flatMap((value, index) => {
    const at: Path = [...(group?.at ?? []), 'layers', index];
    const own = checked(file, layerSchema, value, at);
    const name = own.name.trim() || 'Unnamed';
    const layer = {
      ...own,
      at,
      name: group ? `${group.name}/${name}` : name,
      offsetx: own.offsetx + (group?.offsetx ?? 0),
      offsety: own.offsety + (group?.offsety ?? 0),
      visible: own.visible && (group?.visible ?? true),
    };
    return own.type === 'group' ? flatten(file, own.layers, layer) : layer;
  });
}

function inWholeTiles(points: Vector2[]): Area {
  const { low, high } = areaAround(points) ?? { low: [0, 0], high: [1, 1] };
  return {
    low: [Math.floor(low[0]), Math.floor(low[1])],
    high: [Math.ceil(high[0]), Math.ceil(high[1])],
  };
}

/** An infinite map is as large as what is on it. */
function paintedArea(layers: TileLayer[], objects: MapObject[]): Pick<Level, 'area' | 'corner'> {
  const tiles = layers.flatMap(({ origin, parts }) =>
    parts.flatMap((part) => {
      const { low, high } = areaAround(cornersOfPart(part))!;
      return [add(low, origin), add(high, origin)];
    }),
  );
  const others = objects.flatMap(({ position, figures }) => [
    add(position, [-0.5, -0.5]),
    add(position, [0.5, 0.5]),
    ...figures.flatMap(({ points }) => points),
  ]);
  const { low, high } = inWholeTiles(tiles.length > 0 ? tiles : others);
  return { area: inWholeTiles([...tiles, ...others]), corner: [low[0], high[1]] };
}

export async function readTiled(file: MapFile, read: ReadInclude): Promise<Level> {
  const map = checked(file, mapSchema);
  if (map.orientation !== 'orthogonal')
    file.refuse(
      ['orientation'],
      `This map is ${map.orientation}. Only orthogonal maps can be imported.`,
    );
  if (!map.infinite && map.width * map.height > LIMITS.cells) file.refuse(['width'], TOO_WIDE);
  const [files, unique] = [new NamedFiles(read), uniqueNames()];
  const grid: Vector2 = [map.tilewidth, map.tileheight];
  const entries = map.tilesets.map((entry, index): [typeof entry, Path] => [
    entry,
    ['tilesets', index],
  ]);
  const findTile = await readTilesets(file, entries, grid, files);
  const all = flatten(file, map.layers);
  const tileLayers = all
    .filter(({ type }) => type === 'tilelayer')
    .map((layer) => ({ ...layer, name: unique(layer.name) }));
  const layers = readTileLayers(file, map, tileLayers, findTile);
  const objects = await readObjects(file, all, grid, findTile, files);
  const painted = paintedArea(layers, map.infinite ? objects : []);
  const { low, high } = painted.area;
  if ((high[0] - low[0]) * (high[1] - low[1]) > LIMITS.cells) file.refuse([], TOO_WIDE);
  const area: Area = { low: [0, 0], high: [map.width, map.height] };
  return { levels: [], layers, objects, ...(map.infinite ? painted : { area }) };
}
