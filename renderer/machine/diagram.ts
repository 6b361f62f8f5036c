/** A state machine laid out as a diagram. */
import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import type { TransitionDefinition } from '../../runtime/brain/definition.js';
import { lerp } from '../../runtime/brain/math.js';
import type { Point } from '../../schemas/format/editor.js';
import type { NodePlace } from '../../schemas/node-places.js';
import type { Derived } from '../document/derived.js';
import type { Machine } from '../document/edits/states.js';
import { humanize } from '../document/names.js';
import { cardModel, type CardModel } from '../tree/canvas/card-model.js';
import { boundsOf, NODE_HEIGHT, NODE_WIDTH, type Box } from '../tree/layout/geometry.js';
import { nodeSummary, readable } from '../tree/node-wording.js';
import { shortened } from '../ui/wrap-text.js';

const LABEL = { height: 20, characterWidth: 6.2, padding: 30, length: 30 };
const MARK = { width: 84, height: 26 };

/** What stands in a diagram besides its states. */
export const MARKS = { start: 'Start', any: 'Any state', success: 'Succeed', failure: 'Fail' };
export type Mark = keyof typeof MARKS;

export interface Arrow {
  from: string;
  to: string;
  points: Point[];
  /** Missing on the arrow from the start. */
  transition?: { index: number; text: string; box: Box };
}

export interface Diagram {
  /** The corner of each state, by its node's id. */
  states: Map<string, Point>;
  marks: Map<Mark, Box>;
  arrows: Arrow[];
  bounds: Box;
}

export const markId = (mark: Mark): string => `mark ${mark}`;

export function describeTrigger({ when, after, on }: TransitionDefinition): string {
  const parts = [on && `on ${on}`, after && `after ${after} s`, when && readable(when)];
  return parts.filter(Boolean).join(', ') || 'at once';
}

export function describeRoute({ from = '*', to, result }: TransitionDefinition): string {
  return `${from === '*' ? 'any' : [from].flat().join(', ')} → ${to ?? result ?? 'nowhere'}`;
}

/** A state's card is named after the state, and says what it runs. */
export function stateModel(place: NodePlace, derived: Derived): CardModel {
  const card = cardModel(place, derived, true);
  const title = humanize(place.node.case ?? 'unnamed');
  const summary = card.title === title ? nodeSummary(place.node) : card.title;
  return { ...card, title, summary, order: undefined };
}

export function layOutDiagram({ children = [], transitions = [] }: Machine): Diagram {
  // Dagre keeps its nodes in plain objects, so they go by number and never by a designer's id.
  const ids = [...children.map(({ id }) => id!), ...(Object.keys(MARKS) as Mark[]).map(markId)];
  const keyOf = (id: string): string => `n${ids.indexOf(id)}`;
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 22, edgesep: 12, ranksep: 44 });
  for (const { id } of children)
    graph.setNode(keyOf(id!), { width: NODE_WIDTH, height: NODE_HEIGHT });

  const stateId = (name: string | undefined): string | undefined =>
    children.find((child) => name !== undefined && child.case === name)?.id;
  const links = transitions.flatMap((transition, index) => {
    const { from = '*', to, result } = transition;
    const target = to === undefined ? result && markId(result) : stateId(to);
    const sources =
      from === '*' ? [markId('any')] : [from].flat().flatMap((name) => stateId(name) ?? []);
    const text = shortened(describeTrigger(transition), LABEL.length);
    return target === undefined
      ? []
      : sources.map((source) => ({ from: source, to: target, index, text }));
  });
  const first = children[0]?.id;
  const all = [
    ...(first === undefined ? [] : [{ from: markId('start'), to: first, index: -1, text: '' }]),
    ...links,
  ];
  // "Any state" always shows, since a transition is drawn from it.
  const marks = (Object.keys(MARKS) as Mark[]).filter(
    (mark) =>
      (mark === 'any' && first !== undefined) ||
      all.some(({ from, to }) => [from, to].includes(markId(mark))),
  );
  for (const mark of marks) graph.setNode(keyOf(markId(mark)), { ...MARK });

  const labels = all.map(({ from, to, text }, serial) => {
    const label: EdgeLabel = text
      ? {
          width: text.length * LABEL.characterWidth + LABEL.padding,
          height: LABEL.height,
          labelpos: 'c',
        }
      : {};
    graph.setEdge(keyOf(from), keyOf(to), label, `e${serial}`);
    return label;
  });
  if (graph.nodeCount() > 0) layout(graph);

  const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box => ({
    x: x - width / 2,
    y: y - height / 2,
    width,
    height,
  });
  const nodeBox = (id: string): Box => boxOf(graph.node(keyOf(id)));
  const arrows = all.map(({ from, to, index, text }, serial): Arrow => {
    const label = labels[serial]!;
    return {
      from,
      to,
      points: label.points ?? [],
      ...(text && { transition: { index, text, box: boxOf(label) } }),
    };
  });
  const boxes = [
    ...graph.nodes().map((key) => boxOf(graph.node(key))),
    ...arrows.flatMap(({ transition }) => transition?.box ?? []),
  ];
  return {
    states: new Map(children.map(({ id }) => [id!, nodeBox(id!)])),
    marks: new Map(marks.map((mark) => [mark, nodeBox(markId(mark))])),
    arrows,
    bounds: boundsOf(boxes),
  };
}

const CORNER_CUT = 0.4;

/** A line through an arrow's points with its corners rounded, and its head. */
export function arrowPaths(points: Point[]): { line: string; head: string } {
  const at = ({ x, y }: Point): string => `${x} ${y}`;
  const towards = (from: Point, to: Point): Point => ({
    x: lerp(from.x, to.x, CORNER_CUT),
    y: lerp(from.y, to.y, CORNER_CUT),
  });
  const [start, end, beforeEnd] = [points[0]!, points.at(-1)!, points.at(-2)!];
  const bends = points
    .slice(1, -1)
    .map(
      (point, index) =>
        `L${at(towards(point, points[index]!))}Q${at(point)} ${at(towards(point, points[index + 2]!))}`,
    );
  const angle = Math.atan2(beforeEnd.y - end.y, beforeEnd.x - end.x);
  const barb = (turn: number): string =>
    at({ x: end.x + 9 * Math.cos(angle + turn), y: end.y + 9 * Math.sin(angle + turn) });
  return {
    line: `M${at(start)}${bends.join('')}L${at(end)}`,
    head: `M${at(end)}L${barb(0.42)}L${barb(-0.42)}z`,
  };
}
