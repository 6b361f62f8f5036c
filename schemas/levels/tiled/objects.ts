import type { Path } from '../../../runtime/brain/format/problems.js';
import { between, type Vector2 } from '../../../runtime/senses/vector.js';
import {
  areaAround,
  mapFigure,
  rectangle,
  uniqueNames,
  type Figure,
  type MapObject,
} from '../model/level.js';
import { LIMITS, TOO_MANY_OBJECTS } from '../model/limits.js';
import { checked, type MapFile } from '../model/map-file.js';
import { figureOf, flipped, placing } from './figures.js';
import { templateSchema, type TiledObject } from './schema.js';
import type { PlacedLayer } from './tile-layers.js';
import { readTilesets, type FindTile, type NamedFiles, type Tile } from './tilesets.js';

interface Template {
  object: TiledObject;
  /** A template numbers its tile by a tileset of its own. */
  tile: Tile | undefined;
}

/** What share of a tile object's size lies left of and above its x and y. */
function anchorOf(alignment = 'unspecified'): Vector2 {
  if (alignment === 'unspecified') return [0, 1];
  const share = (before: string, after: string): number =>
    alignment.includes(before) ? 0 : alignment.includes(after) ? 1 : 0.5;
  return [share('left', 'right'), share('top', 'bottom')];
}

/** In the object's own space: its outline, and what of it is solid. */
function shapeOf(object: TiledObject, tile?: Tile): { outline?: Figure; figures: Figure[] } {
  if (!tile) {
    const outline = figureOf(object);
    return { outline, figures: outline ? [outline] : [] };
  }
  const { figures, size } = flipped(tile.shapes, tile.size, object.gid!);
  const [width, height] = [object.width || size[0], object.height || size[1]];
  const [left, top] = anchorOf(tile.tileset.objectalignment);
  const { x: dx = 0, y: dy = 0 } = tile.tileset.tileoffset ?? {};
  const fit = ([x, y]: Vector2): Vector2 => [
    ((x + dx) / size[0] - left) * width,
    ((y + dy) / size[1] - top) * height,
  ];
  const outline = mapFigure(rectangle([0, 0], size), fit);
  return {
    outline,
    figures: figures.length > 0 ? figures.map((each) => mapFigure(each, fit)) : [outline],
  };
}

function describe(
  object: TiledObject,
  tile: Tile | undefined,
  layer: PlacedLayer,
  grid: Vector2,
): Omit<MapObject, 'key'> {
  const place = placing(object);
  const inTiles = (point: Vector2): Vector2 => {
    const [x, y] = place(point);
    return [(x + layer.offsetx) / grid[0], (y + layer.offsety) / grid[1]];
  };
  const { outline, figures } = shapeOf(object, tile);
  const { low, high } = areaAround(outline?.points ?? [[0, 0]])!;
  const name = object.name?.trim() ?? '';
  const isPath = outline && !tile && (object.polygon ?? object.polyline) !== undefined;
  return {
    kind:
      object.class ||
      object.type ||
      tile?.className ||
      name.replace(/(?<![\s\d_#-])[\s\d_#-]+$/, '') ||
      layer.name,
    name,
    layer: layer.name,
    position: inTiles(outline?.kind === 'line' ? outline.points[0]! : between(low, high, 0.5)),
    figures: figures.map((figure) => mapFigure(figure, inTiles)),
    path: isPath ? mapFigure(outline, inTiles) : undefined,
    links: (object.properties ?? []).flatMap(({ type, value }) =>
      type === 'object' ? String(value) : [],
    ),
  };
}

export async function readObjects(
  file: MapFile,
  layers: PlacedLayer[],
  grid: Vector2,
  findTile: FindTile,
  files: NamedFiles,
): Promise<MapObject[]> {
  const templates = new Map<string, Template>();
  async function templateOf(entry: string, at: Path): Promise<Template> {
    if (!templates.has(entry)) {
      const home = await files.open(file, entry, at);
      const { object, tileset } = checked(home, templateSchema);
      const find = tileset && (await readTilesets(home, [[tileset, ['tileset']]], grid, files));
      templates.set(entry, { object, tile: object.gid ? find?.(object.gid) : undefined });
    }
    return templates.get(entry)!;
  }

  const objects: MapObject[] = [];
  const uniqueKey = uniqueNames();
  for (const layer of layers)
    for (const [index, own] of layer.objects.entries()) {
      const at = [...layer.at, 'objects', index];
      if (objects.length >= LIMITS.objects) file.refuse(at, TOO_MANY_OBJECTS);
      const template = own.template === undefined ? undefined : await templateOf(own.template, at);
      const object = { ...template?.object, ...own };
      if (object.text) continue;
      const tile = own.gid ? findTile(own.gid) : template?.tile;
      objects.push({ key: uniqueKey(String(own.id ?? 0)), ...describe(object, tile, layer, grid) });
    }
  // A guard and the line that it walks often share a name or a layer, but never a role.
  const isLine = ({ path }: MapObject): boolean => path?.kind === 'line';
  const others = new Set(objects.filter((each) => !isLine(each)).map(({ kind }) => kind));
  return objects.map((each) =>
    isLine(each) && others.has(each.kind) ? { ...each, kind: `${each.kind} line` } : each,
  );
}
