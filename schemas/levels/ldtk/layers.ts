import type { Path } from '../../../runtime/brain/format/problems.js';
import { describeValue } from '../../../runtime/brain/format/suggest.js';
import { add, scale, type Vector2 } from '../../../runtime/senses/vector.js';
import {
  addCell,
  newPart,
  rectangle,
  type LayerPart,
  type MapObject,
  type TileLayer,
} from '../model/level.js';
import { counted } from '../model/limits.js';
import { checked, type MapFile } from '../model/map-file.js';
import { pointsSchema, type LdtkLayer, type LdtkProject } from './schema.js';

export interface LayerContext {
  file: MapFile;
  at: Path;
  project: LdtkProject;
  /** The pixels that make one unit. */
  unit: number;
}

const ROUTE_FIELD = /patrol|route|path|waypoint/i;

const offsetOf = (layer: LdtkLayer): Vector2 => [layer.__pxTotalOffsetX, layer.__pxTotalOffsetY];

function valueParts(layer: LdtkLayer, { file, at, project }: LayerContext): LayerPart[] {
  const { __identifier: name, __cWid: width, __cHei: height, intGridCsv: values } = layer;
  const refuse = (what: string): never =>
    file.refuse([...at, 'intGridCsv'], `The layer "${name}" ${what}`);
  if (!values) return refuse('is from before LDtk 0.8. Save the project with a newer LDtk.');
  if (values.length !== width * height)
    refuse(
      `has ${counted(values.length)} cells, but ${width} × ${height} needs ${counted(width * height)}.`,
    );
  const defined = project.defs.layers.find(({ identifier }) => identifier === name);
  const parts = new Map<unknown, LayerPart>(
    defined?.intGridValues.map(({ value, identifier }, index) => [
      value ?? index + 1,
      newPart(identifier || `value ${value ?? index + 1}`),
    ]),
  );
  values.forEach((value, index) => {
    if (value === 0) return;
    const [column, row] = [index % width, Math.floor(index / width)];
    if (!Number.isInteger(value))
      refuse(`has ${describeValue(value)} in row ${row + 1}, column ${column + 1}.`);
    if (!parts.has(value)) parts.set(value, newPart(`value ${value as number}`));
    addCell(parts.get(value)!, column, row);
  });
  return [...parts.values()];
}

/** Tiles may be stacked in a cell, and rules may shift one a few pixels or off the edge. */
function tilePart(layer: LdtkLayer): LayerPart {
  const { __cWid: width, __cHei: height, __gridSize: grid } = layer;
  const cells = [...layer.gridTiles, ...layer.autoLayerTiles].flatMap(({ px }) => {
    const [column, row] = [Math.round(px[0] / grid), Math.round(px[1] / grid)];
    return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : [];
  });
  const part = newPart('tiles');
  for (const cell of Uint32Array.from(new Set(cells)).sort())
    addCell(part, cell % width, Math.floor(cell / width));
  return part;
}

export function tileLayerOf(layer: LdtkLayer, context: LayerContext): TileLayer {
  const isIntGrid = layer.__type === 'IntGrid';
  return {
    name: layer.__identifier,
    origin: scale(offsetOf(layer), 1 / context.unit),
    cellSize: layer.__gridSize / context.unit,
    isHidden: !layer.visible,
    isMarked: isIntGrid,
    parts: isIntGrid ? valueParts(layer, context) : [tilePart(layer)],
  };
}

export function entitiesOf(layer: LdtkLayer, { file, at, unit }: LayerContext): MapObject[] {
  const inTiles = (pixel: Vector2): Vector2 => scale(add(pixel, offsetOf(layer)), 1 / unit);
  return layer.entityInstances.map((entity, index) => {
    const { __identifier: kind, __pivot: pivot, px, width, height, fieldInstances } = entity;
    const corner = inTiles([px[0] - pivot[0] * width, px[1] - pivot[1] * height]);
    const size = scale([width, height], 1 / unit);
    const position = add(corner, scale(size, 0.5));
    const field =
      fieldInstances.find(
        ({ __identifier, __type }) =>
          ROUTE_FIELD.test(__identifier) && /^(Array<)?Point>?$/.test(__type),
      ) ?? fieldInstances.find(({ __type }) => __type === 'Array<Point>');
    const fieldAt = [...at, 'entityInstances', index, 'fieldInstances'];
    const points = checked(file, pointsSchema, [field?.__value ?? []].flat(), fieldAt)
      .filter((cell) => cell !== null)
      .map(({ cx, cy }) => inTiles(scale([cx + 0.5, cy + 0.5], layer.__gridSize)));
    const name = fieldInstances.find(({ __identifier }) => /^name$/i.test(__identifier))?.__value;
    return {
      key: entity.iid ?? `${layer.__identifier} ${index}`,
      kind,
      name: typeof name === 'string' ? name.trim() : '',
      layer: layer.__identifier,
      position,
      figures: [rectangle(corner, size)],
      path: points.length > 0 ? { kind: 'line', points: [position, ...points] } : undefined,
      links: fieldInstances
        .flatMap(({ __type, __value }) => (__type.includes('EntityRef') ? __value : []))
        .flatMap((link) => (link as { entityIid?: string } | null)?.entityIid ?? []),
    };
  });
}
