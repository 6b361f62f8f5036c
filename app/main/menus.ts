import { Menu as NativeMenu, type MenuItemConstructorOptions } from 'electron';
import type { Menu } from '../../schemas/host/host.js';

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

/** What the system does by itself, added to the end of the menu with this title. */
const SYSTEM_ITEMS: Record<string, MenuItemConstructorOptions[]> = {
  File: [{ role: IS_MAC ? 'close' : 'quit' }],
  Edit: [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  View: [
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ],
};

/** Builds the native menu bar from the editor's commands. */
export function showMenus(menus: Menu[], run: (id: string) => void): void {
  const template = menus.map(({ title, groups }): MenuItemConstructorOptions => {
    const commandGroups = groups.map((group) =>
      group.map(
        ({ id, title: label, shortcut, isEnabled, isChecked }): MenuItemConstructorOptions => ({
          id,
          label,
          enabled: isEnabled,
          ...(isChecked !== undefined && { type: 'checkbox', checked: isChecked }),
          // macOS always acts on a menu's shortcut, and would take a plain key from a text field.
          accelerator:
            IS_MAC && !shortcut?.includes('Mod')
              ? undefined
              : shortcut?.replace('Mod', 'CmdOrCtrl').replace('Arrow', ''),
          // The page handles shortcuts, since it knows where the focus is.
          registerAccelerator: false,
          click: () => run(id),
        }),
      ),
    );
    const allGroups = [...commandGroups, SYSTEM_ITEMS[title] ?? []].filter(
      (group) => group.length > 0,
    );
    return {
      label: title,
      submenu: allGroups.flatMap((group, index) => (index > 0 ? [SEPARATOR, ...group] : group)),
    };
  });
  NativeMenu.setApplicationMenu(
    NativeMenu.buildFromTemplate(
      IS_MAC ? [{ role: 'appMenu' }, ...template, { role: 'windowMenu' }] : template,
    ),
  );
}
