import { ContextMenu } from 'radix-ui';
import type { KeyboardEvent, ReactElement } from 'react';
import type { NamedSection } from '../../../../schemas/format/names.js';
import { SHARED_NOUNS } from '../../../../schemas/libraries/parts.js';
import { CommandItems } from '../../../core/commands/CommandControls.js';
import { matchesShortcut } from '../../../core/commands/shortcuts.js';
import { deleteDeclaration } from '../../../core/declarations/uses.js';
import { hasProject, type Command } from '../../../core/editor/command.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { focusInspector } from '../../../core/navigation/focus.js';
import { SECTIONS } from '../../../core/wording/sections.js';
import { WithContextMenu } from '../../../ui/Menus.js';
import { askForFolder } from './folders.js';

interface EntryMenuProps {
  section: NamedSection;
  name: string;
  children: ReactElement;
}

export function commandFor(event: KeyboardEvent, commands: Command[]): Command | undefined {
  return commands.find(({ shortcuts = [] }) =>
    shortcuts.some((each) => matchesShortcut(event.nativeEvent, each)),
  );
}

/** Gives an entry of the project panel its context menu and its keys. */
export function EntryMenu({ section, name, children }: EntryMenuProps): ReactElement {
  const editor = useEditor();
  const { noun } = SECTIONS[section];
  const choose = (): void => editor.view.select({ kind: 'named', section, name });
  const commands: Command[] = [
    {
      id: 'entry.rename',
      title: 'Rename',
      shortcuts: ['F2'],
      isAvailable: hasProject,
      run: focusInspector,
    },
    editor.workbench.command('find.uses'),
    {
      id: 'entry.folder',
      title: 'Move to a folder…',
      shortcuts: ['M'],
      isAvailable: hasProject,
      run: () => askForFolder(editor, section, name),
    },
    ...(section in SHARED_NOUNS ? [editor.workbench.command('library.move')] : []),
    {
      id: 'entry.delete',
      title: `Delete ${noun}`,
      shortcuts: ['Delete'],
      isAvailable: hasProject,
      run: () => deleteDeclaration(editor, { scope: [section], name }, noun),
    },
  ];
  function onKeyDown(event: KeyboardEvent): void {
    const command = commandFor(event, commands);
    if (!command) return;
    event.preventDefault();
    choose();
    void command.run(editor);
  }
  return (
    <WithContextMenu
      items={<CommandItems groups={[commands]} menu={ContextMenu} />}
      onContextMenu={choose}
      onKeyDown={onKeyDown}
      onDoubleClick={() => focusInspector(editor)}
    >
      {children}
    </WithContextMenu>
  );
}
