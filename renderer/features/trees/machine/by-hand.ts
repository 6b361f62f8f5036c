/** A diagram with its states where the designer put them. */
import { lerp } from '../../../../runtime/brain/curves/math.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Canvas, Point } from '../../../../schemas/format/editor.js';
import { contains, overlaps, type Box } from '../../../ui/geometry.js';
import { boundsOf, cardBox, centreOf, difference, padded, shifted } from '../layout/geometry.js';
import { TakenSpace } from '../layout/taken-space.js';
import { markId, type Arrow, type Diagram, type PseudoState } from './diagram.js';

/** How far to the side an arrow bends, and at what share of its way. */
interface Bend {
  aside: number;
  along: number;
}

/** In the order of preference. */
const BENDS: Bend[] = [0, 30, -30, 60, -60, 95, -95, 135, -135, 180, -180, 240, -240].flatMap(
  (aside) => [0.5, 0.25, 0.75].map((along) => ({ aside, along })),
);
/** Looking for a clear way costs the arrows times the boxes. */
const MOST_CLEARED = 20_000;
/** A label that hides something is this much worse than a line that passes under a card. */
const HIDING = 10;
const SAMPLES = [0.2, 0.4, 0.6, 0.8];
const LOOP = { halfHeight: 12, reach: 34 };

/** Where the line from a box's centre to a point leaves the box. */
function edgeOf(box: Box, towards: Point): Point {
  const centre = centreOf(box);
  const { x, y } = difference(towards, centre);
  const share = Math.min(1, box.width / 2 / Math.abs(x), box.height / 2 / Math.abs(y));
  return shifted(centre, { x: x * share, y: y * share });
}

const between = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});

/** Its middle point is where the label goes. */
function route(from: Box, to: Box, { aside, along }: Bend, labelWidth: number): Point[] {
  if (from === to) {
    const side = { x: from.x + from.width, y: centreOf(from).y };
    return [
      shifted(side, { x: 0, y: -LOOP.halfHeight }),
      shifted(side, { x: LOOP.reach + labelWidth / 2, y: aside }),
      shifted(side, { x: 0, y: LOOP.halfHeight }),
    ];
  }
  const [start, end] = [edgeOf(from, centreOf(to)), edgeOf(to, centreOf(from))];
  const { x, y } = difference(centreOf(to), centreOf(from));
  const length = Math.hypot(x, y) || 1;
  const middle = shifted(between(start, end, along), {
    x: (-y / length) * aside,
    y: (x / length) * aside,
  });
  return [edgeOf(from, middle), middle, edgeOf(to, middle)];
}

function bent(arrow: Arrow, from: Box, to: Box, bend: Bend): Arrow {
  const { transition } = arrow;
  const points = route(from, to, bend, transition?.box.width ?? 0);
  if (!transition) return { ...arrow, points };
  const box = shifted(transition.box, difference(points[1]!, centreOf(transition.box)));
  return { ...arrow, points, transition: { ...transition, box } };
}

function clutterOf({ points, transition }: Arrow, cards: Box[], labels: Box[]): number {
  const room = transition && padded(transition.box, 2);
  const hidden = room ? [...cards, ...labels].filter((box) => overlaps(room, box)) : [];
  const along = SAMPLES.flatMap((share) =>
    points.slice(1).map((point, index) => between(points[index]!, point, share)),
  );
  const crossed = cards.filter((box) => along.some((point) => contains(box, point)));
  return HIDING * hidden.length + crossed.length;
}

function isPlacedByHand({ states }: Diagram, positions: Canvas['positions']): boolean {
  return [...states.keys()].some((id) => own(positions, id));
}

/** A state that has no position yet, and each mark, stands where it would, or clear below that. */
export function placedByHand(automatic: Diagram, positions: Canvas['positions']): Diagram {
  if (!isPlacedByHand(automatic, positions)) return automatic;
  const usual = new Map([
    ...[...automatic.states].map(([id, corner]): [string, Box] => [id, cardBox(corner)]),
    ...[...automatic.marks].map(([mark, box]): [string, Box] => [markId(mark), box]),
  ]);
  const boxes = new Map<string, Box>();
  for (const id of automatic.states.keys()) {
    const [x, y] = own(positions, id) ?? [];
    if (x !== undefined && y !== undefined) boxes.set(id, cardBox({ x, y }));
  }
  const taken = new TakenSpace('y');
  for (const box of boxes.values()) taken.add(box);
  const movedBy = (id: string): Point => difference(boxes.get(id)!, usual.get(id)!);
  const first = automatic.arrows.find(({ from }) => from === markId('start'))?.to;
  for (const [id, box] of usual) {
    if (boxes.has(id)) continue;
    const wanted = id === markId('start') ? shifted(box, movedBy(first!)) : box;
    boxes.set(id, taken.clearOf(wanted));
    taken.add(boxes.get(id)!);
  }

  // Positions are stored as whole numbers.
  const hasMoved = (id: string): boolean => Math.hypot(movedBy(id).x, movedBy(id).y) > 1;
  const cards = [...boxes.values()];
  const isCleared = automatic.arrows.length * cards.length <= MOST_CLEARED;
  const newcomers = isCleared ? [...boxes].flatMap(([id, box]) => (hasMoved(id) ? box : [])) : [];
  const kept = new Set(
    automatic.arrows.filter(
      (arrow) =>
        !hasMoved(arrow.from) && !hasMoved(arrow.to) && clutterOf(arrow, newcomers, []) === 0,
    ),
  );
  const labels = [...kept].flatMap(({ transition }) => transition?.box ?? []);
  const arrows = automatic.arrows.map((arrow) => {
    if (kept.has(arrow)) return arrow;
    const [from, to] = [boxes.get(arrow.from)!, boxes.get(arrow.to)!];
    let [best, least] = [bent(arrow, from, to, BENDS[0]!), Infinity];
    for (const bend of isCleared ? BENDS : []) {
      const tried = bent(arrow, from, to, bend);
      const clutter = clutterOf(tried, cards, labels);
      if (clutter < least) [best, least] = [tried, clutter];
      if (clutter === 0) break;
    }
    if (best.transition) labels.push(best.transition.box);
    return best;
  });
  return {
    states: new Map([...automatic.states.keys()].map((id) => [id, boxes.get(id)!])),
    marks: new Map(
      [...automatic.marks.keys()].map((mark): [PseudoState, Box] => [
        mark,
        boxes.get(markId(mark))!,
      ]),
    ),
    arrows,
    bounds: boundsOf([...cards, ...labels]),
  };
}
