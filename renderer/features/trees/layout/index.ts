/** Where everything on a tree's canvas stands. Nodes never overlap, and siblings keep their order. */
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Direction, Point } from '../../../../schemas/format/editor.js';
import type { Project } from '../../../../schemas/format/project.js';
import { canvasOf } from '../../../core/edits/canvas.js';
import { contains, type Box } from '../../../ui/geometry.js';
import { wrapText } from '../../../ui/wrap-text.js';
import { cornersByHand } from './by-hand.js';
import { AXES, boundsOf, cardBox, clearOf, difference, padded, shifted } from './geometry.js';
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
      frames.unshift({ ...box, id: frame.id, text: frame.text ?? '' });
      return box;
    });
  boxesOf([top]);
  return frames;
}

export function layOut(
  project: Project,
  tree: string,
  folded: ReadonlySet<string> = new Set(),
): TreeLayout {
  const { direction = 'down', offsets, ...comments } = canvasOf(project, tree);
  const { across } = AXES[direction];
  const outline = new VisibleTree(comments.frames ?? [], folded);
  const root = own(project.trees, tree)?.root;
  const branches = [
    ...(root ? [{ x: 0, y: 0, node: root }] : []),
    ...(own(project.editor?.parked, tree) ?? []),
  ];

  const cards = new Map<string, Point>();
  let frames: CommentBox[] = [];
  let taken: Box[] = [];
  for (const branch of branches) {
    const corners = offsets
      ? cornersByHand(branch.node, outline, direction, offsets)
      : tidyCorners(branch.node, outline, direction);
    const framed = frameBoxes(branch.node, outline, corners);
    const boxes = [...[...corners.values()].map(cardBox), ...framed];
    const bounds = boundsOf(boxes);
    const by = difference(clearOf(shifted(bounds, branch), taken, across), bounds);
    for (const [id, corner] of corners) cards.set(id, shifted(corner, by));
    frames = [...frames, ...framed.map((box) => shifted(box, by))];
    taken = [...taken, ...boxes.map((box) => shifted(box, by))];
  }

  const notes = (comments.notes ?? []).map(({ id, x, y, text = '' }): CommentBox => {
    const height = wrapText(text, NOTE.lineLength).length * NOTE.lineHeight + 2 * NOTE.padding;
    const box = clearOf({ x, y, width: NOTE.width, height }, taken, across);
    taken.push(box);
    return { ...box, id, text };
  });
  return {
    tree,
    direction,
    isByHand: offsets !== undefined,
    cards,
    frames,
    notes,
    bounds: boundsOf(taken),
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
