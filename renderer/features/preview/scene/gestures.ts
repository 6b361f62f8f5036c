/** What the pointer does in the scene. */
import type { PointerEvent as ReactPointerEvent } from 'react';
import type { Body } from '../../../../runtime/design-time/sandbox/bodies/body.js';
import { add, distance, subtract, type Vector2 } from '../../../../runtime/senses/vector.js';
import { setAt } from '../../../../schemas/format/paths.js';
import { currentProject, edit } from '../../../core/document/document.js';
import {
  anchorOf,
  pathOf,
  pieceFor,
  selectionOf,
  shifted,
  type Piece,
} from '../../../core/document/pieces.js';
import { select, useView } from '../../../core/document/view.js';
import { write } from '../../../core/editor/write.js';
import {
  currentRun,
  intervene,
  isAtStart,
  throwNoise,
  usePlayback,
  watchedNpc,
} from '../../../core/run/playback.js';
import type { Run } from '../../../core/run/run.js';
import { leadTo } from '../../../core/run/steering.js';
import { DRAG_THRESHOLD, startDrag } from '../../../ui/drag.js';
import { notify } from '../../../ui/notices.js';
import { addToScene, selectScene } from './actions.js';
import type { Handle } from './handles.js';
import { bodyOf, pickAt, shownPiece } from './picking.js';
import { RouteDrawing } from './route-drawing.js';
import { pickTool, useSceneTool } from './tool-state.js';
import { contentFrom, TOOLS, type Tool } from './tools.js';
import { currentCamera, lookAt, snapped, useViewport } from './viewport.js';

type Pointer = Pick<MouseEvent, 'clientX' | 'clientY'>;

export function pointOn(canvas: Element, { clientX, clientY }: Pointer): Vector2 {
  const { left, top } = canvas.getBoundingClientRect();
  return currentCamera().toScene([clientX - left, clientY - top]);
}

/** Reports points of the scene once the pointer has really moved. */
function drag(
  down: ReactPointerEvent,
  onMove: (point: Vector2, event: PointerEvent) => void,
  { onCancel, onEnd }: { onCancel?: () => void; onEnd?: (hasMoved: boolean) => void } = {},
): void {
  const canvas = down.currentTarget;
  let hasMoved = false;
  const move = (event: PointerEvent): void => {
    hasMoved ||=
      distance([event.clientX, event.clientY], [down.clientX, down.clientY]) >= DRAG_THRESHOLD;
    if (hasMoved) onMove(pointOn(canvas, event), event);
  };
  startDrag(down, move, { onCancel, onEnd: () => onEnd?.(hasMoved) });
}

/** A view that fits a scene without bounds would slide as things move, and so would one that follows. */
function holdView(run: Run, isResizing = false): void {
  useViewport.setState({ follows: false });
  if (isResizing || !run.world.stage.scene.bounds) lookAt(currentCamera().centre);
}

function pan(down: ReactPointerEvent, grabbed: Vector2, { world }: Run): void {
  const move = (point: Vector2): void => {
    useViewport.setState({ follows: false });
    lookAt(add(currentCamera().centre, subtract(grabbed, point)));
  };
  drag(down, move, {
    onEnd: (hasMoved) =>
      !hasMoved && 'scene' in useView.getState().selection && selectScene(world.sceneName),
  });
}

function dragHandle(down: ReactPointerEvent, handle: Handle, run: Run): void {
  holdView(run, !shownPiece(run));
  drag(down, (point, event) =>
    edit((draft) =>
      handle
        .drag(snapped(point, event), point)
        .forEach(([path, value]) => setAt(draft, path, value)),
    ),
  );
}

function movePiece(down: ReactPointerEvent, grabbed: Vector2, piece: Piece, run: Run): void {
  const anchor = anchorOf(piece);
  // A body may stand aside from its starting place, as when that is inside a wall.
  const shown = bodyOf(piece, run)?.position ?? anchor;
  drag(down, (point, event) => {
    holdView(run);
    write(
      pathOf(piece),
      shifted(piece, subtract(snapped(add(shown, subtract(point, grabbed)), event), anchor)),
    );
  });
}

/** For this run only. While the scene plays, the player walks after the pointer. */
function moveBody(down: ReactPointerEvent, body: Body, { world }: Run): void {
  if (body === world.player && usePlayback.getState().isPlaying)
    return drag(down, leadTo, { onEnd: () => leadTo(undefined) });
  const start = body.position;
  const place = (point: Vector2): void =>
    intervene({ change: 'place', who: body.id, position: point });
  drag(down, place, { onCancel: () => place(start) });
}

function draw(down: ReactPointerEvent, start: Vector2, tool: Tool, run: Run): void {
  const from = snapped(start, down);
  let piece: Piece | undefined;
  holdView(run);
  drag(down, (point, event) => {
    const to = snapped(point, event);
    if (piece)
      write(
        pathOf(piece),
        tool.size ? contentFrom(tool, from, to).value : shifted(piece, subtract(to, from)),
      );
  });
  // Within the drag, so that it is all one undo step.
  piece = addToScene(run.world.sceneName, contentFrom(tool, from));
  pickTool('select');
}

function addRoutePoint(point: Vector2, run: Run): void {
  const { route: begun } = useSceneTool.getState();
  const selected = shownPiece(run);
  const watched = pieceFor(
    { kind: 'npc', scene: run.world.sceneName, id: watchedNpc()?.id ?? '' },
    currentProject(),
  );
  const piece = selected?.list === 'player' ? selected : watched;
  if (piece?.list !== 'player' && piece?.list !== 'npcs')
    return notify('A route needs an NPC to walk it.');
  const isPlayer = piece.list === 'player';
  const path = [...pathOf(piece), isPlayer ? 'script' : 'route'];
  const route = begun?.continuesAt(path) ? begun : new RouteDrawing(path);
  route.add(isPlayer ? { position: point, gait: 'walk' } : point);
  holdView(run);
  select(selectionOf(piece));
  useSceneTool.setState({ route });
}

export function onScenePointerDown(down: ReactPointerEvent): void {
  const run = currentRun();
  if (!run || down.button !== 0) return;
  const point = pointOn(down.currentTarget, down);
  const { tool } = useSceneTool.getState();
  if (tool === 'route') return addRoutePoint(snapped(point, down), run);
  if (tool === 'throw') {
    throwNoise(point);
    return pickTool('select');
  }
  if (tool !== 'select') return draw(down, point, TOOLS[tool], run);
  const { handle, piece } = pickAt(point, run);
  if (handle) return dragHandle(down, handle, run);
  if (!piece) return pan(down, point, run);
  const body = bodyOf(piece, run);
  if (body && !isAtStart()) moveBody(down, body, run);
  else movePiece(down, point, piece, run);
  select(selectionOf(piece));
}
