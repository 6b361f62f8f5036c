/** Small maps, drawn as rows of letters. A dot is an empty cell, # is tile 1 and a digit that tile. */
import { posix } from 'node:path';
import { distanceToShape } from '../../runtime/senses/shapes.js';
import { readLevel } from '../../schemas/levels/read.js';
import { importLevel } from '../../schemas/levels/scene/index.js';

export const TILE = 16;

export const gidsOf = (rows) =>
  rows.flatMap((row) => row.split('').map((cell) => (cell === '#' ? 1 : Number(cell) || 0)));

/** `more` stands inside the map, after its one layer. */
export function tmx(rows, more = '', { tileset = '', data = '' } = {}) {
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" ${size} tilewidth="${TILE}" tileheight="${TILE}" infinite="0">
 ${tileset || `<tileset firstgid="1" name="stone" tilewidth="${TILE}" tileheight="${TILE}"/>`}
 <layer id="1" name="Walls" ${size}>
  ${data || `<data encoding="csv">\n${rows.map((row) => gidsOf([row]).join()).join(',\n')}\n</data>`}
 </layer>
 ${more}
</map>
`;
}

/** A point in the middle of a cell, counted from the upper left. */
export const pointAt = (id, name, [column, row], inside = '') =>
  `<object id="${id}" name="${name}" x="${(column + 0.5) * TILE}" y="${(row + 0.5) * TILE}"><point/>${inside}</object>`;

export function lineThrough(id, name, cells, shape = 'polyline') {
  const points = cells.map((cell) => cell.map((part) => (part + 0.5) * TILE).join()).join(' ');
  return `<object id="${id}" name="${name}" x="0" y="0"><${shape} points="${points}"/></object>`;
}

export const objectLayer = (name, ...objects) =>
  `<objectgroup name="${name}">${objects.join('\n')}</objectgroup>`;

/** Reads the first of `files`, which are texts or JSON by their paths. */
export function read(files, level?) {
  const textAt = (path) =>
    typeof files[path] === 'string' ? files[path] : JSON.stringify(files[path], null, 1);
  const [first] = Object.keys(files);
  return readLevel(
    { path: first, text: textAt(first) },
    async (entry, from) => {
      const path = posix.join(posix.dirname(from), entry);
      if (!(path in files)) throw new Error(`Cannot read ${entry}.`);
      return { path, text: textAt(path) };
    },
    typeof level === 'string' ? { level } : level,
  );
}

/** Imports a map into the scene `s` of a project. */
export async function imported(map, { level, project = {}, ...choices } = {}) {
  const files = typeof map === 'string' ? { 'map.tmx': map } : map;
  return importLevel(project, 's', await read(files, level), { file: 'map.tmx', ...choices });
}

export const wallsAt = ({ walls = [] }, point) =>
  walls.filter((wall) => distanceToShape(wall, point) === 0);

/** A scene as rows, with # where a cell's middle is in a wall. */
export function rowsOf(scene) {
  const { from, to } = scene.bounds;
  return Array.from({ length: to[1] - from[1] }, (_, row) =>
    Array.from({ length: to[0] - from[0] }, (__, column) =>
      wallsAt(scene, [from[0] + column + 0.5, to[1] - row - 0.5]).length > 0 ? '#' : '.',
    ).join(''),
  );
}
