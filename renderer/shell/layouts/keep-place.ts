import { settleFocusedField } from '../../ui/focus.js';
import type { PanelId } from '../../core/editor/panels.js';

/**
 * Dockview moves panels by taking them off the page, which ends typing, drops the focus and
 * scrolls lists to the top. This keeps all three for the panels that stay in sight.
 */
export function keepingPlace(inSight: (PanelId | undefined)[], move: () => void): void {
  const focused = document.activeElement;
  const panel = focused?.closest<HTMLElement>('[data-panel]')?.dataset.panel;
  const keepsFocus = focused instanceof HTMLElement && panel && inSight.includes(panel as PanelId);
  if (panel && !keepsFocus) settleFocusedField();
  const scrolled = [
    ...document.querySelectorAll('[data-panel] :is(div, ul, section):not(.surface *)'),
  ]
    .filter(({ scrollTop, scrollLeft }) => scrollTop > 0 || scrollLeft > 0)
    .map((element) => ({ element, top: element.scrollTop, left: element.scrollLeft }));
  const moving = new AbortController();
  const { signal } = moving;
  if (keepsFocus)
    for (const type of ['focusout', 'focusin'])
      window.addEventListener(type, (event) => event.stopPropagation(), { capture: true, signal });
  try {
    move();
    if (keepsFocus) focused.focus({ preventScroll: true });
  } finally {
    moving.abort();
  }
  for (const { element, ...place } of scrolled) element.scrollTo(place);
}
