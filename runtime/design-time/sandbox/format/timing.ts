import { SCENE_DEFAULTS, type SceneDefinition, type Timed } from './scene.js';

/** The first tick that ends at or after its time. */
export function tickOf(
  { tick, seconds = 0 }: Timed,
  { tickRate = SCENE_DEFAULTS.tickRate }: SceneDefinition,
): number {
  return tick ?? Math.max(1, Math.ceil(seconds * tickRate - 1e-6));
}
