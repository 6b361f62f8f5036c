/** Where everything on a tree's canvas stands. Nodes never overlap, and siblings keep their order. */
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Direction, Point } from '../../../../schemas/format/editor.js';
import type { Project } from '../../../../schemas/format/project.js';
import { canvasOf } from '../../../core/edits/canvas.js';
import { contains, type Box } from '../../../ui/geometry.js';
import { wrapText } from '../../../ui/wrap-text.js';
import { cornersByHand } from './by-hand.js';
import { AXES, boundsOf, boundsOfCards, cardBox, difference, padded, shifted } from './geometry.js';
import { TakenSpace } from './taken-space.js';
import { tidyCorners } from './tidy.js';
import { FRAME_PADDING, FRAME_TITLE_HEIGHT, VisibleTree } from './visible-tree.js';

export const NOTE = { width: 180, padding: 9, lineHeight: 16, lineLength: 24 };

export interface CommentBox extends Box {
  id: string;
  text: string;
}

export interface TreeLayout {
  tree: string;
  direction: Direction;
  isByHand: boolean;
  /** The top left corner of each node that shows, by id. */
  cards: Map<string, Point>;
  /** Outer ones first. A frame whose branches are not neighbours has a box for each group. */
  frames: CommentBox[];
  notes: CommentBox[];
  bounds: Box;
}

function frameBoxes(
  top: NodeDefinition,
  outline: VisibleTree,
  corners: Map<string, Point>,
): CommentBox[] {
  const frames: CommentBox[] = [];
  const boxesOf = (siblings: NodeDefinition[]): Box[] =>
    outline.runsOf(siblings).map(({ nodes, frame }) => {
      const inner = boundsOf(
        nodes.flatMap((node) => [
          cardBox(corners.get(node.id!)!),
          ...boxesOf(outline.childrenOf(node)),
        ]),
      );
      if (!frame) return inner;
      const box = padded(inner, FRAME_PADDING, FRAME_TITLE_HEIGHT);
      frames.push({ ...box, id: frame.id, text: frame.text ?? '' });
      return box;
    });
  boxesOf([top]);
  return frames.reverse();
}

export function layOut(
  project: Project,
  tree: string,
  folded: ReadonlySet<string> = new Set(),
): TreeLayout {
  const { direction = 'down', offsets, ...comments } = canvasOf(project, tree);
  const outline = new VisibleTree(comments.frames, folded);
  const root = own(project.trees, tree)?.root;
  const branches = [
    ...(root ? [{ x: 0, y: 0, node: root }] : []),
    ...(own(project.editor?.parked, tree) ?? []),
  ];

  let cards = new Map<string, Point>();
  let frames: CommentBox[] = [];
  const extents: Box[] = [];
  const taken = new TakenSpace(AXES[direction].across);
  for (const [index, branch] of branches.entries()) {
    const corners = offsets
      ? cornersByHand(branch.node, outline, direction, offsets)
      : tidyCorners(branch.node, outline, direction);
    const framed = comments.frames ? frameBoxes(branch.node, outline, corners) : [];
    const bounds = boundsOf([boundsOfCards(corners.values()), ...framed]);
    const by = difference(taken.clearOf(shifted(bounds, branch)), bounds);
    if (by.x !== 0 || by.y !== 0)
      for (const each of [...corners.values(), ...framed]) Object.assign(each, shifted(each, by));
    if (index === 0) cards = corners;
    else for (const [id, corner] of corners) cards.set(id, corner);
    frames = [...frames, ...framed];
    extents.push(shifted(bounds, by));
    const isLast = index === branches.length - 1 && !comments.notes;
    if (!isLast)
      for (const box of [...[...corners.values()].map(cardBox), ...framed]) taken.add(box);
  }

  const notes = (comments.notes ?? []).map(({ id, x, y, text = '' }): CommentBox => {
    const height = wrapText(text, NOTE.lineLength).length * NOTE.lineHeight + 2 * NOTE.padding;
    const box = taken.clearOf({ x, y, width: NOTE.width, height });
    taken.add(box);
    return { ...box, id, text };
  });
  return {
    tree,
    direction,
    isByHand: offsets !== undefined,
    cards,
    frames,
    notes,
    bounds: boundsOf([...extents, ...notes]),
  };
}

/** A place beside everything. A branch that is wider than its top slides on by itself. */
export function freeSpot({ bounds, direction }: TreeLayout): Point {
  const gap = 40;
  return direction === 'down'
    ? { x: bounds.x + bounds.width + gap, y: 0 }
    : { x: 0, y: bounds.y + bounds.height + gap };
}

export function cardAt(
  { cards }: TreeLayout,
  point: Point,
  isExcluded?: (id: string) => boolean,
): string | undefined {
  for (const [id, corner] of cards)
    if (contains(cardBox(corner), point) && !isExcluded?.(id)) return id;
  return undefined;
}
