/** Finds each label of one picture a place where it covers nothing. All is in pixels. */
import { clamp } from '../../../../runtime/brain/curves/math.js';
import {
  add,
  angleOf,
  atAngle,
  scale,
  subtract,
  toRadians,
  type Vector2,
} from '../../../../runtime/senses/vector.js';
import type { Size } from '../../../ui/use-size.js';

export interface Box extends Size {
  centre: Vector2;
}

export interface LabelRequest extends Size {
  /** The same in every picture. */
  id: string;
  anchor: Vector2;
  /** From the anchor to the label's edge. */
  gap: number;
  /** The side that it would rather be on. */
  way: Vector2;
  /** How much further out than `gap` it may stand. */
  leeway?: number;
}

/** From where a label belongs: pixels further out, and radians round its anchor. */
interface Try {
  further: number;
  turn: number;
}

/** By id. */
export type LabelOffsets = Map<string, Try>;

const TURNS = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180].map(toRadians);
const FURTHER = [0, 14, 28, 44, 62, 84, 108];
/** The nearest to where it belongs is first. */
const TRIES = FURTHER.flatMap((further) => TURNS.map((turn) => ({ further, turn }))).sort(
  (a, b) => a.further - b.further + 10 * (Math.abs(a.turn) - Math.abs(b.turn)),
);
const HOME = TRIES[0];
const SPACING = 1;
/** A label that was moved aside moves back only to this much room, or it would flicker. */
const ROOM_TO_MOVE = 3;
const CELL = 48;

function overlap(a: Box, b: Box, margin: number): boolean {
  const [dx, dy] = subtract(a.centre, b.centre);
  return (
    Math.abs(dx) < (a.width + b.width) / 2 + margin &&
    Math.abs(dy) < (a.height + b.height) / 2 + margin
  );
}

/** Puts a label just clear of a square of `gap` round its anchor. */
function offsetTowards({ width, height }: Size, gap: number, angle: number): Vector2 {
  const way = atAngle(angle);
  const reach = (side: number, part: number): number =>
    Math.max(side / 2 + gap, 1e-9) / Math.abs(part);
  return scale(way, Math.min(reach(width, way[0]), reach(height, way[1])));
}

export class LabelLayout {
  /** Of the labels that are not where they belong. */
  readonly movedAside: LabelOffsets = new Map();
  private readonly cells = new Map<number, Box[]>();

  /** `before` is what the last picture moved aside. */
  constructor(
    private readonly size: Size,
    private readonly before: LabelOffsets = new Map(),
  ) {}

  reserve(box: Box): void {
    for (const cell of this.cellsUnder(box, 0)) {
      if (!this.cells.has(cell)) this.cells.set(cell, []);
      this.cells.get(cell)!.push(box);
    }
  }

  /** Nothing if its anchor is out of view, or there is no room near it. */
  place({ id, anchor, gap, way, width, height, leeway = Infinity }: LabelRequest): Box | undefined {
    const { size } = this;
    const [x, y] = anchor;
    if (x < 0 || y < 0 || x > size.width || y > size.height) return undefined;
    const boxAt = ({ further, turn }: Try): Box => {
      const offset = offsetTowards({ width, height }, gap + further, angleOf(way) + turn);
      const [left, top] = add(anchor, offset);
      const centre: Vector2 = [
        clamp(left, width / 2, size.width - width / 2),
        clamp(top, height / 2, size.height - height / 2),
      ];
      return { centre, width, height };
    };
    const last = this.before.get(id);
    const kept = last && last.further <= leeway && this.isFree(boxAt(last)) ? last : undefined;
    const isGood = (each: Try): boolean =>
      kept
        ? (each === HOME || each.further < kept.further) && this.isFree(boxAt(each), ROOM_TO_MOVE)
        : this.isFree(boxAt(each));
    const found = TRIES.find((each) => each.further <= leeway && isGood(each)) ?? kept;
    if (!found) return undefined;
    if (found !== HOME) this.movedAside.set(id, found);
    const box = boxAt(found);
    this.reserve(box);
    return box;
  }

  private isFree(box: Box, margin = SPACING): boolean {
    return this.cellsUnder(box, margin).every(
      (cell) => !this.cells.get(cell)?.some((other) => overlap(box, other, margin)),
    );
  }

  /** Only those in view. */
  private cellsUnder({ centre: [x, y], width, height }: Box, margin: number): number[] {
    const span = (middle: number, side: number, most: number): Vector2 => [
      Math.floor(Math.max(middle - side / 2 - margin, 0) / CELL),
      Math.floor(Math.min(middle + side / 2 + margin, most) / CELL),
    ];
    const [left, right] = span(x, width, this.size.width);
    const [top, bottom] = span(y, height, this.size.height);
    const columns = Math.floor(this.size.width / CELL) + 1;
    const cells: number[] = [];
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) cells.push(row * columns + column);
    return cells;
  }
}
