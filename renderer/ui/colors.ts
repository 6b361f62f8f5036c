import type { CSSProperties } from 'react';

const resolved = new Map<string, string>();

/** Puts the theme's values in place of each `var(--token)`, for drawings that CSS does not reach. */
export function resolveColors(text: string): string {
  const root = document.documentElement;
  const key = `${root.dataset.theme} ${text}`;
  if (!resolved.has(key)) {
    const style = getComputedStyle(root);
    resolved.set(
      key,
      text.replace(/var\((--[\w-]+)\)/g, (_, token: string) => style.getPropertyValue(token)),
    );
  }
  return resolved.get(key)!;
}

export function faded(color: string, opacity: number): string {
  return `color-mix(in srgb, ${color} ${Math.round(opacity * 100)}%, transparent)`;
}

export function tinted(color: string): CSSProperties {
  return { '--node-color': color } as CSSProperties;
}
