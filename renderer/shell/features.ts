/** Every feature. One may import the index of another that stands before it here. */

import type { Feature } from '../core/editor/feature.js';
import type { Panel, PanelId } from '../core/editor/panels.js';
import { CHECKING } from '../features/checks/index.js';
import { CONFLICTS } from '../features/conflicts/index.js';
import { DEBUGGING } from '../features/debugging/index.js';
import { FILES } from '../features/files/index.js';
import { HELP } from '../features/help/index.js';
import { LEVELS } from '../features/levels/index.js';
import { LIBRARIES } from '../features/libraries/index.js';
import { LINK } from '../features/link/index.js';
import { PREVIEW } from '../features/preview/index.js';
import { PROJECT } from '../features/project/index.js';
import { TREES } from '../features/trees/index.js';
import { TUNING } from '../features/tuning/index.js';
import { InspectorPanel } from './InspectorPanel.js';

export const FEATURES: Feature[] = [
  TUNING,
  PREVIEW,
  LEVELS,
  CHECKING,
  LINK,
  DEBUGGING,
  TREES,
  FILES,
  LIBRARIES,
  CONFLICTS,
  PROJECT,
  HELP,
];

export const PANELS: Record<PanelId, Panel> = Object.assign(
  { inspector: { title: 'Inspector', Content: InspectorPanel } },
  ...FEATURES.map(({ panels }) => panels),
);
