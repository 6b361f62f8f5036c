/** `switchpoint/senses`. docs/senses.md explains it. */
export {
  GroundProbe,
  type Footing,
  type GroundCast,
  type ProbeReading,
  type ProbeSettings,
} from './ground-probe.js';
export { exactLineOfSight, sampledLineOfSight, type LineOfSight } from './line-of-sight.js';
export type { Memory, MemorySettings, Percept, PerceptEvent, Sense, Trace } from './memory.js';
export type { HearingSettings, Perceiver, PerceiverSettings, Thing } from './perceiver.js';
export { firstHit, type RayHit } from './ray-cast.js';
export { Senses, type Noise, type SensesOptions, type Sharing } from './senses.js';
export type { Shape } from './shapes.js';
export { Sight, type Sighting, type SightSettings, type Viewer } from './sight.js';
export { attitudeOf, type Attitude, type AttitudeRule } from './teams.js';
export { touches, type Volume } from './touch.js';
export { direction, distance, type Vector, type Vector2 } from './vector.js';
