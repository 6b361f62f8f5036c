/** Every command. Menus, toolbars, the context menu and the shortcuts are all built from these. */
import { isOnDisk } from '../../schemas/host/host.js';
import { declare } from '../core/declarations/declare.js';
import { selectedDeclaration, showUses } from '../core/declarations/uses.js';
import { redo, undo, useDocument } from '../core/document/document.js';
import { hasProject, hasRun, type Command, type CommandMenu } from '../core/editor/command.js';
import { PANEL_TITLES, type PanelId } from '../core/editor/panels.js';
import { humanize } from '../core/edits/names.js';
import { newProject } from '../core/edits/templates.js';
import { isInGame, pause, play, restart, step, usePlayback } from '../core/run/playback.js';
import { SECTIONS } from '../core/wording/sections.js';
import { DEBUG_COMMANDS } from '../features/debugging/debugger/commands.js';
import { chooseBackup } from '../features/files/documents/backups.js';
import { closeProject } from '../features/files/documents/close.js';
import { importFile, openFile, startProject } from '../features/files/documents/open.js';
import { recoverWork } from '../features/files/documents/recovery.js';
import { save, saveAs } from '../features/files/documents/save.js';
import { exportProject } from '../features/files/export/ExportDialog.js';
import { showShortcuts } from '../features/help/shortcuts/ShortcutSheet.js';
import { startTour } from '../features/help/tour/progress.js';
import {
  PIECE_COMMANDS,
  SCENE_VIEW_COMMANDS,
  TOOL_COMMANDS,
} from '../features/preview/scene/commands.js';
import { openPalette, openSearch } from '../features/project/search/palette.js';
import { travelVisibly } from '../features/trees/actions/navigation.js';
import {
  CANVAS_COMMANDS,
  NAVIGATION_COMMANDS,
  ZOOM_COMMANDS,
} from '../features/trees/commands/canvas.js';
import { NODE_COMMANDS, SELECT_ALL } from '../features/trees/commands/nodes.js';
import { usePreferences } from '../ui/preferences.js';
import { focusPanelTab, resetLayout, toggleMaximized } from './dock.js';

const always = (): boolean => true;

const FILE: Command[][] = [
  [
    {
      id: 'file.new',
      title: 'New project',
      shortcuts: ['Mod+N'],
      isAvailable: always,
      run: () => startProject(newProject()),
    },
    {
      id: 'file.open',
      title: 'Open…',
      shortcuts: ['Mod+O'],
      isAvailable: always,
      run: () => openFile(),
    },
    { id: 'file.import', title: 'Import…', isAvailable: always, run: importFile },
  ],
  [
    { id: 'file.save', title: 'Save', shortcuts: ['Mod+S'], isAvailable: hasProject, run: save },
    {
      id: 'file.saveAs',
      title: 'Save as…',
      shortcuts: ['Mod+Shift+S'],
      isAvailable: hasProject,
      run: saveAs,
    },
    {
      id: 'file.export',
      title: 'Export brain…',
      shortcuts: ['Mod+E'],
      isAvailable: hasProject,
      run: exportProject,
    },
  ],
  [
    {
      id: 'file.backups',
      title: 'Go back to a backup…',
      isAvailable: () => isOnDisk(useDocument.getState().file),
      run: chooseBackup,
    },
    { id: 'file.recover', title: 'Recover unsaved work…', isAvailable: always, run: recoverWork },
  ],
  [{ id: 'file.close', title: 'Close project', isAvailable: hasProject, run: closeProject }],
];

const HISTORY: Command[] = [
  {
    id: 'edit.undo',
    title: 'Undo',
    shortcuts: ['Mod+Z'],
    isAvailable: () => useDocument.getState().history.past.length > 0,
    run: () => travelVisibly(undo),
    // macOS leaves a text field's undo to the menu's item, which this one replaces.
    inDialog: () => void document.execCommand('undo'),
  },
  {
    id: 'edit.redo',
    title: 'Redo',
    shortcuts: ['Mod+Shift+Z', 'Mod+Y'],
    isAvailable: () => useDocument.getState().history.future.length > 0,
    run: () => travelVisibly(redo),
    inDialog: () => void document.execCommand('redo'),
  },
];

const PLAY: Command[] = [
  {
    id: 'play.toggle',
    title: 'Play or pause',
    shortcuts: ['Mod+Enter'],
    isAvailable: hasRun,
    run: () => (usePlayback.getState().isPlaying ? pause() : play()),
  },
  {
    id: 'play.step',
    title: 'Step one tick',
    shortcuts: ['Mod+.'],
    isAvailable: hasRun,
    run: step,
  },
  {
    id: 'play.restart',
    title: 'Restart scene',
    shortcuts: ['Mod+Shift+Enter'],
    isAvailable: () => hasRun() && !isInGame(),
    run: restart,
  },
];

const FIND: Command[] = [
  {
    id: 'find.command',
    title: 'Search or run a command…',
    shortcuts: ['Mod+K', 'Mod+Shift+P'],
    isAvailable: always,
    run: () => openPalette(COMMANDS),
  },
  {
    id: 'find.project',
    title: 'Search the project…',
    shortcuts: ['Mod+F'],
    isAvailable: hasProject,
    run: openSearch,
  },
  {
    id: 'find.uses',
    title: 'Find uses',
    shortcuts: ['Shift+F12'],
    isAvailable: () => selectedDeclaration() !== undefined,
    run: () => showUses(selectedDeclaration()!),
  },
];

const VIEW: Command[][] = [
  ZOOM_COMMANDS,
  Object.entries(PANEL_TITLES).map(([id, title]) => ({
    id: `view.${id}`,
    title: `${title} panel`,
    isAvailable: hasProject,
    run: () => focusPanelTab(id as PanelId),
  })),
  [
    {
      id: 'view.maximize',
      title: 'Enlarge or restore the panel',
      shortcuts: ['Mod+Shift+M'],
      isAvailable: hasProject,
      run: () => toggleMaximized(),
    },
    { id: 'view.resetLayout', title: 'Reset panels', isAvailable: hasProject, run: resetLayout },
  ],
  (['dark', 'light'] as const).map((theme) => ({
    id: `view.${theme}`,
    title: `${humanize(theme)} theme`,
    isAvailable: always,
    isChecked: () => usePreferences.getState().theme === theme,
    run: () => void usePreferences.setState({ theme }),
  })),
];

const DECLARE: Command[] = (
  [
    'blackboard',
    'actions',
    'conditions',
    'trees',
    'decisions',
    'variants',
    'scenes',
    'checks',
  ] as const
).map((section) => ({
  id: `declare.${section}`,
  title: `New ${SECTIONS[section].noun}…`,
  isAvailable: hasProject,
  run: () => declare(section),
}));

const HELP: Command[] = [
  { id: 'help.tour', title: 'Take the tour', isAvailable: always, run: startTour },
  {
    id: 'help.shortcuts',
    title: 'Shortcuts and gestures',
    shortcuts: ['F1'],
    isAvailable: always,
    run: () => showShortcuts(MENUS),
  },
];

export const MENUS: CommandMenu[] = [
  { title: 'File', groups: FILE },
  { title: 'Edit', groups: [HISTORY, FIND, DECLARE] },
  { title: 'Node', groups: NODE_COMMANDS },
  { title: 'Tree', groups: [[SELECT_ALL, ...NAVIGATION_COMMANDS], ...CANVAS_COMMANDS] },
  { title: 'Scene', groups: [PLAY, TOOL_COMMANDS, PIECE_COMMANDS, SCENE_VIEW_COMMANDS] },
  { title: 'Debug', groups: DEBUG_COMMANDS },
  { title: 'View', groups: VIEW },
  { title: 'Help', groups: [HELP] },
];

export const COMMANDS: Command[] = MENUS.flatMap(({ groups }) => groups.flat());
