/** Tells what a file is by its text alone, so that a damaged one is known too. */

/** A project, a brain or a recording. */
export function isSwitchpointText(text: string): boolean {
  return /"format"\s*:\s*"switchpoint-/.test(text);
}

export function hasFormat(text: string, format: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${format}"`).test(text);
}
