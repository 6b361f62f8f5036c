/** How the tree panel shows the project: its tabs, folds, breadcrumbs and open diagram. */
import { create } from 'zustand';
import { own } from '../../../../runtime/brain/format/own.js';
import { lineage, type NodePlace } from '../../../../schemas/format/node-places.js';
import { currentDerived } from '../../../core/document/derived.js';
import { currentProject, useDocument } from '../../../core/document/document.js';
import { onRename, useView, type Selection } from '../../../core/document/view.js';
import { shownTree } from '../../../core/navigation/selected-node.js';
import { usePreferences } from '../../../ui/preferences.js';
import { layOut, type TreeLayout } from '../layout/index.js';

const MOST_TABS_AT_FIRST = 5;
const MOST_STATES_SHOWN_AT_FIRST = 150;
const MOST_NODES_WITHOUT_MINIMAP = 30;

interface TreeView {
  tabs: ReadonlySet<string>;
  folded: ReadonlySet<string>;
  /** The subtree nodes that were opened on the way to the shown tree. */
  trail: string[];
  /** The state machine whose diagram shows in place of the tree. */
  diagram: string | undefined;
  /** The node or comment whose text is being typed on the canvas. */
  renaming: string | undefined;
}

export const useTreeView = create<TreeView>(() => ({
  tabs: new Set(),
  folded: new Set(),
  trail: [],
  diagram: undefined,
  renaming: undefined,
}));

export function currentLayout(): TreeLayout {
  return layOut(currentProject(), shownTree(), useTreeView.getState().folded);
}

export function openDiagram(): NodePlace | undefined {
  const place = currentDerived().nodes.get(useTreeView.getState().diagram ?? '');
  return place?.node.type === 'stateMachine' && place.tree === shownTree() ? place : undefined;
}

export function isMinimapShown({ showsMinimap } = usePreferences.getState()): boolean {
  const tree = shownTree();
  return (
    showsMinimap ??
    [...currentDerived().nodes.values()].filter((place) => place.tree === tree).length >
      MOST_NODES_WITHOUT_MINIMAP
  );
}

export function setFolded(ids: string[], isFolded: boolean): void {
  const { folded } = useTreeView.getState();
  if (ids.every((id) => folded.has(id) === isFolded)) return;
  const next = isFolded ? [...folded, ...ids] : [...folded].filter((id) => !ids.includes(id));
  useTreeView.setState({ folded: new Set(next) });
  rememberFolds();
}

function rememberFolds(): void {
  const path = useDocument.getState().file?.path;
  const ids = [...useTreeView.getState().folded];
  if (path !== undefined)
    usePreferences.setState(({ folds }) => ({ folds: { ...folds, [path]: ids } }));
}

/** A tree that is one state machine opens as its diagram. */
function rootDiagram(): string | undefined {
  const root = own(currentProject().trees, shownTree())?.root;
  const isReadable = (root?.children?.length ?? 0) <= MOST_STATES_SHOWN_AT_FIRST;
  return root?.type === 'stateMachine' && root.transitions?.length && isReadable
    ? root.id
    : undefined;
}

function followSelection(selection: Selection, hasTreeChanged: boolean): void {
  const { diagram, tabs } = useTreeView.getState();
  const place = selection.kind === 'node' ? currentDerived().nodes.get(selection.id) : undefined;
  let next = hasTreeChanged ? rootDiagram() : diagram;
  if (selection.kind === 'transition') next = selection.machine;
  else if (
    selection.kind === 'comment' ||
    (place && ![place.id, place.parent?.id].includes(diagram))
  )
    next = undefined;
  else if (place) next = diagram;
  useTreeView.setState({
    diagram: next,
    tabs: tabs.has(shownTree()) ? tabs : new Set([...tabs, shownTree()]),
  });
  if (next === undefined)
    setFolded(
      lineage(place?.parent).map(({ id }) => id),
      false,
    );
}

/** Called once, as the editor starts. */
export function followTreeView(): void {
  useDocument.subscribe(({ opening, file }, before) => {
    if (opening === before.opening) return file === before.file ? undefined : rememberFolds();
    useTreeView.setState({
      ...useTreeView.getInitialState(),
      tabs: new Set([
        shownTree(),
        ...Object.keys(currentProject().trees ?? {}).slice(0, MOST_TABS_AT_FIRST),
      ]),
      folded: new Set(own(usePreferences.getState().folds, file?.path ?? '')),
      diagram: rootDiagram(),
    });
  });
  onRename('trees', (from, to) =>
    useTreeView.setState(({ tabs }) => ({
      tabs: new Set([...tabs].map((tab) => (tab === from ? to : tab))),
    })),
  );
  useView.subscribe(({ selection, shown }, before) => {
    if (selection !== before.selection)
      followSelection(selection, shown.trees !== before.shown.trees);
  });
}
