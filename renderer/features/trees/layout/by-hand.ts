import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Canvas, Direction, Point } from '../../../../schemas/format/editor.js';
import { AXES, cardBox, shifted } from './geometry.js';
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
  const corners = new Map<string, Point>([[top.id!, { x: 0, y: 0 }]]);
  const taken = new TakenSpace(across);
  taken.add(cardBox({ x: 0, y: 0 }));
  const queue = [top];
  for (const parent of queue) {
    const home = corners.get(parent.id!)!;
    const children = outline.childrenOf(parent);
    const stored = children.map(({ id }) => own(offsets, id!));
    // Siblings take the chosen places in order, so that reordering them swaps their places.
    const places = stored
      .flatMap((offset) => (offset ? { x: offset[0], y: offset[1] } : []))
      .sort((a, b) => a[across] - b[across]);
    let previous: Point | undefined;
    for (const [index, child] of children.entries()) {
      const beside = previous
        ? { ...previous, [across]: previous[across] + breadth }
        : { ...home, [along]: home[along] + step };
      const wanted = stored[index] ? shifted(home, places.shift()!) : beside;
      wanted[across] = Math.max(wanted[across], (previous?.[across] ?? -Infinity) + 1);
      const box = taken.clearOf(cardBox(wanted));
      previous = { x: box.x, y: box.y };
      taken.add(box);
      corners.set(child.id!, previous);
      queue.push(child);
    }
  }
  return corners;
}
