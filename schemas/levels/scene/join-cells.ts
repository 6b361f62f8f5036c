/** Covers solid cells with few boxes. */
import type { Vector2 } from '../../../runtime/senses/vector.js';
import { areaAround, cornersOfPart, type Area, type LayerPart } from '../model/level.js';

/** Takes the first cell that is left, widens it and then deepens it. It gives up past `most`. */
function cover(solid: Uint8Array, size: Vector2, strides: Vector2, most: number): Area[] {
  const left = solid.slice();
  const boxes: Area[] = [];
  const cell = (u: number, v: number): number => u * strides[0] + v * strides[1];
  const isFull = (from: number, to: number, v: number): boolean => {
    for (let u = from; u < to; u++) if (!left[cell(u, v)]) return false;
    return true;
  };
  for (let v = 0; v < size[1] && boxes.length <= most; v++)
    for (let u = 0; u < size[0]; u++) {
      if (!left[cell(u, v)]) continue;
      let [end, depth] = [u + 1, v + 1];
      while (end < size[0] && left[cell(end, v)]) end++;
      while (depth < size[1] && isFull(u, end, depth)) depth++;
      for (let row = v; row < depth; row++)
        for (let column = u; column < end; column++) left[cell(column, row)] = 0;
      boxes.push({ low: [u, v], high: [end, depth] });
    }
  return boxes;
}

/** In cells. The boxes do not overlap. If they are more than `most`, some are missing. */
export function joinCells(parts: LayerPart[], most: number): Area[] {
  const area = areaAround(
    parts.flatMap((part) => Object.values(areaAround(cornersOfPart(part)) ?? {}) as Vector2[]),
  );
  if (!area) return [];
  const [left, top] = area.low;
  const [width, height] = [area.high[0] - left, area.high[1] - top];
  const solid = new Uint8Array(width * height);
  for (const { runs } of parts)
    for (let at = 0; at < runs.length; at += 3) {
      const start = (runs[at]! - top) * width - left;
      solid.fill(1, start + runs[at + 1]!, start + runs[at + 2]!);
    }
  const byRows = cover(solid, [width, height], [1, width], most);
  const byColumns = cover(solid, [height, width], [width, 1], most);
  const isByRows = byRows.length <= byColumns.length;
  const back = ([u, v]: Vector2): Vector2 => (isByRows ? [left + u, top + v] : [left + v, top + u]);
  return (isByRows ? byRows : byColumns).map(({ low, high }) => ({
    low: back(low),
    high: back(high),
  }));
}
