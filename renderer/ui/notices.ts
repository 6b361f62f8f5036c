import { create } from 'zustand';

const SHOWN_MS = 4000;
const WARNING_MS = 1000;

export const useNotice = create<{ text: string | undefined }>(() => ({ text: undefined }));

let warning: { text: string; until: number } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a line for a few seconds, without getting in the way. */
export function notify(text: string): void {
  clearTimeout(timer);
  const isWarned = warning && warning.text !== text && Date.now() < warning.until;
  useNotice.setState({ text: isWarned ? `${warning?.text} ${text}` : text });
  timer = setTimeout(() => useNotice.setState({ text: undefined }), SHOWN_MS);
}

/**
 * As `notify`, but a notice that follows at once does not replace it, as when the click that leaves
 * a field also saves.
 */
export function warn(text: string): void {
  warning = { text, until: Date.now() + WARNING_MS };
  notify(text);
}
