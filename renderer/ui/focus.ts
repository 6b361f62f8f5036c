export function isField(element: Element): boolean {
  return element.matches(
    'input:not([type=checkbox], [type=range]), textarea, select, .monaco-editor *',
  );
}

export function isTyping(): boolean {
  return isField(document.activeElement ?? document.body);
}

/** Applies what is typed in the focused field, so that a command sees it. */
export function settleFocusedField(): void {
  const field = document.activeElement;
  if (!isTyping() || !(field instanceof HTMLElement)) return;
  field.blur();
  field.focus();
}

/** A closed menu takes the focus back to its button a moment later, even if it has since moved on. */
export function keepMovedFocus(event: Event): void {
  if (document.activeElement !== document.body) event.preventDefault();
}
