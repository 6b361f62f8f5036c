import { create } from 'zustand';

const SHOWN_MS = 4000;

export const useNotice = create<{ text: string | undefined }>(() => ({ text: undefined }));

let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a line for a few seconds, without getting in the way. */
export function notify(text: string): void {
  clearTimeout(timer);
  useNotice.setState({ text });
  timer = setTimeout(() => useNotice.setState({ text: undefined }), SHOWN_MS);
}
