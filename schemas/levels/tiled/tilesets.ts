/** What a map's tilesets say about each tile. */
import type { Path } from '../../../runtime/brain/format/problems.js';
import type { Vector2 } from '../../../runtime/senses/vector.js';
import { checkText, type ReadInclude, type SourceFile } from '../../import/common/source.js';
import { isXml } from '../model/file-kinds.js';
import { mapFigure, type Figure } from '../model/level.js';
import { counted, LIMITS } from '../model/limits.js';
import { checked, jsonFile, readNamed, type MapFile } from '../model/map-file.js';
import { figureOf, placing, withoutFlips } from './figures.js';
import { tilesetSchema, type Properties, type TiledTileset, type TilesetEntry } from './schema.js';
import { xmlFile } from './xml.js';

export interface Tile {
  tileset: TiledTileset;
  className: string;
  /** What a property such as `collides` says, if it has one. */
  isSolid: boolean | undefined;
  /** In pixels, as its shapes are. */
  size: Vector2;
  shapes: Figure[];
}

/** Nothing for a number that no tileset has. */
export type FindTile = (gid: number) => Tile | undefined;

const SOLID_PROPERTY =
  /^(is|has)?[ _-]?(collides?|collisions?|collidable|collider|solid|blocked|blocking|wall|obstacle)$/i;

export function saysSolid(properties: Properties = []): boolean | undefined {
  const answers = properties
    .filter(({ name }) => SOLID_PROPERTY.test(name))
    .map(({ value }) => !/^(false|0|no|none|)$/i.test(String((value as string | undefined) ?? '')));
  return answers.length === 0 ? undefined : answers.includes(true);
}

export function openFile(file: SourceFile): MapFile {
  checkText(file);
  return isXml(file.text) ? xmlFile(file) : jsonFile(file);
}

/** The files that a map names, each read once. */
export class NamedFiles {
  private readonly files = new Map<string, MapFile>();

  constructor(private readonly read: ReadInclude) {}

  async open(from: MapFile, entry: string, at: Path): Promise<MapFile> {
    const key = JSON.stringify([from.path, entry]);
    if (!this.files.has(key)) {
      if (this.files.size >= LIMITS.files)
        from.refuse(at, `A map may name ${counted(LIMITS.files)} files.`);
      this.files.set(key, openFile(await readNamed(this.read, from, entry, at)));
    }
    return this.files.get(key)!;
  }
}

function tilesOf(tileset: TiledTileset, grid: Vector2): (id: number) => Tile {
  const size: Vector2 = [tileset.tilewidth || grid[0], tileset.tileheight || grid[1]];
  const plain: Tile = { tileset, className: '', isSolid: undefined, size, shapes: [] };
  const tiles = new Map(
    tileset.tiles.map((tile): [number, Tile] => [
      tile.id,
      {
        tileset,
        className: tile.class || tile.type || '',
        isSolid: saysSolid(tile.properties),
        size: [
          tile.width || tile.imagewidth || size[0],
          tile.height || tile.imageheight || size[1],
        ],
        shapes: (tile.objectgroup?.objects ?? []).flatMap((object) => {
          const figure = figureOf(object);
          return figure ? mapFigure(figure, placing(object)) : [];
        }),
      },
    ]),
  );
  return (id) => tiles.get(id) ?? plain;
}

export async function readTilesets(
  file: MapFile,
  entries: [TilesetEntry, Path][],
  grid: Vector2,
  files: NamedFiles,
): Promise<FindTile> {
  const sets: { first: number; tile: (id: number) => Tile }[] = [];
  for (const [entry, at] of entries) {
    const home = entry.source === undefined ? file : await files.open(file, entry.source, at);
    const [value, path] = home === file ? [entry, at] : [home.value, []];
    const tileset = checked(home, tilesetSchema, value, path);
    if (tileset.tileproperties)
      home.refuse(path, 'JSON from before Tiled 1.2 is not read. Save it with a newer Tiled.');
    sets.push({ first: entry.firstgid, tile: tilesOf(tileset, grid) });
  }
  sets.sort((a, b) => b.first - a.first);
  return (gid) => {
    const set = sets.find(({ first }) => first <= withoutFlips(gid));
    return set?.tile(withoutFlips(gid) - set.first);
  };
}
