import { own } from '../../../../runtime/brain/format/own.js';
import type { Piece } from '../../../core/document/pieces.js';
import type { Command, CommandArea } from '../../../core/editor/command.js';
import type { Editor } from '../../../core/editor/editor.js';
import { goTo } from '../../../core/navigation/places.js';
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

function onPiece(
  id: string,
  title: string,
  shortcuts: string[],
  run: (editor: Editor, piece: Piece) => void,
  isFit: (piece?: Piece) => boolean = canCopy,
): Command {
  return sceneCommand(id, title, (editor) => run(editor, selectedPiece(editor)!), {
    shortcuts,
    isAvailable: (editor) => isFit(selectedPiece(editor)),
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
  onPiece('cut', 'Cut from scene', ['Mod+X'], (editor, piece) => {
    copyPiece(editor, piece);
    deletePiece(editor, piece);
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
  sceneCommand('widen', 'Widen or narrow the sandbox', (editor) =>
    editor.panels.toggleWideSandbox(),
  ),
  sceneCommand('settings', 'Scene settings', (editor) =>
    goTo(editor, { kind: 'named', section: 'scenes', name: editor.view.shownName('scenes')! }),
  ),
];
