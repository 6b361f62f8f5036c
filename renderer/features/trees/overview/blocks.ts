import type { Problem } from '../../../../runtime/brain/format/problems.js';
import type { Point } from '../../../../schemas/format/editor.js';
import { servedOption, type NodePlace } from '../../../../schemas/format/node-places.js';
import type { Derived } from '../../../core/document/derived.js';
import { NODE_LOOKS } from '../../../core/wording/node-looks.js';
import { optionLook } from '../../../core/wording/options.js';
import type { Size } from '../../../ui/use-size.js';
import type { TreeLayout } from '../layout/index.js';
import { isOffItself, problemOf } from '../view/card-model.js';

/** A node as it is drawn from afar, at its card's corner. */
export interface Block extends Point {
  place: NodePlace;
  color: string;
  isDimmed: boolean;
  problem: Problem['severity'] | undefined;
}

export function blocksOf(
  derived: Derived,
  { cards }: TreeLayout,
  folded: ReadonlySet<string>,
): Block[] {
  const { nodes, project, problemsByNode } = derived;
  const blocks: Block[] = [];
  // Parents come before their children.
  const dimmed = new Set<string | undefined>();
  cards.forEach(({ x, y }, id) => {
    const place = nodes.get(id)!;
    const { node } = place;
    const served = servedOption(place);
    const isDimmed =
      place.isParked || isOffItself(place) || (dimmed.size > 0 && dimmed.has(place.parent?.id));
    if (isDimmed) dimmed.add(id);
    const mayHaveProblem = problemsByNode.has(id) || folded.has(id);
    blocks.push({
      x,
      y,
      place,
      color: (served ? optionLook(project, served.decision, served.option) : NODE_LOOKS[node.type])
        .color,
      isDimmed,
      problem: mayHaveProblem ? problemOf(node, derived, folded.has(id))?.severity : undefined,
    });
  });
  return blocks;
}

/** Leaves out each block that would be painted on the same pixel as the one before it. */
export function thinned(blocks: Block[], pixel: Size): Block[] {
  let [x, y] = [NaN, NaN];
  return blocks.filter((block) => {
    const [column, row] = [Math.floor(block.x / pixel.width), Math.floor(block.y / pixel.height)];
    if (column === x && row === y) return false;
    [x, y] = [column, row];
    return true;
  });
}
