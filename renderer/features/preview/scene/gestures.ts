/** What the pointer does in the scene. */
import type { PointerEvent as ReactPointerEvent } from 'react';
import type { BodyView } from '../../../../runtime/design-time/recording/world-view.js';
import { add, subtract, type Vector2 } from '../../../../runtime/senses/vector.js';
import { setAt } from '../../../../schemas/format/paths.js';
import {
  anchorOf,
  pathOf,
  pieceFor,
  selectionOf,
  shifted,
  type Piece,
} from '../../../core/document/pieces.js';
import type { Editor } from '../../../core/editor/editor.js';
import type { RunView } from '../../../core/run/run-view.js';
import { notify } from '../../../ui/notices.js';
import { addToScene, selectScene } from './actions.js';
import type { SceneHandle } from './handles.js';
import { bodyOf, pickAt, shownPiece } from './picking.js';
import { RouteDrawing } from './route-drawing.js';
import { drag, explainMoveInRun, holdView, pointOn } from './scene-drag.js';
import { isAmongSeveral, moveSeveral, selectMore } from './several.js';
import { pickTool, sceneToolStore } from './tool-state.js';
import { contentFrom, TOOLS, type Tool } from './tools.js';
import { currentCamera, lookAt, snapped, viewportStore } from './viewport.js';

function pan(
  editor: Editor,
  down: ReactPointerEvent,
  grabbed: Vector2,
  { sceneName }: RunView,
): void {
  const move = (point: Vector2): void => {
    viewportStore(editor).setState({ follows: false });
    lookAt(editor, add(currentCamera(editor).centre, subtract(grabbed, point)));
  };
  drag(editor, down, move, {
    onEnd: (hasMoved) =>
      !hasMoved && 'scene' in editor.view.selection && selectScene(editor, sceneName),
  });
}

function dragHandle(
  editor: Editor,
  down: ReactPointerEvent,
  handle: SceneHandle,
  run: RunView,
): void {
  holdView(editor, run, !shownPiece(editor, run));
  drag(editor, down, (point, event) =>
    editor.document.edit((draft) =>
      handle
        .drag(snapped(editor, point, event), point)
        .forEach(([path, value]) => setAt(draft, path, value)),
    ),
  );
}

function movePiece(
  editor: Editor,
  down: ReactPointerEvent,
  grabbed: Vector2,
  piece: Piece,
  run: RunView,
): void {
  const anchor = anchorOf(piece);
  // A body may stand aside from its starting place, as when that is inside a wall.
  const shown = bodyOf(piece, run)?.position ?? anchor;
  drag(editor, down, (point, event) => {
    holdView(editor, run);
    editor.document.write(
      pathOf(piece),
      shifted(
        piece,
        subtract(snapped(editor, add(shown, subtract(point, grabbed)), event), anchor),
      ),
    );
  });
}

/** For this run only. While the scene plays, the player walks after the pointer. */
function moveBody(
  editor: Editor,
  down: ReactPointerEvent,
  body: BodyView,
  { player }: RunView,
): void {
  if (body === player && editor.playback.state.isPlaying)
    return drag(editor, down, (point) => editor.playback.steering.leadTo(point), {
      onEnd: () => editor.playback.steering.leadTo(undefined),
    });
  const start = body.position;
  const place = (point: Vector2): void =>
    editor.playback.intervene({ change: 'place', who: body.id, position: point });
  let isCancelled = false;
  drag(editor, down, place, {
    onCancel() {
      isCancelled = true;
      place(start);
    },
    onEnd: (hasMoved) => hasMoved && !isCancelled && explainMoveInRun(editor),
  });
}

function draw(
  editor: Editor,
  down: ReactPointerEvent,
  start: Vector2,
  tool: Tool,
  run: RunView,
): void {
  const from = snapped(editor, start, down);
  let piece: Piece | undefined;
  holdView(editor, run);
  drag(editor, down, (point, event) => {
    const to = snapped(editor, point, event);
    if (piece)
      editor.document.write(
        pathOf(piece),
        tool.size ? contentFrom(tool, from, to).value : shifted(piece, subtract(to, from)),
      );
  });
  // Within the drag, so that it is all one undo step.
  [piece] = addToScene(editor, run.sceneName, [contentFrom(tool, from)]);
  pickTool(editor, 'select');
}

function addRoutePoint(editor: Editor, point: Vector2, run: RunView): void {
  const { route: begun } = sceneToolStore(editor).getState();
  const selected = shownPiece(editor, run);
  const watched = pieceFor(
    { kind: 'npc', scene: run.sceneName, id: editor.playback.watchedId ?? '' },
    editor.project,
  );
  const piece = selected?.list === 'player' ? selected : watched;
  if (piece?.list !== 'player' && piece?.list !== 'npcs')
    return notify('A route needs an NPC to walk it.');
  const isPlayer = piece.list === 'player';
  const path = [...pathOf(piece), isPlayer ? 'script' : 'route'];
  const route = begun?.continuesAt(path) ? begun : new RouteDrawing(editor, path);
  route.add(isPlayer ? { position: point, gait: 'walk' } : point);
  holdView(editor, run);
  editor.view.select(selectionOf(piece));
  sceneToolStore(editor).setState({ route });
}

export function onScenePointerDown(editor: Editor, down: ReactPointerEvent): void {
  const run = editor.playback.run;
  if (!run || down.button !== 0) return;
  const point = pointOn(editor, down.currentTarget, down);
  const { tool } = sceneToolStore(editor).getState();
  if (tool === 'route') return addRoutePoint(editor, snapped(editor, point, down), run);
  if (tool === 'throw') {
    editor.playback.throwNoise(point);
    return pickTool(editor, 'select');
  }
  if (tool !== 'select') return draw(editor, down, point, TOOLS[tool], run);
  const { handle, piece } = pickAt(editor, point, run);
  if (handle) return dragHandle(editor, down, handle, run);
  const body = bodyOf(piece, run);
  // Shift also makes the player run after the pointer.
  const isLeading = piece?.list === 'player' && editor.playback.state.isPlaying;
  if (down.shiftKey && !isLeading) return selectMore(editor, down, point, piece, run);
  if (!piece) return pan(editor, down, point, run);
  if (isAmongSeveral(editor, piece)) return moveSeveral(editor, down, point, piece, run);
  if (body && !editor.playback.isAtStart) moveBody(editor, down, body, run);
  else movePiece(editor, down, point, piece, run);
  editor.view.select(selectionOf(piece));
}
