/** Reads one level of an LDtk project, or a level's own file. */
import type { Path } from '../../../runtime/brain/format/problems.js';
import { listOf, unknownName } from '../../../runtime/brain/format/suggest.js';
import type { LevelSource } from '../../../runtime/design-time/sandbox/format/level-source.js';
import { checkText, type ReadInclude } from '../../import/common/source.js';
import type { Level } from '../model/level.js';
import { LIMITS, TOO_MANY_CELLS, TOO_MANY_OBJECTS, TOO_WIDE } from '../model/limits.js';
import { checked, jsonFile, readNamed, type MapFile } from '../model/map-file.js';
import { entitiesOf, tileLayerOf, type LayerContext } from './layers.js';
import { levelSchema, projectSchema, type LdtkLayer, type LdtkProject } from './schema.js';

/** By its id if that is still there, or else its name. With neither, the first. */
export type WantedLevel = Pick<LevelSource, 'level' | 'levelId'>;

export class UnknownLevel extends Error {}

interface Listed {
  name: string;
  level: LdtkProject['levels'][number];
  at: Path;
}

function listLevels({ levels, worlds }: LdtkProject): Listed[] {
  const listed = (all: typeof levels, prefix: string, at: Path): Listed[] =>
    all.map((level, index) => ({
      name: prefix + level.identifier,
      level,
      at: [...at, 'levels', index],
    }));
  return [
    ...listed(levels, '', []),
    ...worlds.flatMap((world, index) =>
      listed(world.levels, worlds.length > 1 ? `${world.identifier}/` : '', ['worlds', index]),
    ),
  ];
}

function findLevel(all: Listed[], wanted: string): Listed {
  const found = all.filter(({ name, level }) => name === wanted || level.identifier === wanted);
  if (found.length === 1) return found[0]!;
  const names = (found.length > 0 ? found : all).map(({ name }) => name);
  throw new UnknownLevel(
    found.length > 0
      ? `Several levels are named "${wanted}": ${listOf(names)}.`
      : `${unknownName('level', wanted, names)} The levels are ${listOf(names)}.`,
  );
}

/** Layers may have grids of their own. The one most likely to be solid gives the unit. */
function unitOf(layers: LdtkLayer[], { defaultGridSize }: LdtkProject): number {
  const gridsOf = (type: string): number[] =>
    layers.flatMap(({ __type, __gridSize }) => (__type === type ? __gridSize : []));
  const grids = ['IntGrid', 'Tiles', 'AutoLayer', 'Entities']
    .map(gridsOf)
    .find(({ length }) => length > 0);
  return grids?.find((grid) => grid === defaultGridSize) ?? grids?.[0] ?? defaultGridSize ?? 16;
}

function readOne(file: MapFile, value: unknown, at: Path, project: LdtkProject): Level {
  const { pxWid, pxHei, layerInstances } = checked(file, levelSchema, value, at);
  const unit = unitOf(layerInstances, project);
  const [width, height] = [Math.ceil(pxWid / unit), Math.ceil(pxHei / unit)];
  if (width * height > LIMITS.cells) file.refuse([...at, 'pxWid'], TOO_WIDE);
  const level: Level = {
    levels: [],
    area: { low: [0, 0], high: [width, height] },
    layers: [],
    objects: [],
  };
  let cells = 0;
  layerInstances.forEach((layer, index) => {
    const context: LayerContext = { file, at: [...at, 'layerInstances', index], project, unit };
    if (layer.__type === 'Entities') {
      if (level.objects.length + layer.entityInstances.length > LIMITS.objects)
        file.refuse(context.at, TOO_MANY_OBJECTS);
      level.objects.push(...entitiesOf(layer, context));
      return;
    }
    if ((cells += layer.__cWid * layer.__cHei) > LIMITS.layerCells)
      file.refuse(context.at, TOO_MANY_CELLS);
    level.layers.push(tileLayerOf(layer, context));
  });
  return level;
}

export function readLdtkLevel(file: MapFile): Level {
  return readOne(file, file.value, [], projectSchema.parse({}));
}

export async function readLdtk(
  file: MapFile,
  read: ReadInclude,
  wanted: WantedLevel,
): Promise<Level> {
  const project = checked(file, projectSchema);
  const all = listLevels(project);
  if (all.length === 0) file.refuse(['levels'], 'This LDtk project has no levels.');
  const { name, level, at } =
    all.find((each) => wanted.levelId !== undefined && each.level.iid === wanted.levelId) ??
    (wanted.level === undefined ? all[0]! : findLevel(all, wanted.level));
  const names = { name, id: level.iid, levels: all.map((each) => each.name) };
  if (level.layerInstances || !level.externalRelPath)
    return { ...readOne(file, level, at, project), ...names };
  const source = await readNamed(read, file, level.externalRelPath, [...at, 'externalRelPath']);
  checkText(source);
  const own = jsonFile(source);
  return { ...readOne(own, own.value, [], project), ...names };
}
