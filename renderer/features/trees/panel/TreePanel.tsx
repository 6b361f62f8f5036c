import { ReactFlowProvider } from '@xyflow/react';
import { Library, Network } from 'lucide-react';
import { ContextMenu } from 'radix-ui';
import type { KeyboardEvent, PointerEvent, ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import { CommandItems } from '../../../core/commands/CommandControls.js';
import { FixButtons } from '../../../core/declarations/FixButtons.js';
import type { Editor } from '../../../core/editor/editor.js';
import {
  useDerived,
  useEditor,
  useEditorStore,
  useShownName,
  useView,
} from '../../../core/editor/hooks.js';
import { usePanelTitle } from '../../../core/editor/panel-subject.js';
import { humanize } from '../../../core/edits/names.js';
import { selectedNode } from '../../../core/navigation/selected-node.js';
import { isDirectionKey } from '../../../core/run/steering.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import { isField } from '../../../ui/focus.js';
import { WithContextMenu } from '../../../ui/Menus.js';
import { addAtSelection } from '../actions/add.js';
import { quickAdd } from '../actions/quick-add.js';
import { selectNeighbour } from '../actions/selection.js';
import { cardElementId } from '../canvas/flow-elements.js';
import { TreeCanvas } from '../canvas/TreeCanvas.js';
import { contextCommands, rememberMenuSpot } from '../commands/context.js';
import { MachineCanvas } from '../machine/MachineCanvas.js';
import { openDiagram, treeViewStore } from '../view/tree-view.js';
import { Breadcrumbs, TreeTabs } from './TreeTabs.js';
import { DropHint, TreeTools } from './TreeTools.js';
import '@xyflow/react/dist/base.css';
import './tree.css';
import '../canvas/canvas.css';

function onKeyDown(editor: Editor, event: KeyboardEvent): void {
  const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (isField(event.target as Element) || altKey || ctrlKey || metaKey) return;
  if (editor.playback.state.isPlaying && key.length === 1 && isDirectionKey(event.code)) return;
  if (key.startsWith('Arrow')) selectNeighbour(editor, key, shiftKey);
  else if (/^[\p{L}\p{N}]$/u.test(key)) quickAdd(editor, { text: key });
  else return;
  event.preventDefault();
}

function takeFocus({ currentTarget, target }: PointerEvent<HTMLElement>): void {
  if (!(target instanceof Element && target.closest('.inline-text')))
    currentTarget.focus({ preventScroll: true, focusVisible: false });
}

function TreeMenu(): ReactElement {
  const selection = useView((state) => state.selection);
  return <CommandItems groups={contextCommands(selection)} menu={ContextMenu} hidesUnavailable />;
}

export function TreePanel(): ReactElement {
  const editor = useEditor();
  const tree = useShownName('trees') ?? 'main';
  const { project, problems } = useDerived();
  useEditorStore(treeViewStore, (state) => state.diagram);
  usePanelTitle('tree', humanize(tree));
  const machine = openDiagram(editor);
  const selectedId = useView(() => selectedNode(editor)?.id);
  const hasSelectedCard = selectedId !== undefined && selectedId !== machine?.id;
  const isEmpty = !own(project.trees, tree)?.root && !own(project.editor?.parked, tree)?.length;
  // A tree that was started here would clash with the library's once that is back.
  const missing = own(project.trees, tree)
    ? undefined
    : problems.find(({ unread }) => unread !== undefined);
  return (
    <>
      {Object.keys(project.trees ?? {}).length > 1 && <TreeTabs shown={tree} />}
      <div className="tree-body">
        <WithContextMenu items={<TreeMenu />}>
          <div
            className="tree-area"
            role="tree"
            aria-label="Nodes of the tree"
            aria-activedescendant={hasSelectedCard ? cardElementId(selectedId) : undefined}
            tabIndex={0}
            onKeyDown={(event) => onKeyDown(editor, event)}
            onPointerDownCapture={takeFocus}
            onContextMenuCapture={() => rememberMenuSpot(editor)}
          >
            <ReactFlowProvider key={machine?.id ?? `tree ${tree}`}>
              {machine ? <MachineCanvas machine={machine} /> : <TreeCanvas tree={tree} />}
            </ReactFlowProvider>
          </div>
        </WithContextMenu>
        <TreeTools tree={tree} showsDiagram={machine !== undefined} />
        <Breadcrumbs shown={tree} />
        <DropHint />
        {missing && (
          <div className="tree-empty">
            <EmptyState icon={Library} text={missing.message}>
              <FixButtons problem={missing} />
            </EmptyState>
          </div>
        )}
        {isEmpty && !missing && (
          <div className="tree-empty">
            <EmptyState
              icon={Network}
              text="A tree says what the NPC does. Most start with a selector, which tries its children in order of priority. To add any node, click here and type its name."
            >
              <button className="button primary" onClick={() => addAtSelection(editor, 'selector')}>
                Start with a selector
              </button>
            </EmptyState>
          </div>
        )}
      </div>
    </>
  );
}
