/** Going into subtrees and state machines and out again, and between the trees' tabs. */
import { own } from '../../../../runtime/brain/format/own.js';
import { lineage, type NodePlace } from '../../../../schemas/format/node-places.js';
import { currentProject } from '../../../core/document/document.js';
import { select, selectNodes, useView } from '../../../core/document/view.js';
import { findNode, selectedNode, shownTree } from '../../../core/navigation/selected-node.js';
import { notify } from '../../../ui/notices.js';
import { openDiagram, useTreeView } from '../view/tree-view.js';
import { topNode } from './selection.js';

export function openTabs(): string[] {
  const { tabs } = useTreeView.getState();
  return Object.keys(currentProject().trees ?? {}).filter(
    (name) => tabs.has(name) || name === shownTree(),
  );
}

export function showTree(name: string, trail: string[] = []): void {
  useTreeView.setState({ trail });
  select({ kind: 'named', section: 'trees', name });
}

export function showNextTab(by: number): void {
  const tabs = openTabs();
  showTree(tabs.at((tabs.indexOf(shownTree()) + by) % tabs.length)!);
}

export function closeTab(name: string): void {
  if (name === shownTree()) showNextTab(openTabs().at(-1) === name ? -1 : 1);
  useTreeView.setState(({ tabs }) => ({
    tabs: new Set([...tabs].filter((each) => each !== name)),
  }));
}

/** The subtree nodes that lead to the shown tree, for as far as they still do. */
export function currentTrail(): NodePlace[] {
  const trail: NodePlace[] = [];
  let tree = shownTree();
  for (const place of useTreeView.getState().trail.toReversed().map(findNode)) {
    if (place?.node.type !== 'subtree' || place.node.tree !== tree) continue;
    trail.unshift(place);
    ({ tree } = place);
  }
  return trail;
}

export function canOpen({ node }: NodePlace): boolean {
  return node.type === 'subtree' || node.type === 'stateMachine';
}

export function openNode({ id, node }: NodePlace): void {
  if (node.type !== 'subtree') return useTreeView.setState({ diagram: id });
  if (node.tree === undefined || !own(currentProject().trees, node.tree))
    return notify('Choose a tree for this node first.');
  showTree(node.tree, [...currentTrail().map((place) => place.id), id]);
}

export function closeDiagram(): void {
  const { selection } = useView.getState();
  useTreeView.setState({ diagram: undefined });
  if (selection.kind === 'transition') selectNodes([selection.machine]);
}

export function goUp(): void {
  if (openDiagram()) closeDiagram();
  else
    selectNodes(
      currentTrail()
        .slice(-1)
        .map(({ id }) => id),
    );
}

/** The state machine that the selection is in, or that the whole tree is. */
export function nearestMachine(): NodePlace | undefined {
  return (
    openDiagram() ??
    lineage(selectedNode() ?? topNode()).find(({ node }) => node.type === 'stateMachine')
  );
}

/** Undoes or redoes, and turns to the tree that changed if another is showing. */
export function travelVisibly(travel: () => void): void {
  const before = currentProject();
  travel();
  const changed = Object.entries(currentProject().trees ?? {}).flatMap(([name, { root }]) =>
    own(before.trees, name) && root !== own(before.trees, name)!.root ? name : [],
  );
  if (changed.length === 1 && changed[0] !== shownTree()) showTree(changed[0]!);
}
