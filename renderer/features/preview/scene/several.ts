/** Selecting and dragging several pieces. */
import type { PointerEvent as ReactPointerEvent } from 'react';
import { partition } from 'remeda';
import { extentOf, type Shape } from '../../../../runtime/senses/shapes.js';
import { add, subtract, type Vector2 } from '../../../../runtime/senses/vector.js';
import { anchorOf, piecesOf, type Piece } from '../../../core/document/pieces.js';
import { isSamePiece } from '../../../core/document/several-pieces.js';
import type { Editor } from '../../../core/editor/editor.js';
import type { RunView } from '../../../core/run/run-view.js';
import { selectPieces } from './actions.js';
import { movePieces } from './edits.js';
import { bodyOf, outlineOf, shownPieces } from './picking.js';
import { drag, explainMoveInRun, holdView } from './scene-drag.js';
import { sceneToolStore } from './tool-state.js';
import { snapped } from './viewport.js';

function encloses(box: Shape, shape: Shape): boolean {
  const [outer, inner] = [extentOf(box), extentOf(shape)];
  return ([0, 1] as const).every(
    (axis) => inner.low[axis] >= outer.low[axis] && inner.high[axis] <= outer.high[axis],
  );
}

export function isAmongSeveral(editor: Editor, piece: Piece): boolean {
  const pieces = shownPieces(editor, piece.scene);
  return pieces.length > 1 && pieces.some((each) => isSamePiece(each, piece));
}

/** A click adds a piece or takes it out, and a drag adds all that lies wholly within its box. */
export function selectMore(
  editor: Editor,
  down: ReactPointerEvent,
  from: Vector2,
  clicked: Piece | undefined,
  { sceneName }: RunView,
): void {
  const [store, before] = [sceneToolStore(editor), shownPieces(editor, sceneName)];
  let isCancelled = false;
  function onEnd(): void {
    const [{ box }, { run }] = [store.getState(), editor.playback];
    store.setState({ box: undefined });
    if (isCancelled || !run) return;
    if (box) {
      const had = new Set(before.map(({ list, index }) => `${list} ${index}`));
      const isTaken = (piece: Piece): boolean =>
        had.has(`${piece.list} ${piece.index}`) ||
        encloses({ shape: 'box', ...box }, outlineOf(piece, run));
      selectPieces(editor, sceneName, piecesOf(editor.project, sceneName).filter(isTaken));
    } else if (clicked) {
      const others = before.filter((piece) => !isSamePiece(piece, clicked));
      selectPieces(
        editor,
        sceneName,
        others.length < before.length ? others : [...others, clicked],
      );
    }
  }
  drag(editor, down, (to) => store.setState({ box: { from, to } }), {
    onCancel: () => (isCancelled = true),
    onEnd,
  });
}

/** The piece that is `held` snaps to the grid, and a click selects it alone. */
export function moveSeveral(
  editor: Editor,
  down: ReactPointerEvent,
  grabbed: Vector2,
  held: Piece,
  run: RunView,
): void {
  const store = sceneToolStore(editor);
  // As with one alone, a body is moved for this run only once the scene has run.
  const [carried, edited] = partition(
    shownPieces(editor, run.sceneName),
    (piece) => !editor.playback.isAtStart && bodyOf(piece, run) !== undefined,
  );
  const anchor = anchorOf(held);
  let isCancelled = false;
  function onMove(point: Vector2, event: PointerEvent): void {
    const by = subtract(snapped(editor, add(anchor, subtract(point, grabbed)), event), anchor);
    holdView(editor, run);
    editor.document.edit((draft) => movePieces(draft, edited, by));
    if (carried.length > 0) store.setState({ carriedBy: by });
  }
  function onEnd(hasMoved: boolean): void {
    const { carriedBy } = store.getState();
    store.setState({ carriedBy: undefined });
    if (isCancelled) return;
    if (!hasMoved) return selectPieces(editor, run.sceneName, [held]);
    const now = editor.playback.run ?? run;
    for (const { id, position } of carried.flatMap((piece) => bodyOf(piece, now) ?? []))
      editor.playback.intervene({ change: 'place', who: id, position: add(position, carriedBy!) });
    if (carried.length > 0) explainMoveInRun(editor);
  }
  drag(editor, down, onMove, { onCancel: () => (isCancelled = true), onEnd });
}
