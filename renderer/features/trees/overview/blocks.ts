import type { Problem } from '../../../../runtime/brain/format/problems.js';
import type { Point } from '../../../../schemas/format/editor.js';
import { servedOption, type NodePlace } from '../../../../schemas/format/node-places.js';
import type { Derived } from '../../../core/document/derived.js';
import { NODE_LOOKS } from '../../../core/wording/node-looks.js';
import { optionLook } from '../../../core/wording/options.js';
import type { TreeLayout } from '../layout/index.js';
import { isSwitchedOff, problemOf } from '../view/card-model.js';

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
  const { nodes, project } = derived;
  return [...cards].map(([id, { x, y }]) => {
    const place = nodes.get(id)!;
    const served = servedOption(place);
    return {
      x,
      y,
      place,
      color: (served
        ? optionLook(project, served.decision, served.option)
        : NODE_LOOKS[place.node.type]
      ).color,
      isDimmed: place.isParked || isSwitchedOff(place),
      problem: problemOf(place.node, derived, folded.has(id))?.severity,
    };
  });
}
