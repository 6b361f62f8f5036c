import type { Problem } from '../../../runtime/brain/problems.js';
import type { Point } from '../../../schemas/format/editor.js';
import { lineage, servedOption, type NodePlace } from '../../../schemas/node-places.js';
import type { Derived } from '../../document/derived.js';
import { optionLook } from '../../scores/option-look.js';
import type { TreeLayout } from '../layout/index.js';
import { NODE_LOOKS } from '../node-look.js';

/** A node as it is drawn from afar, at its card's corner. */
export interface Block extends Point {
  place: NodePlace;
  color: string;
  isDimmed: boolean;
  problem: Problem['severity'] | undefined;
}

export function blocksOf(
  { nodes, project, problemsByNode }: Derived,
  { cards }: TreeLayout,
): Block[] {
  return [...cards].map(([id, { x, y }]) => {
    const place = nodes.get(id)!;
    const served = servedOption(place);
    const problems = problemsByNode.get(id);
    return {
      x,
      y,
      place,
      color: (served
        ? optionLook(project, served.decision, served.option)
        : NODE_LOOKS[place.node.type]
      ).color,
      isDimmed: place.isParked || lineage(place).some(({ node }) => node.disabled),
      problem:
        problems && (problems.some(({ severity }) => severity === 'error') ? 'error' : 'warning'),
    };
  });
}
