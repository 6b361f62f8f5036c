/** Keeps the canvas showing the running scene, a frame at a time. */
import { add } from '../../../../runtime/senses/vector.js';
import { anchorOf } from '../../../core/document/pieces.js';
import type { Editor } from '../../../core/editor/editor.js';
import { bodyNamed, type RunView } from '../../../core/run/run-view.js';
import { wiped } from '../../../ui/canvas.js';
import { faded } from '../../../ui/colors.js';
import { usePreferences } from '../../../ui/preferences.js';
import { shapeOf } from '../drawing/cast.js';
import { COLORS, poseOf } from '../drawing/context.js';
import { drawShape } from '../drawing/ground.js';
import { drawScene } from '../drawing/index.js';
import { LabelLayout, type LabelOffsets } from '../drawing/label-layout.js';
import { isShown } from '../drawing/overlays.js';
import { Pen } from '../drawing/pen.js';
import { bodyOf, outlineOf, shownHandles, shownPiece, shownPieces } from './picking.js';
import { scoreMaps } from './score-maps.js';
import { showLegend } from './ScoreLegend.js';
import { sceneToolStore } from './tool-state.js';
import { currentCamera, follow, viewportStore } from './viewport.js';

const LONGEST_FRAME_SECONDS = 0.1;

function drawSelection(editor: Editor, pen: Pen, run: RunView): void {
  const { box, carriedBy } = sceneToolStore(editor).getState();
  const pieces = shownPieces(editor, run.sceneName);
  const dashed = { stroke: COLORS.accent, width: 1.5, dash: [3, 3] };
  for (const piece of pieces) {
    drawShape(pen, outlineOf(piece, run), { stroke: COLORS.text, width: 1.5 });
    const body = pieces.length > 1 && run.tick > 0 ? bodyOf(piece, run) : undefined;
    // Where it would be dropped, or else where it starts, which the arrows move.
    if (body)
      drawShape(
        pen,
        shapeOf(body, carriedBy ? add(body.position, carriedBy) : anchorOf(piece)),
        dashed,
      );
  }
  if (box) drawShape(pen, { shape: 'box', ...box }, { ...dashed, fill: faded(COLORS.accent, 0.1) });
  for (const { at, isSpare } of shownHandles(editor, run))
    pen.dot(at, isSpare ? 2.5 : 4, {
      fill: isSpare ? COLORS.accent : COLORS.text,
      stroke: COLORS.accent,
      width: 1.5,
    });
}

/** Returns the labels that it moved aside, for the next picture. */
function paint(
  editor: Editor,
  canvas: HTMLCanvasElement,
  run: RunView,
  movedAside: LabelOffsets | undefined,
): LabelOffsets | undefined {
  const camera = currentCamera(editor);
  const context = wiped(canvas, camera.size);
  if (!context) return undefined;
  const layout = new LabelLayout(camera.size, movedAside);
  const pen = new Pen(context, camera, layout);
  const watched = run.npcs.find(({ id }) => id === run.watched?.id);
  const maps = scoreMaps(editor, run);
  drawScene({ pen, run, watched, shows: isShown }, maps);
  drawSelection(editor, pen, run);
  showLegend(editor, maps);
  return layout.movedAside;
}

/** Returns a stop function. */
export function keepPainted(editor: Editor, canvas: HTMLCanvasElement): () => void {
  let frame: number | undefined;
  let last = 0;
  let movedAside: LabelOffsets | undefined;
  const request = (): void => void (frame ??= requestAnimationFrame(onFrame));
  function onFrame(now: number): void {
    frame = undefined;
    const run = editor.playback.run;
    if (!run) return;
    const followed =
      bodyOf(shownPiece(editor, run), run) ?? run.player ?? bodyNamed(run, run.watched?.id);
    if (followed && viewportStore(editor).getState().follows)
      follow(
        editor,
        poseOf(followed, run).position,
        Math.min((now - last) / 1000, LONGEST_FRAME_SECONDS),
      );
    last = now;
    movedAside = paint(editor, canvas, run, movedAside);
    if (editor.playback.state.isPlaying) request();
  }
  const stops = [
    editor.playback.live,
    editor.view.store,
    editor.document.store,
    viewportStore(editor),
    sceneToolStore(editor),
    editor.playback.store,
    usePreferences,
  ].map((store) => store.subscribe(request));
  void document.fonts.ready.then(request);
  return () => {
    stops.forEach((stop) => stop());
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}
