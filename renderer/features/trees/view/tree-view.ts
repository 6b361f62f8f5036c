/** How the tree panel shows the project: its tabs, folds, breadcrumbs and open diagram. */
import { own } from '../../../../runtime/brain/format/own.js';
import { lineage, type NodePlace } from '../../../../schemas/format/node-places.js';
import { nameAfter } from '../../../../schemas/names/rename.js';
import { refreshCommands } from '../../../core/commands/availability.js';
import type { Selection } from '../../../core/document/selection.js';
import type { Editor } from '../../../core/editor/editor.js';
import { editorStore } from '../../../core/editor/state.js';
import { shownTree } from '../../../core/navigation/selected-node.js';
import { usePreferences } from '../../../ui/preferences.js';
import type { TreeLayout } from '../layout/index.js';
import { latestLayout } from '../layout/latest.js';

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

export const treeViewStore = editorStore<TreeView>((editor) => ({
  tabs: new Set([
    shownTree(editor),
    ...Object.keys(editor.project.trees ?? {}).slice(0, MOST_TABS_AT_FIRST),
  ]),
  folded: new Set(own(usePreferences.getState().folds, editor.document.state.file?.path ?? '')),
  trail: [],
  diagram: rootDiagram(editor),
  renaming: undefined,
}));

export function currentLayout(editor: Editor): TreeLayout {
  return latestLayout(editor.project, shownTree(editor), treeViewStore(editor).getState().folded);
}

export function openDiagram(editor: Editor): NodePlace | undefined {
  const place = editor.document.derived.nodes.get(treeViewStore(editor).getState().diagram ?? '');
  return place?.node.type === 'stateMachine' && place.tree === shownTree(editor)
    ? place
    : undefined;
}

export function isMinimapShown(
  editor: Editor,
  showsMinimap = usePreferences.getState().showsMinimap,
): boolean {
  const tree = shownTree(editor);
  if (showsMinimap !== undefined) return showsMinimap;
  let count = 0;
  for (const place of editor.document.derived.nodes.values())
    if (place.tree === tree && ++count > MOST_NODES_WITHOUT_MINIMAP) return true;
  return false;
}

export function setFolded(editor: Editor, ids: string[], isFolded: boolean): void {
  const { folded } = treeViewStore(editor).getState();
  if (ids.every((id) => folded.has(id) === isFolded)) return;
  const next = isFolded ? [...folded, ...ids] : [...folded].filter((id) => !ids.includes(id));
  treeViewStore(editor).setState({ folded: new Set(next) });
  rememberFolds(editor);
}

function rememberFolds(editor: Editor): void {
  const path = editor.document.state.file?.path;
  const ids = [...treeViewStore(editor).getState().folded];
  if (path !== undefined)
    usePreferences.setState(({ folds }) => ({ folds: { ...folds, [path]: ids } }));
}

/** A tree that is one state machine opens as its diagram. */
function rootDiagram(editor: Editor): string | undefined {
  const root = own(editor.project.trees, shownTree(editor))?.root;
  const isReadable = (root?.children?.length ?? 0) <= MOST_STATES_SHOWN_AT_FIRST;
  return root?.type === 'stateMachine' && root.transitions?.length && isReadable
    ? root.id
    : undefined;
}

function followSelection(editor: Editor, selection: Selection, hasTreeChanged: boolean): void {
  const { diagram, tabs } = treeViewStore(editor).getState();
  const place =
    selection.kind === 'node' ? editor.document.derived.nodes.get(selection.id) : undefined;
  let next = hasTreeChanged ? rootDiagram(editor) : diagram;
  if (selection.kind === 'transition') next = selection.machine;
  else if (
    selection.kind === 'comment' ||
    (place && ![place.id, place.parent?.id].includes(diagram))
  )
    next = undefined;
  else if (place) next = diagram;
  treeViewStore(editor).setState({
    diagram: next,
    tabs: tabs.has(shownTree(editor)) ? tabs : new Set([...tabs, shownTree(editor)]),
  });
  if (next === undefined)
    setFolded(
      editor,
      lineage(place?.parent).map(({ id }) => id),
      false,
    );
}

export function followTreeView(editor: Editor): void {
  treeViewStore(editor).subscribe(() => refreshCommands(editor));
  editor.document.store.subscribe(
    ({ file }, before) => file !== before.file && rememberFolds(editor),
  );
  editor.document.onRename((rename) => {
    const tree = (name: string): string => nameAfter([rename], ['trees'], name);
    const node = (id: string): string => nameAfter([rename], ['nodes'], id);
    treeViewStore(editor).setState(({ tabs, folded, trail, diagram }) => ({
      tabs: new Set([...tabs].map(tree)),
      folded: new Set([...folded].map(node)),
      trail: trail.map(node),
      diagram: diagram && node(diagram),
    }));
  });
  editor.view.onSelect(({ selection, shown }, before) =>
    followSelection(editor, selection, shown.trees !== before.shown.trees),
  );
}
