import type { Path } from '../../../runtime/brain/format/problems.js';
import { ReadLog, unknownField } from '../../../runtime/brain/format/read-log.js';
import { Reader } from '../../../runtime/brain/format/reader.js';
import { nearestName } from '../../../runtime/brain/format/suggest.js';
import type { JsonObject } from '../../../runtime/design-time/json/values.js';
import type { Document } from './document.js';
import { problemAt, ImportError } from './source.js';

/** Refuses the file at its first wrong field, so that an importer never goes on with a default. */
class RefusingLog extends ReadLog {
  constructor(private readonly document: Document) {
    super();
  }

  override report(object: { path: Path }, at: Path, message: string): never {
    const path = [...object.path, ...at];
    throw new ImportError([{ ...problemAt(this.document.placeAt(path), message), path }]);
  }
}

export function fieldsOf(document: Document, source: JsonObject, path: Path = []): Reader {
  return new Reader(source, path, new RefusingLog(document));
}

/** Blames a field with nearly the name, if there is one. */
export function refuseMissing(fields: Reader, field: string, message: string): void {
  const misspelt = nearestName(
    field,
    fields.names().filter((name) => name !== field),
  );
  if (misspelt === undefined) fields.report(message, field);
  else fields.report(unknownField(misspelt, [field]), misspelt);
}

/** Text that must be there, and not be empty. */
export function requiredName(fields: Reader, field: string): string {
  const name = fields.text(field);
  if (!name) refuseMissing(fields, field, `This needs a "${field}".`);
  return name!;
}
