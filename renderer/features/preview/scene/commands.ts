import { own } from '../../../../runtime/brain/format/own.js';
import type { Piece } from '../../../core/document/pieces.js';
import type { Command, CommandArea } from '../../../core/editor/command.js';
import type { Editor } from '../../../core/editor/editor.js';
import { goTo } from '../../../core/navigation/places.js';
import { usePreferences } from '../../../ui/preferences.js';
import {
  canPaste,
  copiablePieces,
  copyPieces,
  deletePieces,
  duplicatePieces,
  pastePieces,
  selectAllPieces,
  selectedPieces,
} from './actions.js';
import { focusScene, isSceneFocused, pickTool } from './tool-state.js';
import { TOOLS, type ToolName } from './tools.js';
import { fitScene, toggleFollowing, viewportStore, zoomScene } from './viewport.js';

const ZOOM_STEP = 1.4;

const hasScene = (editor: Editor): boolean =>
  editor.view.shownName('scenes') !== undefined && !editor.playback.isInGame;

const SCENE_AREA: CommandArea = { isFocused: isSceneFocused, focus: focusScene };

function sceneCommand(
  id: string,
  title: string,
  run: (editor: Editor) => void,
  more?: Partial<Command>,
): Command {
  return { id: `scene.${id}`, title, run, area: SCENE_AREA, isAvailable: hasScene, ...more };
}

function onPieces(
  id: string,
  title: string,
  shortcuts: string[],
  run: (editor: Editor, pieces: Piece[]) => void,
  piecesIn = copiablePieces,
): Command {
  return sceneCommand(id, title, (editor) => run(editor, piecesIn(editor)), {
    shortcuts,
    isAvailable: (editor) => piecesIn(editor).length > 0,
  });
}

const lacksPlayer = (editor: Editor): boolean =>
  hasScene(editor) && !own(editor.project.scenes, editor.view.shownName('scenes')!)?.player;

export const TOOL_COMMANDS: Command[] = [
  ...(Object.keys(TOOLS) as ToolName[]).map((tool) => {
    const { title, size } = TOOLS[tool];
    const noun = title === 'NPC' ? title : title.toLowerCase();
    return sceneCommand(
      tool,
      `${size ? 'Draw' : 'Place'} ${noun}`,
      (editor) => pickTool(editor, tool),
      {
        isAvailable: tool === 'player' ? lacksPlayer : hasScene,
      },
    );
  }),
  sceneCommand('route', 'Draw route', (editor) => pickTool(editor, 'route')),
];

export const PIECE_COMMANDS: Command[] = [
  onPieces('cut', 'Cut from scene', ['Mod+X'], (editor, pieces) => {
    copyPieces(editor, pieces);
    deletePieces(editor, pieces);
  }),
  onPieces('copy', 'Copy from scene', ['Mod+C'], copyPieces),
  sceneCommand('paste', 'Paste into scene', pastePieces, {
    shortcuts: ['Mod+V'],
    isAvailable: canPaste,
  }),
  onPieces('duplicate', 'Duplicate in scene', ['Mod+D'], duplicatePieces),
  onPieces('delete', 'Delete from scene', ['Delete', 'Backspace'], deletePieces, selectedPieces),
  sceneCommand('selectAll', 'Select all in the scene', selectAllPieces, { shortcuts: ['Mod+A'] }),
];

export const SCENE_VIEW_COMMANDS: Command[] = [
  sceneCommand('zoomIn', 'Zoom in on the scene', (editor) => zoomScene(editor, ZOOM_STEP), {
    shortcuts: ['+', '='],
  }),
  sceneCommand('zoomOut', 'Zoom out of the scene', (editor) => zoomScene(editor, 1 / ZOOM_STEP), {
    shortcuts: ['-'],
  }),
  sceneCommand('fit', 'Fit the scene to view', fitScene, { shortcuts: ['Home'] }),
  sceneCommand('follow', 'Follow with the camera', toggleFollowing, {
    isChecked: (editor) => viewportStore(editor).getState().follows,
  }),
  sceneCommand(
    'snap',
    'Snap to the grid',
    () => usePreferences.setState(({ snapsToGrid }) => ({ snapsToGrid: !snapsToGrid })),
    {
      isChecked: () => usePreferences.getState().snapsToGrid,
    },
  ),
  sceneCommand('settings', 'Scene settings', (editor) =>
    goTo(editor, { kind: 'named', section: 'scenes', name: editor.view.shownName('scenes')! }),
  ),
];
