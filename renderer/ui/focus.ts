export function isTyping(): boolean {
  return (
    document.activeElement?.matches(
      'input:not([type=checkbox], [type=range]), textarea, select, .monaco-editor *',
    ) ?? false
  );
}

/** Has the focused field hand over what was typed in it, so that a command sees it. */
export function settleFocusedField(): void {
  const field = document.activeElement;
  if (!isTyping() || !(field instanceof HTMLElement)) return;
  field.blur();
  field.focus();
}
