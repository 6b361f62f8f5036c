/** Keeps the canvas showing the running scene, a frame at a time. */
import { useDocument } from '../../../core/document/document.js';
import { useView } from '../../../core/document/view.js';
import { useLive } from '../../../core/run/live.js';
import { currentRun, usePlayback, watchedNpc } from '../../../core/run/playback.js';
import type { Run } from '../../../core/run/run.js';
import { wiped } from '../../../ui/canvas.js';
import { usePreferences } from '../../../ui/preferences.js';
import { COLORS, poseOf } from '../drawing/frame.js';
import { drawShape } from '../drawing/ground.js';
import { drawScene } from '../drawing/index.js';
import { isShown } from '../drawing/overlays.js';
import { Pen } from '../drawing/pen.js';
import { bodyOf, outlineOf, shownHandles, shownPiece } from './picking.js';
import { currentCamera, follow, useViewport } from './viewport.js';

const LONGEST_FRAME_SECONDS = 0.1;

function drawSelection(pen: Pen, run: Run): void {
  const piece = shownPiece(run);
  if (piece) drawShape(pen, outlineOf(piece, run), { stroke: COLORS.text, width: 1.5 });
  for (const { at, isSpare } of shownHandles(run))
    pen.dot(at, isSpare ? 2.5 : 4, {
      fill: isSpare ? COLORS.accent : COLORS.text,
      stroke: COLORS.accent,
      width: 1.5,
    });
}

function paint(canvas: HTMLCanvasElement, run: Run): void {
  const camera = currentCamera();
  const context = wiped(canvas, camera.size);
  if (!context) return;
  const pen = new Pen(context, camera);
  drawScene({ pen, run, project: run.world.project, watched: watchedNpc(), shows: isShown });
  drawSelection(pen, run);
}

/** Gives the way to stop. */
export function keepPainted(canvas: HTMLCanvasElement): () => void {
  let frame: number | undefined;
  let last = 0;
  const request = (): void => void (frame ??= requestAnimationFrame(onFrame));
  function onFrame(now: number): void {
    frame = undefined;
    const run = currentRun();
    if (!run) return;
    const followed = bodyOf(shownPiece(run), run) ?? run.world.player ?? watchedNpc();
    if (followed && useViewport.getState().follows)
      follow(poseOf(followed, run).position, Math.min((now - last) / 1000, LONGEST_FRAME_SECONDS));
    last = now;
    paint(canvas, run);
    if (usePlayback.getState().isPlaying) request();
  }
  const stops = [useLive, useView, useDocument, useViewport, usePlayback, usePreferences].map(
    (store) => store.subscribe(request),
  );
  void document.fonts.ready.then(request);
  return () => {
    stops.forEach((stop) => stop());
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}
