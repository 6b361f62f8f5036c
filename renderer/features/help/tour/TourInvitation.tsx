import { Compass } from 'lucide-react';
import type { ReactElement } from 'react';
import { endTour, startTour, useTour } from './progress.js';
import './tour.css';

export function TourInvitation(): ReactElement | undefined {
  const isOffered = useTour((state) => state.isOffered);
  if (!isOffered) return undefined;
  return (
    <section
      className="tour-invitation"
      aria-label="New here?"
      onKeyDown={({ key }) => key === 'Escape' && endTour()}
    >
      <Compass size={18} />
      <p>
        <b>New here?</b> See how it all fits together, in about a minute.
      </p>
      <button className="button primary" autoFocus onClick={() => void startTour()}>
        Take the tour
      </button>
      <button className="button" onClick={endTour}>
        No thanks
      </button>
    </section>
  );
}
