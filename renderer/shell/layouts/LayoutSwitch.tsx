import type { ReactElement } from 'react';
import { useIsChecked } from '../../core/commands/availability.js';
import { runCommand } from '../../core/commands/execute.js';
import { describeShortcut } from '../../core/commands/shortcuts.js';
import { useEditor } from '../../core/editor/hooks.js';
import { LAYOUT_IDS, LAYOUTS, type LayoutId } from './layouts.js';

function LayoutButton({ id }: { id: LayoutId }): ReactElement {
  const editor = useEditor();
  const command = editor.workbench.command(`layout.${id}`);
  const { title, icon: Icon } = LAYOUTS[id];
  return (
    <button
      aria-label={command.title}
      aria-pressed={useIsChecked(command)}
      title={`${command.title} (${describeShortcut(command.shortcuts![0]!)})`}
      // The caret stays in its field.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => runCommand(editor, command)}
    >
      <Icon size={14} />
      <span>{title}</span>
    </button>
  );
}

export function LayoutSwitch(): ReactElement {
  return (
    <div className="layout-switch" role="group" aria-label="Layouts" data-command="layout">
      {LAYOUT_IDS.map((id) => (
        <LayoutButton key={id} id={id} />
      ))}
    </div>
  );
}
