/** The versions that git has left in one text, between its conflict markers. */
import type { LocatedProblem } from './locate.js';

/** The other versions' lines are left empty in each, so that a problem keeps its line number. */
export interface MarkedVersions {
  ours: string;
  theirs: string;
  /** Only git's diff3 and zdiff3 styles write it. */
  base?: string;
  /** What git wrote after the first conflict's markers, such as a branch's name. */
  labels: [ours: string, theirs: string];
}

const OPENING = /^(<{7,})(?: (.*))?$/m;

export function markerProblem(text: string, message: string): LocatedProblem {
  const line = text.slice(0, OPENING.exec(text)?.index).split('\n').length;
  return { severity: 'error', message, path: [], line, column: 1, length: 7 };
}

export const mayHaveMarkers = (text: string): boolean => OPENING.test(text);

/** Nothing unless it has markers, and they are whole. */
export function splitAtMarkers(text: string): MarkedVersions | undefined {
  const [, opening, oursLabel = ''] = OPENING.exec(text) ?? [];
  if (!opening) return undefined;
  // Markers of another length belong to a merge within the base.
  const marker = new RegExp(`^([<|=>])\\1{${opening.length - 1}}(?: (.*))?\\r?$`);
  const lines = { base: [] as string[], ours: [] as string[], theirs: [] as string[] };
  const next = {
    'all <': 'ours',
    'ours |': 'base',
    'ours =': 'theirs',
    'base =': 'theirs',
    'theirs >': 'all',
  };
  let [within, hasBase] = ['all', true];
  let theirsLabel: string | undefined;
  for (const line of text.split('\n')) {
    const [, sign, label = ''] = marker.exec(line) ?? [];
    for (const [version, list] of Object.entries(lines))
      list.push(!sign && (within === 'all' || within === version) ? line : '');
    if (!sign) continue;
    if (sign === '=' && within === 'ours') hasBase = false;
    if (sign === '>') theirsLabel ??= label;
    const after = (next as Partial<typeof next>)[`${within} ${sign}` as keyof typeof next];
    if (!after) return undefined;
    within = after;
  }
  if (within !== 'all') return undefined;
  return {
    ours: lines.ours.join('\n'),
    theirs: lines.theirs.join('\n'),
    base: hasBase ? lines.base.join('\n') : undefined,
    labels: [oursLabel, theirsLabel!],
  };
}
