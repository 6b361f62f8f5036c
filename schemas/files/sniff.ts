/** Tells what a file is by its text alone, so that a damaged one is known too. */
import { createScanner } from 'jsonc-parser';

/** A project, a brain or a recording. */
export function isSwitchpointText(text: string): boolean {
  return /"format"\s*:\s*"switchpoint-/.test(text);
}

export function hasFormat(text: string, format: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${format}"`).test(text);
}

/** The `format` of the outermost object. Another file may hold a brain, and a recording holds a project. */
export function outermostFormat(text: string): string | undefined {
  const scanner = createScanner(text, true);
  const next = (): string => {
    scanner.scan();
    return text.slice(scanner.getTokenOffset(), scanner.getPosition());
  };
  if (next() !== '{') return undefined;
  for (let depth = 1, token = next(); token !== '' && depth > 0; token = next()) {
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
    else if (depth === 1 && token === '"format"' && next() === ':') return next().slice(1, -1);
  }
  return undefined;
}
