const IS_MAC = navigator.userAgent.includes('Mac');

const SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ...(IS_MAC ? { Mod: '⌘', Shift: '⇧', Alt: '⌥' } : { Mod: 'Ctrl' }),
};

/** The last part is the key, which may itself be a plus. */
function partsOf(shortcut: string): string[] {
  return shortcut.split(/\+(?!$)/);
}

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = partsOf(shortcut);
  // On a layout without Latin letters, a letter shortcut goes by the key's place.
  const key = /^\P{ASCII}$| /u.test(event.key) ? event.code.replace('Key', '') : event.key;
  // Layouts differ in which signs need Shift.
  const isSign = /^[^\p{L}\d]$/u.test(key);
  return (
    key.toLowerCase() === parts.at(-1)?.toLowerCase() &&
    (IS_MAC ? event.metaKey : event.ctrlKey) === parts.includes('Mod') &&
    (isSign || event.shiftKey === parts.includes('Shift')) &&
    event.altKey === parts.includes('Alt')
  );
}

export function describeShortcut(shortcut: string): string {
  return partsOf(shortcut)
    .map((part) => SIGNS[part] ?? part)
    .join(IS_MAC ? '' : '+');
}
