import { ContextMenu } from 'radix-ui';
import { useEffect, useRef, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Vector2 } from '../../../../runtime/senses/vector.js';
import { CommandItems } from '../../../core/commands/CommandControls.js';
import { selectionOf } from '../../../core/document/pieces.js';
import { select, useShownName } from '../../../core/document/view.js';
import { write } from '../../../core/editor/write.js';
import { currentRun, usePlayback } from '../../../core/run/playback.js';
import { listenForSteering, pointAt, steer } from '../../../core/run/steering.js';
import { WithContextMenu } from '../../../ui/Menus.js';
import { useSize } from '../../../ui/use-size.js';
import { addToScene, nudgePiece, selectedPiece, selectScene } from './actions.js';
import { PIECE_COMMANDS, SCENE_VIEW_COMMANDS } from './commands.js';
import { onScenePointerDown, pointOn } from './gestures.js';
import { keepPainted } from './paint.js';
import { pickAt } from './picking.js';
import { focusScene, pickTool, useSceneTool } from './tool-state.js';
import { contentFrom, TOOLS } from './tools.js';
import { currentCamera, fitScene, snapped, useViewport, zoomScene } from './viewport.js';
import './scene.css';

const ZOOM_PER_WHEEL_PIXEL = 1.002;
const ARROWS: Record<string, Vector2> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function pickUnder(event: MouseEvent): ReturnType<typeof pickAt> {
  const run = currentRun();
  return run && useSceneTool.getState().tool === 'select'
    ? pickAt(pointOn(event.currentTarget, event), run)
    : {};
}

function onKeyDown(event: KeyboardEvent): void {
  const { tool, route } = useSceneTool.getState();
  const [arrow, piece, drawing] = [own(ARROWS, event.key), selectedPiece(), own(TOOLS, tool)];
  if (event.key === 'Enter' && event.ctrlKey === event.metaKey && drawing)
    addToScene(
      currentRun()!.world.sceneName,
      contentFrom(drawing, snapped(currentCamera().centre)),
    );
  if (event.key === 'Escape') route?.cancel();
  if (event.key === 'Enter' || event.key === 'Escape') pickTool('select');
  else if (arrow && piece && !usePlayback.getState().isPlaying) nudgePiece(piece, arrow);
  else steer(event);
}

function onPointerMove(event: MouseEvent<HTMLElement>): void {
  const canvas = event.currentTarget;
  const { handle, piece } = pickUnder(event);
  const isDrawing = useSceneTool.getState().tool !== 'select';
  canvas.style.cursor = isDrawing || handle ? 'crosshair' : piece ? 'grab' : '';
  canvas.title = handle?.label ?? '';
  pointAt(pointOn(canvas, event));
}

function onDoubleClick(event: MouseEvent): void {
  const removes = pickUnder(event).handle?.removes;
  if (removes) write(removes, undefined);
}

function onContextMenu(event: MouseEvent): void {
  const { piece, handle } = pickUnder(event);
  pickTool('select');
  if (piece) select(selectionOf(piece));
  else if (!handle) selectScene(currentRun()!.world.sceneName);
}

function Hint(): ReactElement | null {
  const { tool } = useSceneTool();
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
  const canvas = useRef<HTMLCanvasElement>(null);
  const [sizeRef, size] = useSize();
  const scene = useShownName('scenes');
  // Once the designer steers, Space is for striking and not for the button that was last clicked.
  useEffect(() => listenForSteering(() => usePlayback.getState().isPlaying && focusScene()), []);
  useEffect(() => keepPainted(canvas.current!), []);
  useEffect(() => useViewport.setState({ size }), [size]);
  useEffect(() => {
    fitScene();
    useSceneTool.setState({ tool: 'select', route: undefined });
  }, [scene]);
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
          {...{ onKeyDown, onPointerMove, onDoubleClick, onContextMenu }}
          onPointerDown={onScenePointerDown}
          onPointerLeave={() => pointAt(undefined)}
          onWheel={(event) =>
            zoomScene(ZOOM_PER_WHEEL_PIXEL ** -event.deltaY, pointOn(event.currentTarget, event))
          }
        />
      </WithContextMenu>
      <Hint />
    </div>
  );
}
