/** How a component reads the run. */

import type { LiveState } from '../run/live.js';
import type { PlaybackState } from '../run/playback.js';
import type { ThrottledRun } from '../run/run-view.js';
import type { BreakpointState, RunFlags } from '../session/messages.js';
import { useEditorStore } from './hooks.js';

export function usePlayback<Part = PlaybackState>(select?: (state: PlaybackState) => Part): Part {
  return useEditorStore(({ playback }) => playback.store, select);
}

export function useLive<Part>(select: (state: LiveState) => Part): Part {
  return useEditorStore(({ playback }) => playback.live, select);
}

export function useRunFlags<Part = RunFlags>(select?: (flags: RunFlags) => Part): Part {
  return useEditorStore(({ playback }) => playback.flags, select);
}

export function useThrottledRun<Part = ThrottledRun>(select?: (state: ThrottledRun) => Part): Part {
  return useEditorStore(({ playback }) => playback.throttled, select);
}

export function useBreakpoints<Part = BreakpointState>(
  select?: (state: BreakpointState) => Part,
): Part {
  return useEditorStore(({ playback }) => playback.breakpoints.store, select);
}
