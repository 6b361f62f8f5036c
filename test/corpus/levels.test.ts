/** Each sample is read here with patterns of its own, and none of the readers' code. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readMapFile } from '../../app/files/maps.js';
import { distanceToShape } from '../../runtime/senses/shapes.js';
import { distance } from '../../runtime/senses/vector.js';
import { readLevel } from '../../schemas/levels/read.js';
import { importLevel } from '../../schemas/levels/scene/index.js';
import { rowsOf, wallsAt } from '../support/maps.js';
import { watch, worldWith } from '../support/scenes.js';

const pathOf = (name) => resolve(import.meta.dirname, '../../../shared/samples', name);
const textOf = (name) => readFileSync(pathOf(name), 'utf8');
const inRows = (cells, width) => cells.join('').match(new RegExp(`.{${width}}`, 'g'));

/** A ? is a cell whose only tiles have shapes, and so fill a part of it. */
function tiledRows(layers, shaped, width) {
  const cellAt = (index) => {
    const ids = layers.map((gids) => (gids[index] % 2 ** 28) - 1).filter((id) => id >= 0);
    return ids.length === 0 ? '.' : ids.every((id) => shaped.includes(id)) ? '?' : '#';
  };
  return inRows(
    layers[0].map((_, index) => cellAt(index)),
    width,
  );
}

function fromTmx(name) {
  const text = textOf(name);
  const layers = [...text.matchAll(/name="(?:Ground|Lava)".*?csv">(.*?)</gs)];
  const tiles = [...text.matchAll(/<tile id="(\d+)".*?<\/tile>/gs)];
  return tiledRows(
    layers.map(([, csv]) => csv.split(',').map(Number)),
    tiles.filter(([tile]) => tile.includes('<object ')).map(([, id]) => Number(id)),
    /<map .*? width="(\d+)"/.exec(text)[1],
  );
}

function fromTiledJson(name) {
  const { layers, tilesets, width } = JSON.parse(textOf(name));
  return tiledRows(
    layers.filter((layer) => /^(Ground|Lava)$/.test(layer.name)).map(({ data }) => data),
    tilesets[0].tiles.filter(({ objectgroup }) => objectgroup?.objects.length).map(({ id }) => id),
    width,
  );
}

function fromLdtk(name) {
  const json = JSON.parse(textOf(name));
  const grid = (json.levels?.[0] ?? json).layerInstances.find(({ __type }) => __type === 'IntGrid');
  return inRows(
    grid.intGridCsv.map((value) => (value ? '#' : '.')),
    grid.__cWid,
  );
}

/** Each with two places that walls stand between. */
const SAMPLES = [
  ['tiled/level.tmx', undefined, fromTmx, [1.5, 7.5], [40.5, 5.5]],
  ['tiled/simple-map-collision-mapped.tmx', undefined, fromTmx, [6.5, 4.5], [18.5, 4.5]],
  ['tiled/simple-map-collision-mapped.json', undefined, fromTiledJson, [6.5, 4.5], [18.5, 4.5]],
  ['ldtk/Entities.ldtk', undefined, fromLdtk, [4.5, 6.5], [5.5, 14.5]],
  ...[0, 1, 2].map((index) => [
    'ldtk/SeparateLevelFiles.ldtk',
    `World_Level_${index}`,
    () => fromLdtk(`ldtk/SeparateLevelFiles/World_Level_${index}.ldtkl`),
    [0.5, 7.5],
    [14.5, 7.5],
  ]),
];

describe.each(SAMPLES)('%s %s', (name, level, expectedRows, start, goal) => {
  async function sceneOf(view?) {
    const read = await readLevel({ path: pathOf(name), text: textOf(name) }, readMapFile, {
      level,
    });
    return importLevel({}, 's', read, { file: name, view }).scene;
  }

  test('has walls that equal its solid tiles', async () => {
    const [scene, expected] = [await sceneOf(), expectedRows(name)];
    const PARTS = [0.1, 0.3, 0.5, 0.7, 0.9];
    const solidity = (column, row) => {
      const hits = PARTS.flatMap((x) =>
        PARTS.filter((y) => wallsAt(scene, [column + x, expected.length - row - y]).length > 0),
      ).length;
      // A thin shape may slip between the points, but still comes near the cell's middle.
      const middle = [column + 0.5, expected.length - row - 0.5];
      const isTouched =
        hits > 0 || scene.walls.some((wall) => distanceToShape(wall, middle) < 0.25);
      if (expected[row][column] === '?' && isTouched) return '?';
      return { 0: '.', [PARTS.length ** 2]: '#' }[hits] ?? '?';
    };
    expect(
      rowsOf(scene).map((cells, row) => cells.replace(/./g, (_, column) => solidity(column, row))),
    ).toEqual(expected);
  });

  test('lets an NPC find its way across', async () => {
    const { walls, bounds } = await sceneOf();
    const places = [{ tag: 'goal', position: goal }];
    const world = worldWith(
      { behaviour: 'goTo', tag: 'goal' },
      { walls, bounds, places, npc: { position: start } },
    );
    const way = watch(world, 400, (npc) => npc.position);
    expect(distance(way[0], start)).toBeLessThan(0.5);
    expect(way.filter((point) => wallsAt({ walls }, point).length > 0)).toEqual([]);
    expect(distance(way.at(-1), goal)).toBeLessThan(0.5);
  });

  test.each(['topDown', 'side'])('plays in the view %s with nobody in a wall', async (view) => {
    const scene = await sceneOf(view);
    const world = worldWith({ behaviour: 'patrol' }, scene);
    const places = watch(world, 300, () => world.npcs.map((npc) => npc.position)).flat();
    expect(places.length).toBeGreaterThan(0);
    expect(places.filter((point) => wallsAt(scene, point).length > 0)).toEqual([]);
  });
});
