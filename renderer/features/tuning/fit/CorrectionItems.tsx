import { DropdownMenu, type ContextMenu } from 'radix-ui';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { optionsOf } from '../../../core/edits/options.js';
import { optionLook } from '../../../core/wording/options.js';
import { MenuButton } from '../../../ui/Menus.js';
import { correct, type Correctable } from './correct.js';
import './fit.css';

interface Props {
  seen: Correctable;
  title?: string;
  menu?: typeof DropdownMenu | typeof ContextMenu;
}

/** The options that could have won instead. The run pauses, so that the situation holds still. */
export function CorrectionItems({
  seen,
  title = 'Here it should choose',
  menu: Menu = DropdownMenu,
}: Props): ReactNode {
  const editor = useEditor();
  const project = useProject();
  useEffect(() => editor.playback.pause(), [editor]);
  const others = optionsOf(project, seen.decision).filter(({ id }) => id !== seen.choice);
  return (
    <Menu.Group aria-label={title}>
      <Menu.Label className="menu-label">
        {others.length > 0 ? title : 'No other option'}
      </Menu.Label>
      {others.map(({ id }) => {
        const look = optionLook(project, seen.decision, id);
        return (
          <Menu.Item key={id} className="menu-item" onSelect={() => correct(editor, seen, id)}>
            <i className="swatch" style={{ background: look.color }} />
            {look.title}
          </Menu.Item>
        );
      })}
    </Menu.Group>
  );
}

export function CorrectionMenu({
  button,
  ...items
}: Omit<Props, 'menu'> & { button: ReactElement }): ReactElement {
  return (
    <MenuButton button={button} align="start">
      <CorrectionItems {...items} />
    </MenuButton>
  );
}
