/** Every command. Menus, toolbars, the context menu and the shortcuts are all built from these. */
import { redo, undo, useDocument } from '../document/store.js';
import type { NodePlace } from '../../schemas/node-places.js';
import { newProject } from '../document/templates.js';
import { shownName } from '../document/view.js';
import { pause, play, restart, step, usePlayback } from '../sandbox/playback.js';
import { PANEL_TITLES, resetLayout, showPanel, type PanelId } from '../shell/dock.js';
import {
  closeProject,
  exportProject,
  openFile,
  save,
  saveAs,
  startProject,
} from '../shell/files.js';
import {
  canShift,
  disconnect,
  promoteToRoot,
  remove,
  selectedNode,
  shift,
  toggleDisabled,
} from '../tree/actions.js';
import { fitTree } from '../tree/use-fit.js';
import type { Command, CommandMenu } from './command.js';

const always = (): boolean => true;
const hasProject = (): boolean => useDocument.getState().opening > 0;
const hasScene = (): boolean => shownName('scenes') !== undefined;

function onNode(
  run: (place: NodePlace) => void,
  applies: (place: NodePlace) => boolean = always,
): Omit<Command, 'id' | 'title'> {
  const target = (): NodePlace | undefined => {
    const place = selectedNode();
    return place && applies(place) ? place : undefined;
  };
  return {
    yieldsToFields: true,
    isAvailable: () => target() !== undefined,
    run: () => run(target()!),
  };
}

export const NODE_COMMANDS: Command[] = [
  {
    id: 'node.moveLeft',
    title: 'Move earlier',
    shortcuts: ['Alt+ArrowLeft'],
    ...onNode(
      (place) => shift(place, -1),
      (place) => canShift(place, -1),
    ),
  },
  {
    id: 'node.moveRight',
    title: 'Move later',
    shortcuts: ['Alt+ArrowRight'],
    ...onNode(
      (place) => shift(place, 1),
      (place) => canShift(place, 1),
    ),
  },
  {
    id: 'node.disconnect',
    title: 'Disconnect',
    ...onNode(disconnect, ({ parent }) => parent !== undefined),
  },
  {
    id: 'node.makeRoot',
    title: 'Make root',
    ...onNode(promoteToRoot, ({ parent, isParked }) => isParked || parent !== undefined),
  },
  { id: 'node.disable', title: 'Disable or enable', ...onNode(toggleDisabled) },
  {
    id: 'node.delete',
    title: 'Delete node',
    shortcuts: ['Delete', 'Backspace'],
    ...onNode(remove),
  },
];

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
  [{ id: 'file.close', title: 'Close project', isAvailable: hasProject, run: closeProject }],
];

const HISTORY: Command[] = [
  {
    id: 'edit.undo',
    title: 'Undo',
    shortcuts: ['Mod+Z'],
    isAvailable: () => useDocument.getState().history.past.length > 0,
    run: undo,
  },
  {
    id: 'edit.redo',
    title: 'Redo',
    shortcuts: ['Mod+Shift+Z', 'Mod+Y'],
    isAvailable: () => useDocument.getState().history.future.length > 0,
    run: redo,
  },
];

const PLAY: Command[] = [
  {
    id: 'play.toggle',
    title: 'Play or pause',
    shortcuts: ['Mod+Enter'],
    isAvailable: hasScene,
    run: () => (usePlayback.getState().isPlaying ? pause() : play()),
  },
  {
    id: 'play.step',
    title: 'Step one tick',
    shortcuts: ['Mod+.'],
    isAvailable: hasScene,
    run: step,
  },
  {
    id: 'play.restart',
    title: 'Restart scene',
    shortcuts: ['Mod+Shift+Enter'],
    isAvailable: hasScene,
    run: restart,
  },
];

const VIEW: Command[][] = [
  [
    {
      id: 'view.fit',
      title: 'Fit tree to view',
      shortcuts: ['F'],
      yieldsToFields: true,
      isAvailable: hasProject,
      run: fitTree,
    },
  ],
  Object.entries(PANEL_TITLES).map(([id, title]) => ({
    id: `view.${id}`,
    title,
    isAvailable: hasProject,
    run: () => showPanel(id as PanelId),
  })),
  [{ id: 'view.resetLayout', title: 'Reset panels', isAvailable: hasProject, run: resetLayout }],
];

export const MENUS: CommandMenu[] = [
  { title: 'File', groups: FILE },
  { title: 'Edit', groups: [HISTORY, NODE_COMMANDS] },
  { title: 'Scene', groups: [PLAY] },
  { title: 'View', groups: VIEW },
];

export const COMMANDS: Command[] = MENUS.flatMap(({ groups }) => groups.flat());
