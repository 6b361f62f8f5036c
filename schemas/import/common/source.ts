import { placesIn, type LocatedProblem } from '../../files/locate.js';
import { CONFLICT_MARKER, CUT_OFF, EMPTY_FILE } from '../../files/syntax.js';
import type { ImportFile } from '../../host/host.js';

export type SourceFile = Omit<ImportFile, 'name'>;

/** Rejects with a readable message. The `path` that it gives is canonical. */
export type ReadInclude = (includePath: string, fromPath: string) => Promise<SourceFile>;

/** Where something stands in an imported file. */
export interface SourcePosition {
  file: SourceFile;
  offset: number;
}

export type ImportProblem = LocatedProblem & { file: string };

/** Ends an import. */
export class ImportError extends Error {
  constructor(readonly problems: ImportProblem[]) {
    super(problems[0]?.message);
  }
}

const placesByFile = new WeakMap<SourceFile, ReturnType<typeof placesIn>>();

/** Indexes each file once, since a report may ask for thousands of places. */
export function positionOf({ file, offset }: SourcePosition): { line: number; column: number } {
  if (!placesByFile.has(file)) placesByFile.set(file, placesIn(file.text));
  return placesByFile.get(file)!(offset);
}

export function problemAt(place: SourcePosition, message: string): ImportProblem {
  const file = place.file.path;
  return { severity: 'error', message, path: [], file, ...positionOf(place), length: 1 };
}

export function refuse(place: SourcePosition, message: string): never {
  throw new ImportError([problemAt(place, message)]);
}

export function refuseCutOff(file: SourceFile): never {
  refuse({ file, offset: file.text.length }, CUT_OFF);
}

/** What is wrong in the same way whatever the language. */
export function checkText(file: SourceFile): void {
  if (file.text.trim() === '') refuse({ file, offset: 0 }, EMPTY_FILE);
  const offset = file.text.search(/^<{7}( |$)/m);
  if (offset >= 0) refuse({ file, offset }, CONFLICT_MARKER);
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}

export const stemOf = (path: string): string => baseName(path).replace(/(?<=.)\.[^.]*$/, '');
