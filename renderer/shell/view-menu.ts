import { always, hasProject, type Command } from '../core/editor/command.js';
import { PANEL_IDS } from '../core/editor/panels.js';
import { humanize } from '../core/edits/names.js';
import { usePreferences } from '../ui/preferences.js';
import type { Dock } from './dock.js';
import { PANELS } from './features.js';

/** The commands of the window itself. */
export function viewMenu(dock: Dock): Command[][] {
  return [
    PANEL_IDS.map((id) => ({
      id: `view.${id}`,
      title: `${PANELS[id].title} panel`,
      isAvailable: (editor) =>
        editor.hasProject && PANELS[id].countItems?.(editor.document.state) !== 0,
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
        title: 'Reset panels',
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
