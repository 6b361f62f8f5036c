import type { Path } from '../../../runtime/brain/format/problems.js';
import { ReadLog } from '../../../runtime/brain/format/read-log.js';
import { Reader } from '../../../runtime/brain/format/reader.js';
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
