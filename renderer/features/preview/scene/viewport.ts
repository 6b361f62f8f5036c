/** What part of the scene is in view. It fits the whole scene until the designer moves it. */
import { clamp } from '../../../../runtime/brain/curves/math.js';
import { followShare } from '../../../../runtime/senses/motion.js';
import { between, distance, type Vector2 } from '../../../../runtime/senses/vector.js';
import { tidyPoint } from '../../../core/document/pieces.js';
import type { Editor } from '../../../core/editor/editor.js';
import { editorStore } from '../../../core/editor/state.js';
import { usePreferences } from '../../../ui/preferences.js';
import type { Size } from '../../../ui/use-size.js';
import { Camera } from '../drawing/camera.js';

const ZOOM_RANGE = [0.01, 2000] as const;
const FOLLOW_SHARPNESS = 6;
const FOLLOW_ZOOM = 2;

interface Viewport {
  size: Size;
  chosen?: { centre: Vector2; zoom: number };
  follows: boolean;
}

export const viewportStore = editorStore<Viewport>(() => ({
  size: { width: 0, height: 0 },
  follows: false,
}));

export function currentCamera(editor: Editor): Camera {
  const { size, chosen } = viewportStore(editor).getState();
  return chosen
    ? new Camera(chosen.centre, chosen.zoom, size)
    : Camera.fitting(editor.playback.run?.scene ?? {}, size);
}

export function lookAt(editor: Editor, centre: Vector2, zoom = currentCamera(editor).zoom): void {
  viewportStore(editor).setState({ chosen: { centre, zoom } });
}

export function fitScene(editor: Editor): void {
  viewportStore(editor).setState({ chosen: undefined, follows: false });
}

/** The point stays where it is on the screen. */
export function zoomScene(
  editor: Editor,
  factor: number,
  point = currentCamera(editor).centre,
): void {
  const { centre, zoom } = currentCamera(editor);
  const next = clamp(zoom * factor, ...ZOOM_RANGE);
  lookAt(editor, between(point, centre, zoom / next), next);
}

export function toggleFollowing(editor: Editor): void {
  const { follows, chosen } = viewportStore(editor).getState();
  if (!follows && !chosen) zoomScene(editor, FOLLOW_ZOOM);
  viewportStore(editor).setState({ follows: !follows });
}

/** Moves for one frame, until it is within a tenth of a pixel. */
export function follow(editor: Editor, point: Vector2, seconds: number): void {
  const { centre, zoom } = currentCamera(editor);
  if (distance(centre, point) * zoom > 0.1)
    lookAt(editor, between(centre, point, followShare(FOLLOW_SHARPNESS, seconds)));
}

/** Half a grid square. */
export function snapStep(editor: Editor): number {
  return currentCamera(editor).gridSpacing / 2;
}

/** Alt does the opposite of the setting. */
export function snapped(editor: Editor, [x, y]: Vector2, { altKey } = { altKey: false }): Vector2 {
  const step =
    usePreferences.getState().snapsToGrid === altKey ? snapStep(editor) / 50 : snapStep(editor);
  return tidyPoint([Math.round(x / step) * step, Math.round(y / step) * step]);
}
