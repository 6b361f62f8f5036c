import type { NodeDefinition, NodeOf } from '../../../../runtime/brain/format/definition.js';
import { NODE_KINDS } from '../../../../runtime/brain/nodes/index.js';
import type { NodePlace } from '../../../../schemas/format/node-places.js';
import type { Editor } from '../../../core/editor/editor.js';
import { freeName, nameRefusal } from '../../../core/edits/names.js';
import { extractSubtree, inlineRefusal, inlineSubtree } from '../../../core/edits/subtrees.js';
import { usersOf } from '../../../core/losses/users.js';
import { findNode } from '../../../core/navigation/selected-node.js';
import { nodeTitle } from '../../../core/wording/nodes.js';
import { askForName } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';

function isOnlyTests({ type, children = [] }: NodeDefinition): boolean {
  const { isCondition } = NODE_KINDS[type];
  return isCondition === 'ifChildrenAre' ? children.every(isOnlyTests) : isCondition === 'always';
}

/** A sequence would test a condition here again every tick, which it never does for a subtree. */
function isInRecheckedPlace({ node, parent }: NodePlace): boolean {
  if (!parent) return false;
  const { type, children = [] } = parent.node;
  const areOthersTests = children.every((child) => child === node || isOnlyTests(child));
  if (areOthersTests)
    return NODE_KINDS[type].isCondition === 'ifChildrenAre' && isInRecheckedPlace(parent);
  return parent.node.type === 'sequence' && (parent.node.mode ?? 'recheck') === 'recheck';
}

export async function extract(editor: Editor, place: NodePlace): Promise<void> {
  const { id, node } = place;
  const taken = Object.keys(editor.project.trees ?? {});
  const isRechecked = isOnlyTests(node) && isInRecheckedPlace(place);
  const caution = isRechecked
    ? ' Its sequence will then test it once, and no longer every tick.'
    : '';
  const answer = await askForName({
    title: 'Extract to subtree',
    confirm: 'Extract',
    help: `The branch becomes a tree of its own, which any tree can run.${caution}`,
    initial: freeName(nodeTitle(node).toLowerCase(), taken),
    refusal: (name) => nameRefusal(name, taken),
  });
  if (answer)
    editor.view.selectNodes([
      editor.document.editFor((draft) => extractSubtree(draft, id, answer.name)),
    ]);
}

export function inline(editor: Editor, place: NodePlace): void {
  const refusal = inlineRefusal(editor.project, place);
  if (refusal) return notify(`Not inlined. ${refusal}`);
  const { joined } = editor.document;
  const [home] = joined.homesOf(['trees', (place.node as NodeOf<'subtree'>).tree ?? '']);
  const isShared = home !== joined.own || usersOf(editor, joined, [joined.root]).length > 0;
  const id = editor.document.editFor((draft) => inlineSubtree(draft, place.id, isShared));
  editor.view.selectNodes([id]);
  const inlined = findNode(editor, id)!;
  if (isOnlyTests(inlined.node) && isInRecheckedPlace(inlined))
    notify('It is a condition now, so its sequence tests it again every tick.');
}
