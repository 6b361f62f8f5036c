import { useEffect, useState } from 'react';
import { panelElement, revealPanel } from '../../../shell/dock.js';
import type { TourStep } from './steps.js';

function measure({ panel, command }: TourStep): DOMRect[] {
  return [
    panel && panelElement(panel),
    command && document.querySelector(`.top-bar [data-command="${command}"]`),
  ]
    .flatMap((element) => (element ? element.getBoundingClientRect() : []))
    .filter(({ width, height }) => width > 0 && height > 0);
}

/** Brings a step's panel into view, and follows it. No event tells of a move, so it looks each frame. */
export function useTargets(step: TourStep): DOMRect[] | undefined {
  const [targets, setTargets] = useState<DOMRect[]>();
  useEffect(() => {
    if (step.panel) revealPanel(step.panel);
    let frame = requestAnimationFrame(function follow() {
      const now = measure(step);
      setTargets((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, [step]);
  return targets;
}
