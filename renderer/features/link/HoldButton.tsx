import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEditor, useEditorStore } from '../../core/editor/hooks.js';
import type { RunView } from '../../core/run/run-view.js';
import { linkSession, linkStore } from './session.js';

/** Holds the watched NPC of a game still, while the rest of the game goes on. */
export function HoldButton({ run }: { run: RunView }): ReactNode {
  const { watcher } = linkSession(useEditor());
  const isHeld = useEditorStore(linkStore, () => {
    const agent = watcher.controlledIn(run);
    return agent && agent.isHeld === true;
  });
  return (
    isHeld !== undefined && (
      <button
        className="button"
        title="Its brain waits where it is, and the rest of the game goes on"
        onClick={() => watcher.hold(!isHeld)}
      >
        <Hand size={13} /> {isHeld ? 'Let it go' : 'Hold it still'}
      </button>
    )
  );
}
