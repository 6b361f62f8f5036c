/** The plain layout of a machine that is too large to untangle: states in rows, and straight arrows. */
import type { EdgeLabel, Graph, GraphLabel, NodeLabel } from '@dagrejs/dagre';
import { lerp } from '../../../../runtime/brain/curves/math.js';
import type { Point } from '../../../../schemas/format/editor.js';
import { NODE_HEIGHT, NODE_WIDTH } from '../layout/geometry.js';

/** Leaves room for an arrow's label between two neighbours. */
const GAP = { x: 240, y: 110 };

/** Where the line from a box's centre to a point leaves the box. */
function edgeOf({ x = 0, y = 0, width, height }: NodeLabel, towards: NodeLabel): Point {
  const [across, down] = [towards.x! - x, towards.y! - y];
  const share = Math.min(width / 2 / Math.abs(across), height / 2 / Math.abs(down));
  return { x: x + across * share, y: y + down * share };
}

function routeBetween(from: NodeLabel, to: NodeLabel): Point[] {
  if (from === to) {
    const [x, y] = [from.x!, from.y! + from.height / 2];
    return [
      { x: x - 30, y },
      { x, y: y + GAP.y / 3 },
      { x: x + 30, y },
    ];
  }
  const [start, end] = [edgeOf(from, to), edgeOf(to, from)];
  return [start, { x: lerp(start.x, end.x, 0.5), y: lerp(start.y, end.y, 0.5) }, end];
}

/** Fills in what Dagre's `layout` would. The marks get a row of their own, above the states. */
export function layOutInRows(
  graph: Graph<GraphLabel, NodeLabel, EdgeLabel>,
  states: string[],
  marks: string[],
): void {
  const columns = Math.ceil(Math.sqrt(states.length / 2));
  const place = (key: string, column: number, row: number): void =>
    void Object.assign(graph.node(key), {
      x: column * (NODE_WIDTH + GAP.x),
      y: row * (NODE_HEIGHT + GAP.y),
    });
  marks.forEach((key, index) => place(key, index, 0));
  states.forEach((key, index) => place(key, index % columns, 1 + Math.floor(index / columns)));
  for (const edge of graph.edges()) {
    const points = routeBetween(graph.node(edge.v), graph.node(edge.w));
    Object.assign(graph.edge(edge), { points, ...points[1] });
  }
}
