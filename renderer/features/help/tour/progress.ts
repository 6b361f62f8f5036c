/** The tour only shows panels and points at them. It makes no edit, and replaces no project. */
import { create } from 'zustand';
import { useDocument } from '../../../core/document/document.js';
import { select } from '../../../core/document/view.js';
import { hasProject } from '../../../core/editor/command.js';
import { usePreferences } from '../../../ui/preferences.js';
import { FIGHTER, openExample } from '../../files/documents/examples.js';
import { TOUR_STEPS } from './steps.js';

interface TourState {
  /** The welcome page is showing the invitation. */
  isOffered: boolean;
  /** Nothing while there is no tour. */
  stepIndex: number | undefined;
  isInExample: boolean;
}

const NO_TOUR: TourState = { isOffered: false, stepIndex: undefined, isInExample: false };

export const useTour = create<TourState>(() => NO_TOUR);

export function endTour(): void {
  useTour.setState(NO_TOUR);
}

/** Called once, as the editor starts. The tour and its invitation end with what they were shown over. */
export function followTour(): void {
  useDocument.subscribe(({ opening }, before) => opening !== before.opening && endTour());
}

/** Someone who started by opening a file is left to it, and invited another time. */
export function offerTourOnce(): void {
  if (hasProject() || usePreferences.getState().wasTourOffered) return;
  usePreferences.setState({ wasTourOffered: true });
  useTour.setState({ isOffered: true });
}

export function goToStep(stepIndex: number): void {
  const selection = TOUR_STEPS[stepIndex]?.inExample?.selection;
  if (selection && useTour.getState().isInExample) select(selection);
  useTour.setState({ stepIndex });
}

export async function startTour(): Promise<void> {
  usePreferences.setState({ wasTourOffered: true });
  if (!hasProject()) {
    await openExample(FIGHTER);
    useTour.setState({ isInExample: true });
  }
  goToStep(0);
}
