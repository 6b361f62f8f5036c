import type { ReactElement } from 'react';
import { useEditor } from './hooks.js';
import { useLive } from './run-hooks.js';

/** Sends an event to the watched NPC, in the running scene or game. */
export function SendButton({ event, who }: { event: string; who: string }): ReactElement {
  const editor = useEditor();
  const isWaiting = useLive(({ npc }) => npc?.awaited.includes(event));
  return (
    <button
      className="button"
      aria-label={`Send ${event}`}
      title="It comes on the next tick"
      onClick={() => editor.playback.intervene({ change: 'send', who, key: event })}
    >
      {isWaiting ? 'Sent' : 'Send'}
    </button>
  );
}
