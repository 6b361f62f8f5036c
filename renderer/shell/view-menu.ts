import { always, hasProject, type Command } from '../core/editor/command.js';
import { PANEL_IDS } from '../core/editor/panels.js';
import { humanize } from '../core/edits/names.js';
import { usePreferences } from '../ui/preferences.js';
import type { Dock } from './layouts/dock.js';
import { PANELS } from './features.js';
import { LAYOUT_IDS, LAYOUTS } from './layouts/layouts.js';

/** The commands of the window itself. */
export function viewMenu(dock: Dock): Command[][] {
  return [
    LAYOUT_IDS.map((id, index) => ({
      id: `layout.${id}`,
      title: `${LAYOUTS[id].title} layout`,
      shortcuts: [`Mod+${index + 1}`],
      keepsTyping: true,
      isAvailable: hasProject,
      isChecked: () => dock.layout === id,
      run: () => dock.switchTo(id),
    })),
    PANEL_IDS.map((id) => ({
      id: `view.${id}`,
      title: `${PANELS[id].title} panel`,
      isAvailable: hasProject,
      run: () => dock.focusTab(id),
    })),
    [
      {
        id: 'view.maximize',
        title: 'Enlarge or restore the panel',
        shortcuts: ['Mod+Shift+M'],
        isAvailable: hasProject,
        run: () => dock.toggleMaximized(),
      },
      {
        id: 'view.resetLayout',
        title: 'Reset this layout',
        isAvailable: hasProject,
        run: () => dock.reset(),
      },
    ],
    (['dark', 'light'] as const).map((theme) => ({
      id: `view.${theme}`,
      title: `${humanize(theme)} theme`,
      isAvailable: always,
      isChecked: () => usePreferences.getState().theme === theme,
      run: () => void usePreferences.setState({ theme }),
    })),
  ];
}
