import type { Path } from '../../../runtime/brain/format/problems.js';
import type { Vector2 } from '../../../runtime/senses/vector.js';
import {
  addCell,
  mapFigure,
  newPart,
  type Figure,
  type LayerPart,
  type TileLayer,
} from '../model/level.js';
import { LIMITS, TOO_MANY_CELLS } from '../model/limits.js';
import type { MapFile } from '../model/map-file.js';
import { flipped, withoutFlips } from './figures.js';
import type { TiledLayer, TiledMap } from './schema.js';
import { gidsIn } from './tile-data.js';
import { saysSolid, type FindTile, type Tile } from './tilesets.js';

/** A layer with what its groups add to its name, offset and visibility. */
export type PlacedLayer = TiledLayer & { at: Path };

/** By what the tileset says. */
const PART_NAMES = { solid: 'solid tiles', unmarked: 'unmarked tiles', open: 'open tiles' };

interface CellKind {
  part: keyof typeof PART_NAMES;
  hasProperty: boolean;
  /** Without them, it fills its cell. */
  shapes?: Figure[];
}

function fillsCell({ kind, points }: Figure): boolean {
  const isCorner = (point: Vector2): boolean => point.every((part) => part === 0 || part === 1);
  const corners = new Set(points.map(String));
  return kind === 'polygon' && points.length === 4 && corners.size === 4 && points.every(isCorner);
}

/** A tile of another size than the grid stands on its cell's lower left corner. */
function shapesInCell({ tileset, size, shapes }: Tile, gid: number, grid: Vector2): Figure[] {
  const { figures, size: turned } = flipped(shapes, size, gid);
  const isFitted = tileset.tilerendersize === 'grid';
  let scale: Vector2 = isFitted ? [grid[0] / turned[0], grid[1] / turned[1]] : [1, 1];
  if (tileset.fillmode === 'preserve-aspect-fit') scale = [Math.min(...scale), Math.min(...scale)];
  const spare = [grid[0] - turned[0] * scale[0], grid[1] - turned[1] * scale[1]] as const;
  const [left, top] = isFitted ? [spare[0] / 2, spare[1] / 2] : [0, spare[1]];
  const { x: dx = 0, y: dy = 0 } = tileset.tileoffset ?? {};
  return figures.map((figure) =>
    mapFigure(figure, ([x, y]) => [
      (left + (x + dx) * scale[0]) / grid[0],
      (top + (y + dy) * scale[1]) / grid[1],
    ]),
  );
}

function kindOfCell(tile: Tile | undefined, gid: number, grid: Vector2): CellKind {
  if (!tile) return { part: 'unmarked', hasProperty: false };
  const shapes = shapesInCell(tile, gid, grid);
  const isSolid = tile.isSolid ?? (shapes.length > 0 || undefined);
  return {
    part: isSolid === undefined ? 'unmarked' : isSolid ? 'solid' : 'open',
    hasProperty: tile.isSolid === true,
    shapes: shapes.every(fillsCell) ? undefined : shapes,
  };
}

export function readTileLayers(
  file: MapFile,
  map: TiledMap,
  layers: PlacedLayer[],
  findTile: FindTile,
): TileLayer[] {
  const grid: Vector2 = [map.tilewidth, map.tileheight];
  const kinds = new Map<number, CellKind>();
  const chunksOf = (layer: PlacedLayer): NonNullable<TiledLayer['chunks']> => {
    const { chunks, data, width = map.width, height = map.height } = layer;
    return chunks ?? (map.infinite && !data?.length ? [] : [{ x: 0, y: 0, width, height, data }]);
  };
  let cells = 0;
  for (const layer of layers)
    for (const { width, height } of chunksOf(layer))
      if ((cells += width * height) > LIMITS.layerCells) file.refuse(layer.at, TOO_MANY_CELLS);

  return layers.map((layer) => {
    const { name, at, compression } = layer;
    const parts: Record<CellKind['part'], LayerPart> = {
      solid: newPart(PART_NAMES.solid),
      unmarked: newPart(PART_NAMES.unmarked),
      open: newPart(PART_NAMES.open),
    };
    let hasProperty = false;
    chunksOf(layer).forEach(({ x, y, width, height, data = [] }, chunk) => {
      const gids = gidsIn(data, compression, [width, height], (what) =>
        file.refuse(layer.chunks ? [...at, 'chunks', chunk] : at, `The layer "${name}" ${what}`),
      );
      for (let index = 0; index < gids.length; index++) {
        const gid = gids[index]!;
        if (withoutFlips(gid) === 0) continue;
        let kind = kinds.get(gid);
        if (!kind) kinds.set(gid, (kind = kindOfCell(findTile(gid), gid, grid)));
        hasProperty ||= kind.hasProperty;
        addCell(parts[kind.part], x + (index % width), y + Math.floor(index / width), kind.shapes);
      }
    });
    const layerSays = saysSolid(layer.properties);
    // Shapes alone say nothing of the other tiles: often only the slopes have one.
    parts.unmarked.isUsual = layerSays === true || !hasProperty;
    parts.open.isUsual = parts.solid.count + parts.unmarked.count === 0;
    return {
      name,
      origin: [layer.offsetx / grid[0], layer.offsety / grid[1]],
      cellSize: 1,
      isHidden: !layer.visible,
      isMarked: layerSays ?? parts.solid.count > 0,
      parts: Object.values(parts).filter(({ count }) => count > 0),
    };
  });
}
