import { useEffect, useState } from 'react';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditor } from '../../../core/editor/hooks.js';
import type { TourStep } from './steps.js';

function measure(editor: Editor, { panel, command }: TourStep): DOMRect[] {
  return [
    panel && editor.panels.element(panel),
    command && document.querySelector(`.top-bar [data-command="${command}"]`),
  ]
    .flatMap((element) => (element ? element.getBoundingClientRect() : []))
    .filter(({ width, height }) => width > 0 && height > 0);
}

/** Brings a step's panel into view, and follows it. No event tells of a move, so it looks each frame. */
export function useTargets(step: TourStep): DOMRect[] | undefined {
  const editor = useEditor();
  const [targets, setTargets] = useState<DOMRect[]>();
  useEffect(() => {
    if (step.panel) editor.panels.reveal(step.panel);
    let frame = requestAnimationFrame(function follow() {
      const now = measure(editor, step);
      setTargets((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, [editor, step]);
  return targets;
}
