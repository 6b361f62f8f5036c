import { Popover } from 'radix-ui';
import { useId, useRef, type CSSProperties, type ReactElement } from 'react';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { focusTree } from '../../../core/navigation/tree-canvas.js';
import { isTyping } from '../../../ui/focus.js';
import { GAP, placeBeside } from './placement.js';
import { endTour, goToStep, tourStore } from './progress.js';
import { TOUR_STEPS } from './steps.js';
import { useTargets } from './use-targets.js';
import './tour.css';

const boxOf = ({ left, top, width, height }: DOMRect): CSSProperties => ({
  left,
  top,
  width,
  height,
});

/** In a field or during a drag, Escape already means "cancel that". */
function skipOnEscape(editor: Editor): void {
  if (!isTyping() && !document.body.matches(':active')) endTour(editor);
}

function leaveFocusOnTree(editor: Editor, event: Event): void {
  event.preventDefault();
  if (document.activeElement === document.body) focusTree(editor);
}

function TourCard({ index }: { index: number }): ReactElement | undefined {
  const editor = useEditor();
  const step = TOUR_STEPS[index]!;
  const invitation = useEditorStore(
    tourStore,
    ({ isInExample }) => isInExample && step.inExample?.invitation,
  );
  const targets = useTargets(step);
  const next = useRef<HTMLButtonElement>(null);
  const id = useId();
  if (!targets) return undefined;

  const isLast = index === TOUR_STEPS.length - 1;
  const anchor = targets[0] ?? document.body.getBoundingClientRect();
  const { side, isInside } = placeBeside(anchor, { width: innerWidth, height: innerHeight });
  return (
    <Popover.Root open>
      {targets.map((target, at) => (
        <div key={at} className="tour-ring" style={boxOf(target)} />
      ))}
      <Popover.Anchor
        className="tour-anchor"
        style={{ ...boxOf(anchor), ...(isInside && { top: anchor.bottom, height: 0 }) }}
      />
      <Popover.Content
        className="tour"
        side={side}
        sideOffset={isInside ? GAP : 0}
        collisionPadding={GAP}
        arrowPadding={GAP}
        updatePositionStrategy="always"
        aria-label="Tour"
        aria-describedby={id}
        onEscapeKeyDown={() => skipOnEscape(editor)}
        onOpenAutoFocus={(event) => {
          event.preventDefault();
          next.current?.focus();
        }}
        onCloseAutoFocus={(event) => leaveFocusOnTree(editor, event)}
      >
        <div id={id} aria-live="polite" aria-atomic>
          <p className="caption">
            Step {index + 1} of {TOUR_STEPS.length}
          </p>
          <h2>{step.title}</h2>
          <p>{step.text}</p>
          {invitation && <p className="tour-example">{invitation}</p>}
        </div>
        <footer>
          {!isLast && (
            <button className="link-button" onClick={() => endTour(editor)}>
              Skip the tour
            </button>
          )}
          {index > 0 && (
            <button
              className="button"
              onClick={() => {
                // The first step has no Back button to keep the focus.
                if (index === 1) next.current?.focus();
                goToStep(editor, index - 1);
              }}
            >
              Back
            </button>
          )}
          <button
            ref={next}
            className="button primary"
            onClick={() => (isLast ? endTour(editor) : goToStep(editor, index + 1))}
          >
            {isLast ? 'Done' : 'Next'}
          </button>
        </footer>
        {!isInside && <Popover.Arrow className="tour-arrow" width={16} height={8} />}
      </Popover.Content>
    </Popover.Root>
  );
}

/** A card beside each panel in turn. The editor stays usable around it. */
export function Tour(): ReactElement | undefined {
  const index = useEditorStore(tourStore, ({ stepIndex }) => stepIndex);
  return index === undefined ? undefined : <TourCard index={index} />;
}
