import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useEditor } from '../../../core/editor/hooks.js';

/** Stands in the timeline's header while a long run is played back. */
export function RunProgress({ children }: { children: ReactNode }): ReactNode {
  const { session } = useEditor().playback;
  const progress = useStore(session.progress);
  if (!progress) return children;
  return (
    <p className="remark run-progress">
      {progress.title}…
      <progress aria-label={progress.title} value={progress.share} />
      <button className="button" onClick={() => session.cancel()}>
        Cancel
      </button>
    </p>
  );
}
