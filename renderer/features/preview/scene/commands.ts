import { own } from '../../../../runtime/brain/format/own.js';
import { currentProject } from '../../../core/document/document.js';
import type { Piece } from '../../../core/document/pieces.js';
import { shownName } from '../../../core/document/view.js';
import type { Command } from '../../../core/editor/command.js';
import { goTo } from '../../../core/navigation/places.js';
import { isInGame } from '../../../core/run/playback.js';
import { toggleWideSandbox } from '../../../shell/dock.js';
import { usePreferences } from '../../../ui/preferences.js';
import {
  canCopy,
  canPaste,
  copyPiece,
  deletePiece,
  duplicatePiece,
  pastePiece,
  selectedPiece,
} from './actions.js';
import { pickTool } from './tool-state.js';
import { TOOLS, type ToolName } from './tools.js';
import { fitScene, toggleFollowing, useViewport, zoomScene } from './viewport.js';

const ZOOM_STEP = 1.4;

const hasScene = (): boolean => shownName('scenes') !== undefined && !isInGame();

function sceneCommand(
  id: string,
  title: string,
  run: () => void,
  more?: Partial<Command>,
): Command {
  return { id: `scene.${id}`, title, run, isForScene: true, isAvailable: hasScene, ...more };
}

function onPiece(
  id: string,
  title: string,
  shortcuts: string[],
  run: (piece: Piece) => void,
  isFit: (piece?: Piece) => boolean = canCopy,
): Command {
  return sceneCommand(id, title, () => run(selectedPiece()!), {
    shortcuts,
    isAvailable: () => isFit(selectedPiece()),
  });
}

const lacksPlayer = (): boolean =>
  hasScene() && !own(currentProject().scenes, shownName('scenes')!)?.player;

export const TOOL_COMMANDS: Command[] = [
  ...(Object.keys(TOOLS) as ToolName[]).map((tool) => {
    const { title, size } = TOOLS[tool];
    const noun = title === 'NPC' ? title : title.toLowerCase();
    return sceneCommand(tool, `${size ? 'Draw' : 'Place'} ${noun}`, () => pickTool(tool), {
      isAvailable: tool === 'player' ? lacksPlayer : hasScene,
    });
  }),
  sceneCommand('route', 'Draw route', () => pickTool('route')),
];

export const PIECE_COMMANDS: Command[] = [
  onPiece('cut', 'Cut from scene', ['Mod+X'], (piece) => {
    copyPiece(piece);
    deletePiece(piece);
  }),
  onPiece('copy', 'Copy from scene', ['Mod+C'], copyPiece),
  sceneCommand('paste', 'Paste into scene', pastePiece, {
    shortcuts: ['Mod+V'],
    isAvailable: canPaste,
  }),
  onPiece('duplicate', 'Duplicate in scene', ['Mod+D'], duplicatePiece),
  onPiece(
    'delete',
    'Delete from scene',
    ['Delete', 'Backspace'],
    deletePiece,
    (piece) => piece !== undefined,
  ),
];

export const SCENE_VIEW_COMMANDS: Command[] = [
  sceneCommand('zoomIn', 'Zoom in on the scene', () => zoomScene(ZOOM_STEP), {
    shortcuts: ['+', '='],
  }),
  sceneCommand('zoomOut', 'Zoom out of the scene', () => zoomScene(1 / ZOOM_STEP), {
    shortcuts: ['-'],
  }),
  sceneCommand('fit', 'Fit the scene to view', fitScene, { shortcuts: ['Home'] }),
  sceneCommand('follow', 'Follow with the camera', toggleFollowing, {
    isChecked: () => useViewport.getState().follows,
  }),
  sceneCommand(
    'snap',
    'Snap to the grid',
    () => usePreferences.setState(({ snapsToGrid }) => ({ snapsToGrid: !snapsToGrid })),
    {
      isChecked: () => usePreferences.getState().snapsToGrid,
    },
  ),
  sceneCommand('widen', 'Widen or narrow the sandbox', toggleWideSandbox),
  sceneCommand('settings', 'Scene settings', () =>
    goTo({ kind: 'named', section: 'scenes', name: shownName('scenes')! }),
  ),
];
