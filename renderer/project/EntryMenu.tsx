import { ContextMenu } from 'radix-ui';
import type { KeyboardEvent, ReactElement } from 'react';
import type { NamedSection } from '../../schemas/format/field.js';
import { hasProject, type Command } from '../commands/command.js';
import { CommandItems } from '../commands/CommandControls.js';
import { findCommand } from '../commands/run.js';
import { matchesShortcut } from '../commands/shortcuts.js';
import { select } from '../document/view.js';
import { focusInspector } from '../inspector/focus.js';
import { deleteDeclaration } from '../search/uses.js';
import { WithContextMenu } from '../ui/Menus.js';
import { SECTIONS } from './sections.js';

interface EntryMenuProps {
  section: NamedSection;
  name: string;
  children: ReactElement;
}

/** Gives an entry of the project panel its context menu and its keys. */
export function EntryMenu({ section, name, children }: EntryMenuProps): ReactElement {
  const { noun } = SECTIONS[section];
  const choose = (): void => select({ kind: 'named', section, name });
  const commands: Command[] = [
    {
      id: 'entry.rename',
      title: 'Rename',
      shortcuts: ['F2'],
      isAvailable: hasProject,
      run: focusInspector,
    },
    findCommand('find.uses'),
    {
      id: 'entry.delete',
      title: `Delete ${noun}`,
      shortcuts: ['Delete'],
      isAvailable: hasProject,
      run: () => deleteDeclaration({ scope: [section], name }, noun),
    },
  ];
  function onKeyDown(event: KeyboardEvent): void {
    const command = commands.find(({ shortcuts = [] }) =>
      shortcuts.some((each) => matchesShortcut(event.nativeEvent, each)),
    );
    if (!command) return;
    event.preventDefault();
    choose();
    void command.run();
  }
  return (
    <WithContextMenu
      items={<CommandItems groups={[commands]} menu={ContextMenu} />}
      onContextMenu={choose}
      onKeyDown={onKeyDown}
      onDoubleClick={focusInspector}
    >
      {children}
    </WithContextMenu>
  );
}
