/** Going into subtrees and state machines and out again, and between the trees' tabs. */
import { own } from '../../../../runtime/brain/format/own.js';
import { lineage, type NodePlace } from '../../../../schemas/format/node-places.js';
import type { Editor } from '../../../core/editor/editor.js';
import { findNode, selectedNode, shownTree } from '../../../core/navigation/selected-node.js';
import { notify } from '../../../ui/notices.js';
import { openDiagram, treeViewStore } from '../view/tree-view.js';
import { topNode } from './selection.js';

export function openTabs(editor: Editor): string[] {
  const { tabs } = treeViewStore(editor).getState();
  return Object.keys(editor.project.trees ?? {}).filter(
    (name) => tabs.has(name) || name === shownTree(editor),
  );
}

export function showTree(editor: Editor, name: string, trail: string[] = []): void {
  treeViewStore(editor).setState({ trail });
  editor.view.select({ kind: 'named', section: 'trees', name });
}

export function showNextTab(editor: Editor, by: number): void {
  const tabs = openTabs(editor);
  showTree(editor, tabs.at((tabs.indexOf(shownTree(editor)) + by) % tabs.length)!);
}

export function closeTab(editor: Editor, name: string): void {
  if (name === shownTree(editor)) showNextTab(editor, openTabs(editor).at(-1) === name ? -1 : 1);
  treeViewStore(editor).setState(({ tabs }) => ({
    tabs: new Set([...tabs].filter((each) => each !== name)),
  }));
}

/** The subtree nodes that lead to the shown tree, for as far as they still do. */
export function currentTrail(editor: Editor): NodePlace[] {
  const trail: NodePlace[] = [];
  let tree = shownTree(editor);
  for (const place of treeViewStore(editor)
    .getState()
    .trail.toReversed()
    .map((id) => findNode(editor, id))) {
    if (place?.node.type !== 'subtree' || place.node.tree !== tree) continue;
    trail.unshift(place);
    ({ tree } = place);
  }
  return trail;
}

export function canOpen({ node }: NodePlace): boolean {
  return node.type === 'subtree' || node.type === 'stateMachine';
}

export function openNode(editor: Editor, { id, node }: NodePlace): void {
  if (node.type !== 'subtree') return treeViewStore(editor).setState({ diagram: id });
  if (node.tree === undefined || !own(editor.project.trees, node.tree))
    return notify('Choose a tree for this node first.');
  showTree(editor, node.tree, [...currentTrail(editor).map((place) => place.id), id]);
}

export function closeDiagram(editor: Editor): void {
  const { selection } = editor.view.state;
  treeViewStore(editor).setState({ diagram: undefined });
  if (selection.kind === 'transition') editor.view.selectNodes([selection.machine]);
}

export function goUp(editor: Editor): void {
  if (openDiagram(editor)) closeDiagram(editor);
  else
    editor.view.selectNodes(
      currentTrail(editor)
        .slice(-1)
        .map(({ id }) => id),
    );
}

/** The state machine that the selection is in, or that the whole tree is. */
export function nearestMachine(editor: Editor): NodePlace | undefined {
  return (
    openDiagram(editor) ??
    lineage(selectedNode(editor) ?? topNode(editor)).find(
      ({ node }) => node.type === 'stateMachine',
    )
  );
}

/** Undoes or redoes, and turns to the tree that changed if another is showing. */
export function travelVisibly(editor: Editor, travel: () => void): void {
  const before = editor.project;
  travel();
  const changed = Object.entries(editor.project.trees ?? {}).flatMap(([name, { root }]) =>
    own(before.trees, name) && root !== own(before.trees, name)!.root ? name : [],
  );
  if (changed.length === 1 && changed[0] !== shownTree(editor)) showTree(editor, changed[0]!);
}
