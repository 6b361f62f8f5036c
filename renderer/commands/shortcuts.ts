const IS_MAC = navigator.userAgent.includes('Mac');

const SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ...(IS_MAC ? { Mod: '⌘', Shift: '⇧', Alt: '⌥' } : { Mod: 'Ctrl' }),
};

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split('+');
  // On a layout without Latin letters, a letter shortcut goes by the key's place.
  const key = /^\P{ASCII}$/u.test(event.key) ? event.code.replace('Key', '') : event.key;
  return (
    key.toLowerCase() === parts.at(-1)?.toLowerCase() &&
    (IS_MAC ? event.metaKey : event.ctrlKey) === parts.includes('Mod') &&
    event.shiftKey === parts.includes('Shift') &&
    event.altKey === parts.includes('Alt')
  );
}

export function describeShortcut(shortcut: string): string {
  return shortcut
    .split('+')
    .map((part) => SIGNS[part] ?? part)
    .join(IS_MAC ? '' : '+');
}
