import type { HTMLAttributes } from 'react';
import { create } from 'zustand';

/** One line about the field under the pointer or in focus, shown at the inspector's foot. */
export const useHelp = create<{ label?: string; text?: string }>(() => ({}));

export function offeringHelp(label: string, text: string | undefined): HTMLAttributes<HTMLElement> {
  const offer = (): void => useHelp.setState({ label, text });
  return { onPointerEnter: offer, onFocus: offer };
}

export function clearHelp(): void {
  useHelp.setState({}, true);
}
