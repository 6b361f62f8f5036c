import type { CurveKey } from '../format/definition.js';
import type { Reader } from '../format/reader.js';
import { cubicAt, cubicTurns, type Cubic } from './cubic.js';
import type { CurveKind, CurveShape } from './curve-kind.js';
import { lerp } from './math.js';

const FEW_SPANS = 8;

type Point = Required<Omit<CurveKey, 'id'>>;

function readPoint(fields: Reader): Point {
  fields.allow('id');
  for (const axis of ['x', 'y']) fields.require(axis, `A point needs its ${axis}.`);
  return {
    x: fields.number('x', 0),
    y: fields.number('y', 0),
    in: fields.number('in', 0),
    out: fields.number('out', 0),
    mode: fields.choice('mode', ['linear', 'smooth', 'constant']) ?? 'linear',
  };
}

/** The span between two points, over t from 0 to 1. */
function spanBetween(left: Point, right: Point): CurveShape {
  if (left.mode === 'constant') return { at: () => left.y };
  if (left.mode === 'linear') return { at: (t) => lerp(left.y, right.y, t) };
  const third = (right.x - left.x) / 3;
  const hermite: Cubic = [left.y, left.y + left.out * third, right.y - right.in * third, right.y];
  return { at: (t) => cubicAt(hermite, t), turns: cubicTurns(hermite) };
}

export const points: CurveKind<never> = {
  defaults: {},
  shape(_, fields) {
    const keys = fields.list('keys').map(readPoint);
    keys.sort((a, b) => a.x - b.x);
    const [first] = keys;
    if (!first) {
      fields.report('This curve needs at least one point.', 'keys');
      return { at: () => 0 };
    }
    const spans = keys.slice(1).map((right, index) => {
      const left = keys[index]!;
      return { start: left.x, end: right.x, shape: spanBetween(left, right) };
    });
    const lastY = keys.at(-1)!.y;
    return {
      at(x) {
        if (x < first.x) return first.y;
        // The first span that ends past x. A long curve is halved down to a few.
        let index = 0;
        let past = spans.length;
        while (past - index > FEW_SPANS) {
          const middle = (index + past) >> 1;
          if (x < spans[middle]!.end) past = middle + 1;
          else index = middle + 1;
        }
        for (; index < past; index++) {
          const { start, end, shape } = spans[index]!;
          if (x < end) return shape.at((x - start) / (end - start));
        }
        return lastY;
      },
      turns: [
        ...keys.map(({ x }) => x),
        ...spans.flatMap(({ start, end, shape }) =>
          (shape.turns ?? []).map((t) => lerp(start, end, t)),
        ),
      ],
    };
  },
};
