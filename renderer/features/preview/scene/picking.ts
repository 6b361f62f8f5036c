/** What lies under the pointer. */
import { firstBy } from 'remeda';
import type { BodyView } from '../../../../runtime/design-time/recording/world-view.js';
import { distanceToShape, type Shape } from '../../../../runtime/senses/shapes.js';
import { distance, type Vector2 } from '../../../../runtime/senses/vector.js';
import { anchorOf, piecesOf, type Piece } from '../../../core/document/pieces.js';
import type { Editor } from '../../../core/editor/editor.js';
import { bodyNamed, type RunView } from '../../../core/run/run-view.js';
import { shapeOf } from '../drawing/cast.js';
import { poseOf } from '../drawing/context.js';
import { MARK_RADIUS } from '../drawing/ground.js';
import { selectedPiece, selectedPieces } from './actions.js';
import { handlesOf, sceneHandles, type SceneHandle } from './handles.js';
import { currentCamera, snapStep } from './viewport.js';

const GRAB_PIXELS = 6;

export function bodyOf(piece: Piece | undefined, run: RunView): BodyView | undefined {
  if (piece?.list === 'npcs') return bodyNamed(run, piece.value.id);
  return piece?.list === 'player' ? run.player : undefined;
}

export function outlineOf(piece: Piece, run: RunView): Shape {
  if (piece.list === 'walls') return piece.value;
  const body = bodyOf(piece, run);
  return body
    ? shapeOf(body, poseOf(body, run).position)
    : { shape: 'circle', center: anchorOf(piece), radius: MARK_RADIUS };
}

export function shownPiece(editor: Editor, { sceneName }: RunView): Piece | undefined {
  const piece = selectedPiece(editor);
  return piece?.scene === sceneName ? piece : undefined;
}

export function shownPieces(editor: Editor, sceneName: string): Piece[] {
  return selectedPieces(editor).filter(({ scene }) => scene === sceneName);
}

/** With the scene itself selected, they are on its bounds and its timed noises. */
export function shownHandles(editor: Editor, run: RunView): SceneHandle[] {
  const { selection } = editor.view.state;
  const { scene, sceneName } = run;
  const piece = shownPiece(editor, run);
  if (piece)
    return handlesOf(
      piece,
      bodyOf(piece, run),
      run.tick > 0,
      currentCamera(editor).zoom,
      snapStep(editor),
    );

  const isSelected = selection.kind === 'named' && selection.section === 'scenes';
  return isSelected ? sceneHandles(scene, ['scenes', sceneName]) : [];
}

/** A body comes before a handle that lies under it, such as the first point of its route. */
export function pickAt(
  editor: Editor,
  point: Vector2,
  run: RunView,
): { handle?: SceneHandle; piece?: Piece } {
  const reach = GRAB_PIXELS / currentCamera(editor).zoom;
  const gapTo = (piece: Piece): number => distanceToShape(outlineOf(piece, run), point);
  const near = piecesOf(editor.project, run.sceneName)
    .filter((piece) => gapTo(piece) <= reach)
    .toReversed();
  const underBody = near.find((piece) => bodyOf(piece, run) && gapTo(piece) === 0);
  const [handle] = shownHandles(editor, run)
    .filter(({ at }) => distance(at, point) <= reach)
    .sort((a, b) => distance(a.at, point) - distance(b.at, point));
  // Walls lie at the bottom, and in a level seen from afar several are within reach.
  const top = near[0]?.list === 'walls' ? firstBy(near, gapTo) : near[0];
  return underBody || !handle ? { piece: underBody ?? top } : { handle };
}
