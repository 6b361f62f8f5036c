import { ReactFlowProvider } from '@xyflow/react';
import { ArrowLeft, ArrowRight, Maximize, Network, Trash2, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommandButton } from '../commands/CommandControls.js';
import { useDerived } from '../document/derived.js';
import { humanize } from '../document/names.js';
import { useShownName } from '../document/view.js';
import { usePanelTitle } from '../shell/dock.js';
import { EmptyState } from '../ui/EmptyState.js';
import { addAtSelection } from './actions.js';
import { AddNodeMenu } from './AddNodeMenu.js';
import { TreeCanvas } from './TreeCanvas.js';
import '@xyflow/react/dist/base.css';
import './tree.css';

export function TreePanel(): ReactElement {
  const tree = useShownName('trees');
  const { nodes } = useDerived();
  usePanelTitle('tree', tree && humanize(tree));
  const isEmpty = ![...nodes.values()].some((place) => place.tree === tree);
  return (
    <>
      <ReactFlowProvider key={tree}>
        <TreeCanvas tree={tree ?? ''} />
      </ReactFlowProvider>
      <div className="tree-tools" role="toolbar" aria-label="Tree tools">
        <AddNodeMenu />
        <CommandButton id="node.moveLeft" icon={ArrowLeft} />
        <CommandButton id="node.moveRight" icon={ArrowRight} />
        <CommandButton id="node.disconnect" icon={Unlink} />
        <CommandButton id="node.delete" icon={Trash2} />
        <CommandButton id="view.fit" icon={Maximize} />
      </div>
      {isEmpty && (
        <div className="tree-empty">
          <EmptyState
            icon={Network}
            text="A tree says what the NPC does. Most start with a selector, which tries its children in order of priority."
          >
            <button className="button primary" onClick={() => addAtSelection('selector')}>
              Start with a selector
            </button>
          </EmptyState>
        </div>
      )}
    </>
  );
}
