import { Redo2, Save, Search, Undo2, Upload } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { CommandButton, CommandItems } from '../core/commands/CommandControls.js';
import { describeShortcut } from '../core/commands/shortcuts.js';
import type { CommandMenu } from '../core/editor/command.js';
import { useDocument, useEditor } from '../core/editor/hooks.js';
import { documentName } from '../core/files/names.js';
import { VariantPicker } from '../core/forms/VariantControls.js';
import { ChecksProgress } from '../features/checks/index.js';
import { useHasUnsavedWork } from '../features/files/index.js';
import { Transport } from '../features/preview/index.js';
import { ProblemsMark } from '../features/project/index.js';
import { MenuButton } from '../ui/Menus.js';
import { LayoutSwitch } from './layouts/LayoutSwitch.js';
import { Logo } from './Logo.js';

/** A browser has no native menu bar to put the commands in. */
function PageMenu({ title, groups }: CommandMenu): ReactElement {
  return (
    <MenuButton button={<button className="page-menu">{title}</button>} align="start">
      <CommandItems groups={groups} menu={DropdownMenu} />
    </MenuButton>
  );
}

export function TopBar(): ReactElement {
  const editor = useEditor();
  const name = useDocument(documentName);
  const hasChanges = useHasUnsavedWork();
  return (
    <header className="top-bar">
      <div>
        <Logo size={24} />
        {editor.host.isDesktop ? (
          <b>Switchpoint</b>
        ) : (
          <div className="page-menus">
            {editor.workbench.menus.map((menu) => (
              <PageMenu key={menu.title} {...menu} />
            ))}
          </div>
        )}
        <button
          className="file-name"
          title="Show the project's settings"
          onClick={() => editor.view.select({ kind: 'project' })}
        >
          {name}
        </button>
        {hasChanges && (
          <span
            className="unsaved"
            role="img"
            aria-label="Unsaved changes"
            title="Unsaved changes"
          />
        )}
        <CommandButton id="edit.undo" icon={Undo2} />
        <CommandButton id="edit.redo" icon={Redo2} />
        <VariantPicker />
        <LayoutSwitch />
      </div>
      <Transport />
      <div>
        <ChecksProgress />
        <ProblemsMark />
        <CommandButton
          id="find.command"
          icon={Search}
          text={`Search or run a command · ${describeShortcut('Mod+K')}`}
          className="button search"
        />
        <CommandButton id="file.save" icon={Save} text="Save" className="button save" />
        <CommandButton id="file.export" icon={Upload} text="Export" className="button primary" />
      </div>
    </header>
  );
}
