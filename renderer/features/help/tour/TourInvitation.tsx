import { Compass } from 'lucide-react';
import type { ReactElement } from 'react';
import { useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { endTour, startTour, tourStore } from './progress.js';
import './tour.css';

export function TourInvitation(): ReactElement | undefined {
  const editor = useEditor();
  const isOffered = useEditorStore(tourStore, (state) => state.isOffered);
  if (!isOffered) return undefined;
  return (
    <section
      className="tour-invitation"
      aria-label="New here?"
      onKeyDown={({ key }) => key === 'Escape' && endTour(editor)}
    >
      <Compass size={18} />
      <p>
        <b>New here?</b> See how it all fits together, in about a minute.
      </p>
      <button className="button primary" autoFocus onClick={() => void startTour(editor)}>
        Take the tour
      </button>
      <button className="button" onClick={() => endTour(editor)}>
        No thanks
      </button>
    </section>
  );
}
