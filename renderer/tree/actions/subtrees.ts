import type { NodeDefinition } from '../../../runtime/brain/definition.js';
import type { NodePlace } from '../../../schemas/node-places.js';
import { extractSubtree, inlineRefusal, inlineSubtree } from '../../document/edits/subtrees.js';
import { freeName, nameRefusal } from '../../document/names.js';
import { currentProject, editFor } from '../../document/store.js';
import { selectNodes } from '../../document/view.js';
import { askForName } from '../../ui/dialogs.js';
import { notify } from '../../ui/notices.js';
import { nodeTitle } from '../node-wording.js';

function isOnlyTests({ type, children = [] }: NodeDefinition): boolean {
  return (
    type === 'condition' ||
    (['invert', 'sequence', 'selector'].includes(type) && children.every(isOnlyTests))
  );
}

export async function extract({ id, node, parent }: NodePlace): Promise<void> {
  const taken = Object.keys(currentProject().trees ?? {});
  const isRechecked =
    isOnlyTests(node) &&
    parent?.node.type === 'sequence' &&
    (parent.node.mode ?? 'recheck') === 'recheck';
  const caution = isRechecked
    ? ' Its sequence will then test it once, and no longer every tick.'
    : '';
  const answer = await askForName({
    title: 'Extract to subtree',
    help: `The branch becomes a tree of its own, which any tree can run.${caution}`,
    initial: freeName(nodeTitle(node).toLowerCase(), taken),
    refusal: (name) => nameRefusal(name, taken),
  });
  if (answer) selectNodes([editFor((draft) => extractSubtree(draft, id, answer.name))]);
}

export function inline(place: NodePlace): void {
  const refusal = inlineRefusal(currentProject(), place);
  if (refusal) notify(`Not inlined. ${refusal}`);
  else selectNodes([editFor((draft) => inlineSubtree(draft, place.id))]);
}
