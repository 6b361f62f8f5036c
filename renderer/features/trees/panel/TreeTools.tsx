import {
  ChevronsDownUp,
  Ellipsis,
  ListTree,
  Maximize,
  Plus,
  Trash2,
  Workflow,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { useIsAvailable } from '../../../core/commands/availability.js';
import { CommandButton, CommandItems } from '../../../core/commands/CommandControls.js';
import { useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { LibraryTag } from '../../../core/forms/LibraryNote.js';
import { IconMenu } from '../../../ui/Menus.js';
import { describeDestination } from '../actions/add.js';
import { CANVAS_COMMANDS } from '../commands/canvas.js';
import { dragStore } from '../view/drag-state.js';

function DiagramSwitch({ isShown }: { isShown: boolean }): ReactElement | false {
  const editor = useEditor();
  const isAvailable = useIsAvailable(editor.workbench.command('tree.diagram'));
  return (
    isAvailable && (
      <CommandButton
        id="tree.diagram"
        icon={isShown ? ListTree : Workflow}
        text={isShown ? 'Show tree' : 'Show diagram'}
        className="button"
      />
    )
  );
}

export function TreeTools({
  tree,
  showsDiagram,
}: {
  tree: string;
  showsDiagram: boolean;
}): ReactElement {
  return (
    <div className="tree-tools" role="toolbar" aria-label="Tree tools">
      <div>
        <CommandButton
          id="node.add"
          icon={Plus}
          text={showsDiagram ? 'Add state' : 'Add node'}
          className="button"
        />
        <DiagramSwitch isShown={showsDiagram} />
        {!showsDiagram && <CommandButton id="node.fold" icon={ChevronsDownUp} />}
        <CommandButton id="node.delete" icon={Trash2} />
        <LibraryTag edited={{ thing: ['trees', tree] }} />
      </div>
      <div>
        <CommandButton id="view.zoomOut" icon={ZoomOut} />
        <CommandButton id="view.zoomIn" icon={ZoomIn} />
        <CommandButton id="view.fit" icon={Maximize} />
        <IconMenu icon={Ellipsis} label="Layout and more">
          <CommandItems groups={CANVAS_COMMANDS} menu={DropdownMenu} />
        </IconMenu>
      </div>
    </div>
  );
}

/** Says what letting go would do, while something is dragged. */
export function DropHint(): ReactElement | null {
  const editor = useEditor();
  const refusal = useEditorStore(dragStore, (state) => state.refusal);
  const effect = useEditorStore(dragStore, ({ to }) => to && describeDestination(editor, to));
  if (refusal) return <p className="drop-hint refused">{refusal}</p>;
  return effect ? <p className="drop-hint">{effect}</p> : null;
}
