/** A state machine laid out as a diagram. */
import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import { isLeftOut } from '../../../../runtime/brain/compile/disabled.js';
import type { Point } from '../../../../schemas/format/editor.js';
import type { NodePlace } from '../../../../schemas/format/node-places.js';
import type { Derived } from '../../../core/document/derived.js';
import { humanize } from '../../../core/edits/names.js';
import type { Machine } from '../../../core/edits/states.js';
import { nodeSummary } from '../../../core/wording/nodes.js';
import { describeTrigger } from '../../../core/wording/transitions.js';
import type { Box } from '../../../ui/geometry.js';
import { shortened } from '../../../ui/wrap-text.js';
import { boundsOf, NODE_HEIGHT, NODE_WIDTH } from '../layout/geometry.js';
import { cardModel, type CardModel } from '../view/card-model.js';
import { layOutInRows } from './grid.js';

const LABEL = { height: 20, characterWidth: 6.2, padding: 30, length: 30 };
/** Dagre's time grows far faster than the machine, and is seconds at this size. */
const MOST_UNTANGLED = { states: 150, arrows: 300 };
const MARK = { width: 84, height: 26 };

/** What stands in a diagram besides its states. */
export const MARKS = { start: 'Start', any: 'Any state', success: 'Succeed', failure: 'Fail' };
export type PseudoState = keyof typeof MARKS;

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
  marks: Map<PseudoState, Box>;
  arrows: Arrow[];
  bounds: Box;
}

export const markId = (mark: PseudoState): string => `mark ${mark}`;

/** A state's card is named after the state, and says what it runs. */
export function stateModel(place: NodePlace, derived: Derived): CardModel {
  const card = cardModel(place, derived, true);
  const title = humanize(place.node.case ?? 'unnamed');
  const summary = card.title === title ? nodeSummary(place.node) : card.title;
  return { ...card, title, summary, order: undefined };
}

export function layOutDiagram({ children = [], transitions = [] }: Machine): Diagram {
  // Dagre keeps its nodes in plain objects, so they go by number and never by a designer's id.
  const ids = [
    ...children.map(({ id }) => id!),
    ...(Object.keys(MARKS) as PseudoState[]).map(markId),
  ];
  const serials = new Map(ids.map((id, serial) => [id, serial]));
  const keyOf = (id: string): string => `n${serials.get(id)}`;
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 22, edgesep: 12, ranksep: 44 });
  for (const { id } of children)
    graph.setNode(keyOf(id!), { width: NODE_WIDTH, height: NODE_HEIGHT });

  // Backwards, so that the first of two states of one name has it.
  const idsByName = new Map(children.toReversed().map((child) => [child.case, child.id]));
  const stateId = (name: string | undefined): string | undefined =>
    name === undefined ? undefined : idsByName.get(name);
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
  const first = children.find((child) => !isLeftOut(child))?.id;
  const all = [
    ...(first === undefined ? [] : [{ from: markId('start'), to: first, index: -1, text: '' }]),
    ...links,
  ];
  // "Any state" always shows, since a transition is drawn from it.
  const marks = (Object.keys(MARKS) as PseudoState[]).filter(
    (mark) =>
      (mark === 'any' && children.length > 0) ||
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
  if (children.length > MOST_UNTANGLED.states || all.length > MOST_UNTANGLED.arrows) {
    const states = children.map(({ id }) => keyOf(id!));
    layOutInRows(graph, states, marks.map(markId).map(keyOf));
  } else if (graph.nodeCount() > 0) layout(graph);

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
