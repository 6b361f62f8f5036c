/** The tour only shows panels and points at them. It makes no edit, and replaces no project. */
import type { Editor } from '../../../core/editor/editor.js';
import { editorStore } from '../../../core/editor/state.js';
import { usePreferences } from '../../../ui/preferences.js';
import { FIGHTER, openExample } from '../../files/index.js';
import { TOUR_STEPS } from './steps.js';

interface TourState {
  /** The welcome page is showing the invitation. */
  isOffered: boolean;
  /** Nothing while there is no tour. */
  stepIndex: number | undefined;
  isInExample: boolean;
}

const NO_TOUR: TourState = { isOffered: false, stepIndex: undefined, isInExample: false };

/** Per editor, so that opening another project ends the tour and its invitation. */
export const tourStore = editorStore<TourState>(() => NO_TOUR);

export function endTour(editor: Editor): void {
  tourStore(editor).setState(NO_TOUR);
  // In some layouts, the steps' panels have covered it.
  if (editor.hasProject) editor.panels.revealChief();
}

/** Someone who started by opening a file is left to it, and invited another time. */
export function offerTourOnce(editor: Editor): void {
  if (editor.hasProject || usePreferences.getState().wasTourOffered) return;
  usePreferences.setState({ wasTourOffered: true });
  tourStore(editor).setState({ isOffered: true });
}

export function goToStep(editor: Editor, stepIndex: number): void {
  const selection = TOUR_STEPS[stepIndex]?.inExample?.selection;
  if (selection && tourStore(editor).getState().isInExample) editor.view.select(selection);
  tourStore(editor).setState({ stepIndex });
}

export async function startTour({ workbench, hasProject: hadProject }: Editor): Promise<void> {
  usePreferences.setState({ wasTourOffered: true });
  if (!hadProject) {
    await openExample(workbench, FIGHTER);
    tourStore(workbench.editor).setState({ isInExample: true });
  }
  goToStep(workbench.editor, 0);
}
