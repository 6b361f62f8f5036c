import type { LocatedProblem } from '../locate.js';

export interface SourceFile {
  path: string;
  text: string;
}

/** Rejects with a readable message. The `path` that it gives is canonical. */
export type ReadInclude = (includePath: string, fromPath: string) => Promise<SourceFile>;

/** Where something stands in an imported file. */
export interface Place {
  file: SourceFile;
  offset: number;
}

export type ImportProblem = LocatedProblem & { file: string };

/** Ends an import. */
export class Refusal extends Error {
  constructor(readonly problems: ImportProblem[]) {
    super(problems[0]?.message);
  }
}

const lineStarts = new WeakMap<SourceFile, number[]>();

/** Indexes each file once, since a report may ask for thousands of places. */
export function positionOf({ file, offset }: Place): { line: number; column: number } {
  if (!lineStarts.has(file)) {
    const ends = Array.from(file.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length);
    lineStarts.set(file, [0, ...ends]);
  }
  const starts = lineStarts.get(file)!;
  let [low, high] = [0, starts.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (starts[middle]! <= offset) low = middle;
    else high = middle;
  }
  return { line: low + 1, column: offset - starts[low]! + 1 };
}

export function problemAt(place: Place, message: string): ImportProblem {
  const file = place.file.path;
  return { severity: 'error', message, path: [], file, ...positionOf(place), length: 1 };
}

export function refuse(place: Place, message: string): never {
  throw new Refusal([problemAt(place, message)]);
}

export function refuseCutOff(file: SourceFile): never {
  refuse({ file, offset: file.text.length }, 'The file ends too soon. Was it cut off?');
}

/** What is wrong in the same way whatever the language. */
export function checkText(file: SourceFile): void {
  if (file.text.trim() === '') refuse({ file, offset: 0 }, 'The file is empty.');
  const offset = file.text.search(/^<{7}( |$)/m);
  if (offset >= 0)
    refuse({ file, offset }, 'This is a merge conflict marker. Resolve the conflict first.');
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}
