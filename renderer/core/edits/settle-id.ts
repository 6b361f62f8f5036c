import { isArray, isPlainObject } from 'remeda';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { setAt, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { newId } from './names.js';
import { renameField } from './rename-field.js';

/** The id of a repeat is unlike any name or text, so it can be replaced wherever it stands. */
function replaceEverywhere(json: unknown, from: string, to: string): void {
  if (!isPlainObject(json) && !isArray(json)) return;
  if (valueAt(json, [to]) === undefined) renameField(json, from, to);
  for (const [name, part] of Object.entries(json)) {
    if (part === from) setAt(json, [name], to);
    else replaceEverywhere(part, from, to);
  }
}

/** Gives a repeated id to one of its holders, and new ids to the others. */
export function settleId(draft: Project, id: string, holders: Path[], chosen: Path): void {
  for (const holder of holders) {
    const [old, next] = [
      String(valueAt(draft, [...holder, 'id'])),
      holder === chosen ? id : newId(),
    ];
    setAt(draft, [...holder, 'id'], next);
    if (old !== id)
      replaceEverywhere([draft.variants, draft.checks, draft.editor?.canvases], old, next);
  }
}
