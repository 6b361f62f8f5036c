import type { Pick as TreePick } from '../../../../runtime/design-time/analysis/tree-picks.js';
import type { Derived } from '../../../core/document/derived.js';
import { nodeTitle } from '../../../core/wording/nodes.js';
import { lookOfAction } from '../../../core/wording/npcs.js';
import { NO_CHOICE, type OptionLook } from '../../../core/wording/options.js';

/** Under a parallel node, the colour is the last action's, as on the timeline. */
export function lookOfPick(
  { running, unknown }: TreePick,
  { nodes, project }: Derived,
): OptionLook {
  const decider = nodes.get(unknown ?? '')?.node;
  if (decider) {
    const who = decider.type === 'custom' ? 'The game' : 'Chance';
    const title = nodeTitle(decider);
    return { ...NO_CHOICE, title: `${who} decides${title === who ? '' : `, at ${title}`}` };
  }
  const looks = running.flatMap(({ id, option, isLikeliest }) => {
    const definition = nodes.get(id)?.node;
    if (!definition) return [];
    const { title, color } = lookOfAction(
      { isDown: false, action: { id, definition, option } },
      project,
    )!;
    return {
      title: isLikeliest ? `${title} (likeliest)` : title,
      color: definition.type === 'action' ? color : NO_CHOICE.color,
    };
  });
  return {
    title: looks.map(({ title }) => title).join(' + ') || 'No action',
    color: (looks.at(-1) ?? NO_CHOICE).color,
  };
}
