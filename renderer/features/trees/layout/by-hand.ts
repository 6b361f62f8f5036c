import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Canvas, Direction, Point } from '../../../../schemas/format/editor.js';
import { AXES, cardBox } from './geometry.js';
import { TakenSpace } from './taken-space.js';
import type { VisibleTree } from './visible-tree.js';

/**
 * Each node's corner where the designer put it, with the top of the branch at the origin. Whatever
 * the offsets say, siblings stand in their order and no two nodes overlap.
 */
export function cornersByHand(
  top: NodeDefinition,
  outline: VisibleTree,
  direction: Direction,
  offsets: NonNullable<Canvas['offsets']>,
): Map<string, Point> {
  const { across, along, breadth, step } = AXES[direction];
  const axis = across === 'x' ? 0 : 1;
  const corners = new Map<string, Point>([[top.id!, { x: 0, y: 0 }]]);
  const taken = new TakenSpace(across);
  taken.add(cardBox({ x: 0, y: 0 }));
  const queue = [top];
  for (const parent of queue) {
    const children = outline.childrenOf(parent);
    if (children.length === 0) continue;
    const home = corners.get(parent.id!)!;
    const stored = children.map(({ id }) => own(offsets, id!));
    // Siblings take the chosen places in order, so that reordering them swaps their places.
    const places = stored
      .filter((offset) => offset !== undefined)
      .sort((a, b) => a[axis] - b[axis])
      .reverse();
    let previous: Point | undefined;
    for (const [index, child] of children.entries()) {
      const offset = stored[index] && places.pop();
      const wanted = cardBox(offset ? home : (previous ?? home));
      if (offset) {
        wanted.x += offset[0];
        wanted.y += offset[1];
      } else if (previous) wanted[across] += breadth;
      else wanted[along] += step;
      if (previous) wanted[across] = Math.max(wanted[across], previous[across] + 1);
      const box = taken.clearOf(wanted);
      previous = { x: box.x, y: box.y };
      taken.add(box);
      corners.set(child.id!, previous);
      queue.push(child);
    }
  }
  return corners;
}
