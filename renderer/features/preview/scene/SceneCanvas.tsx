import { ContextMenu } from 'radix-ui';
import { useEffect, useRef, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Vector2 } from '../../../../runtime/senses/vector.js';
import { CommandItems } from '../../../core/commands/CommandControls.js';
import { selectionOf } from '../../../core/document/pieces.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditor, useEditorStore, useShownName } from '../../../core/editor/hooks.js';
import { WithContextMenu } from '../../../ui/Menus.js';
import { useSize } from '../../../ui/use-size.js';
import { addToScene, nudgePieces, selectedPieces, selectScene } from './actions.js';
import { PIECE_COMMANDS, SCENE_VIEW_COMMANDS } from './commands.js';
import { onScenePointerDown } from './gestures.js';
import { keepPainted } from './paint.js';
import { pickAt } from './picking.js';
import { pointOn } from './scene-drag.js';
import { describeScoreAt } from './score-maps.js';
import { ScoreLegend } from './ScoreLegend.js';
import { isAmongSeveral } from './several.js';
import { focusScene, pickTool, sceneToolStore } from './tool-state.js';
import { contentFrom, TOOLS } from './tools.js';
import { currentCamera, fitScene, snapped, viewportStore, zoomScene } from './viewport.js';
import './scene.css';

const ZOOM_PER_WHEEL_PIXEL = 1.002;
const ARROWS: Record<string, Vector2> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function pickUnder(editor: Editor, event: MouseEvent): ReturnType<typeof pickAt> {
  const run = editor.playback.run;
  return run && sceneToolStore(editor).getState().tool === 'select'
    ? pickAt(editor, pointOn(editor, event.currentTarget, event), run)
    : {};
}

function onKeyDown(editor: Editor, event: KeyboardEvent): void {
  const { tool, route } = sceneToolStore(editor).getState();
  const [arrow, drawing] = [own(ARROWS, event.key), own(TOOLS, tool)];
  const nudged = arrow && !editor.playback.state.isPlaying ? selectedPieces(editor) : [];
  if (event.key === 'Enter' && event.ctrlKey === event.metaKey && drawing)
    addToScene(editor, editor.playback.run!.sceneName, [
      contentFrom(drawing, snapped(editor, currentCamera(editor).centre)),
    ]);
  if (event.key === 'Escape') route?.cancel();
  if (event.key === 'Enter' || event.key === 'Escape') pickTool(editor, 'select');
  else if (arrow && nudged.length > 0) nudgePieces(editor, nudged, arrow);
  else editor.playback.steering.steer(event);
}

function onPointerMove(editor: Editor, event: MouseEvent<HTMLElement>): void {
  const canvas = event.currentTarget;
  const { handle, piece } = pickUnder(editor, event);
  const isDrawing = sceneToolStore(editor).getState().tool !== 'select';
  canvas.style.cursor = isDrawing || handle ? 'crosshair' : piece ? 'grab' : '';
  const point = pointOn(editor, canvas, event);
  canvas.title = handle?.label ?? describeScoreAt(editor, point) ?? '';
  editor.playback.steering.pointAt(point);
}

function onDoubleClick(editor: Editor, event: MouseEvent): void {
  const removes = pickUnder(editor, event).handle?.removes;
  if (removes) editor.document.write(removes, undefined);
}

function onContextMenu(editor: Editor, event: MouseEvent): void {
  const { piece, handle } = pickUnder(editor, event);
  pickTool(editor, 'select');
  if (piece && isAmongSeveral(editor, piece)) return;
  if (piece) editor.view.select(selectionOf(piece));
  else if (!handle) selectScene(editor, editor.playback.run!.sceneName);
}

function Hint(): ReactElement | null {
  const tool = useEditorStore(sceneToolStore, (state) => state.tool);
  const drawing = own(TOOLS, tool);
  if (tool === 'select') return null;
  return (
    <p className="scene-hint">
      {drawing &&
        `${drawing.title}: ${drawing.size ? 'drag to draw' : 'click to place'} it. Esc cancels.`}
      {tool === 'route' && 'Click the points of a new route, then press Enter. Esc cancels.'}
      {tool === 'throw' && 'Click where the noise lands.'}
    </p>
  );
}

export function SceneCanvas(): ReactElement {
  const editor = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [sizeRef, size] = useSize();
  const scene = useShownName('scenes');
  // Once the designer steers, Space is for striking and not for the button that was last clicked.
  useEffect(
    () => editor.playback.steering.listen(() => editor.playback.state.isPlaying && focusScene()),
    [editor],
  );
  useEffect(() => keepPainted(editor, canvas.current!), [editor]);
  useEffect(() => viewportStore(editor).setState({ size }), [editor, size]);
  useEffect(() => {
    fitScene(editor);
    sceneToolStore(editor).setState({ tool: 'select', route: undefined });
  }, [editor, scene]);
  return (
    <div ref={sizeRef} className="scene">
      <WithContextMenu
        items={
          <CommandItems
            groups={[PIECE_COMMANDS, SCENE_VIEW_COMMANDS]}
            menu={ContextMenu}
            hidesUnavailable
          />
        }
      >
        <canvas
          ref={canvas}
          role="application"
          aria-label="The scene"
          tabIndex={0}
          {...{
            onKeyDown: (event) => onKeyDown(editor, event),
            onPointerMove: (event) => onPointerMove(editor, event),
            onDoubleClick: (event) => onDoubleClick(editor, event),
            onContextMenu: (event) => onContextMenu(editor, event),
          }}
          onPointerDown={(down) => onScenePointerDown(editor, down)}
          onPointerLeave={() => editor.playback.steering.pointAt(undefined)}
          onWheel={(event) =>
            zoomScene(
              editor,
              ZOOM_PER_WHEEL_PIXEL ** -event.deltaY,
              pointOn(editor, event.currentTarget, event),
            )
          }
        />
      </WithContextMenu>
      <ScoreLegend />
      <Hint />
    </div>
  );
}
