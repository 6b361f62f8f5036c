/** Looking into a run: the timeline, Why, the debugger and the plots. */

import type { Feature } from '../../core/editor/feature.js';
import { DEBUG_COMMANDS } from './debugger/commands.js';
import { followCoverage } from './debugger/coverage.js';
import { DebuggerPanel } from './debugger/DebuggerPanel.js';
import { rememberBreakpoints } from './debugger/remembered.js';
import { PlotsPanel } from './timeline/PlotsPanel.js';
import { WhyPanel } from './why/WhyPanel.js';

export { CardMarks } from './debugger/CardMarks.js';
export { NODE_DEBUG_COMMANDS } from './debugger/commands.js';
export { coverageStore, shareOf, tintStore } from './debugger/coverage.js';
export { ASPECT_DIFFERS } from './timeline/difference.js';
export { Timeline } from './timeline/Timeline.js';

export const DEBUGGING: Feature = {
  menus: { Debug: DEBUG_COMMANDS },
  panels: {
    why: { title: 'Why', Content: WhyPanel, mounts: 'whileShown' },
    debugger: {
      title: 'Debugger',
      Content: DebuggerPanel,
      mounts: 'whileShown',
      countUses: ({ playback }) => playback.breakpoints.store.getState().breakpoints.length,
    },
    plots: { title: 'Over time', Content: PlotsPanel, mounts: 'whileShown' },
  },
  attach(editor) {
    followCoverage(editor);
    rememberBreakpoints(editor);
  },
};
