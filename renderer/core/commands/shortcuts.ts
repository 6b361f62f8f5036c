import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';

const isMac = (): boolean => navigator.userAgent.includes('Mac');

const SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Mod: 'Ctrl',
};
const MAC_SIGNS: Record<string, string> = { ...SIGNS, Mod: '⌘', Shift: '⇧', Alt: '⌥' };

/** The last part is the key, which may itself be a plus. */
function partsOf(shortcut: string): string[] {
  return shortcut.split(/\+(?!$)/);
}

const SIGNS_BY_PLACE: Record<string, string> = { Comma: ',', Period: '.', Slash: '/' };
const PERIOD_KEY_CODE = 190;

interface LayoutSource {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

let hasLatinOnPeriod = false;

/** On Linux a Turkish full stop has a Russian one's key code too, so Chromium is asked for the layout. */
export async function noteLayout(): Promise<void> {
  const layout = await (navigator as LayoutSource).keyboard?.getLayoutMap().catch(() => undefined);
  hasLatinOnPeriod = /\p{Script=Latin}/u.test(layout?.get('Period') ?? '');
}

/**
 * A layout without Latin letters takes its shortcuts from the American one, by place. Returns
 * nothing for a Latin layout, which goes by what its keys type.
 */
function americanKey({ key, code, keyCode, shiftKey }: KeyboardEvent): string | undefined {
  // Digits go by place in every layout, since a French one types them only with Shift.
  if (code.startsWith('Digit') && !shiftKey) return code.at(-1);
  if (/\p{Script=Latin}/u.test(key)) return undefined;
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (/\P{ASCII}/u.test(key)) return letter ?? SIGNS_BY_PLACE[code];
  // Both kinds of layout move signs about, and the old key code tells which kind this is:
  // Russian from Turkish for a full stop on the slash's key, Arabic from Dvorak on a letter's.
  if (code === 'Slash' && key === '.')
    return keyCode === PERIOD_KEY_CODE || hasLatinOnPeriod ? undefined : '/';
  return letter?.charCodeAt(0) === keyCode ? letter : undefined;
}

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  // Without Mod, a key means what it types: on the canvas, a letter of any script starts a name.
  const byPlace = (isMac() ? event.metaKey : event.ctrlKey) ? americanKey(event) : undefined;
  const key = byPlace ?? (event.key === ' ' ? 'Space' : event.key);
  // Layouts differ in which signs need Shift.
  const mayNeedShift = byPlace === undefined && /^[^\p{L}\d]$/u.test(key);
  const [press] = parseKeybinding(shortcut.replace('Mod', isMac() ? 'Meta' : 'Control'));
  const { ctrlKey, metaKey, altKey } = event;
  const shiftKey = mayNeedShift ? press![0].includes('Shift') : event.shiftKey;
  const meant = new KeyboardEvent('keydown', { key, ctrlKey, metaKey, altKey, shiftKey });
  return matchKeyBindingPress(meant, press!);
}

export function describeShortcut(shortcut: string): string {
  return partsOf(shortcut)
    .map((part) => (isMac() ? MAC_SIGNS : SIGNS)[part] ?? part)
    .join(isMac() ? '' : '+');
}
