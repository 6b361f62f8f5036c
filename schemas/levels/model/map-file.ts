/** A map, tileset or template as JSON values, which can say where each stands in the text. */
import { z } from 'zod';
import { messageOf, type Path } from '../../../runtime/brain/format/problems.js';
import { explainIssue } from '../../files/explain-issue.js';
import { locateProblems } from '../../files/locate.js';
import { parseJson } from '../../files/syntax.js';
import { ImportError, type ReadInclude, type SourceFile } from '../../import/common/source.js';

export interface MapFile {
  path: string;
  value: unknown;
  refuse: (at: Path, message: string) => never;
}

const FARTHEST = 1e9;

export const coordinate = z
  .number()
  .refine((n) => Math.abs(n) <= FARTHEST, 'must be within a billion of 0');
export const whole = coordinate.refine(Number.isInteger, 'must be a whole number');
export const count = whole.refine((n) => n >= 0, 'must be 0 or more');
export const size = coordinate.refine((n) => n >= 1, 'must be 1 or more');
/** Its items may be millions, and are checked as they are used. */
export const longList = z.custom<unknown[]>(Array.isArray, 'must be a list');

export function jsonFile({ path, text }: SourceFile): MapFile {
  const parsed = parseJson(text);
  if (parsed.problem) throw new ImportError([{ ...parsed.problem, file: path }]);
  return {
    path,
    value: parsed.json,
    refuse(at, message) {
      const [problem] = locateProblems(parsed.text, [{ severity: 'error', message, path: at }]);
      throw new ImportError([{ ...problem!, file: path }]);
    },
  };
}

/** `value` is the part of the file that stands `at` that path. */
export function checked<T>(
  file: MapFile,
  schema: z.ZodType<T>,
  value = file.value,
  at: Path = [],
): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const { path, message } = explainIssue(error.issues[0]!, value)[0]!;
  return file.refuse([...at, ...path], message);
}

/** Reads the file that another names. If it cannot, the place that names it is blamed. */
export function readNamed(
  read: ReadInclude,
  from: MapFile,
  entry: string,
  at: Path,
): Promise<SourceFile> {
  return read(entry, from.path).catch((error: unknown) => from.refuse(at, messageOf(error)));
}
