/** What part of the scene is in view. It fits the whole scene until the designer moves it. */
import { create } from 'zustand';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import { followShare } from '../../../../runtime/senses/motion.js';
import { between, distance, type Vector2 } from '../../../../runtime/senses/vector.js';
import { tidyPoint } from '../../../core/document/pieces.js';
import { currentRun } from '../../../core/run/playback.js';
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

export const useViewport = create<Viewport>(() => ({
  size: { width: 0, height: 0 },
  follows: false,
}));

export function currentCamera(): Camera {
  const { size, chosen } = useViewport.getState();
  return chosen
    ? new Camera(chosen.centre, chosen.zoom, size)
    : Camera.fitting(currentRun()?.world.stage.scene ?? {}, size);
}

export function lookAt(centre: Vector2, zoom = currentCamera().zoom): void {
  useViewport.setState({ chosen: { centre, zoom } });
}

export function fitScene(): void {
  useViewport.setState({ chosen: undefined, follows: false });
}

/** The point stays where it is on the screen. */
export function zoomScene(factor: number, point = currentCamera().centre): void {
  const { centre, zoom } = currentCamera();
  const next = clamp(zoom * factor, ...ZOOM_RANGE);
  lookAt(between(point, centre, zoom / next), next);
}

export function toggleFollowing(): void {
  const { follows, chosen } = useViewport.getState();
  if (!follows && !chosen) zoomScene(FOLLOW_ZOOM);
  useViewport.setState({ follows: !follows });
}

/** Moves for one frame, until it is within a tenth of a pixel. */
export function follow(point: Vector2, seconds: number): void {
  const { centre, zoom } = currentCamera();
  if (distance(centre, point) * zoom > 0.1)
    lookAt(between(centre, point, followShare(FOLLOW_SHARPNESS, seconds)));
}

/** Half a grid square. */
export function snapStep(): number {
  return currentCamera().gridSpacing / 2;
}

/** Alt does the opposite of the setting. */
export function snapped([x, y]: Vector2, { altKey } = { altKey: false }): Vector2 {
  const step = usePreferences.getState().snapsToGrid === altKey ? snapStep() / 50 : snapStep();
  return tidyPoint([Math.round(x / step) * step, Math.round(y / step) * step]);
}
