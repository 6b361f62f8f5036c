import type { z } from 'zod';
import { isList, isObject } from '../runtime/brain/json.js';
import { FILE_SCHEMAS, type Project } from './format/project.js';
import { disguised, undisguised } from './proto-names.js';

const LINE_WIDTH = 100;

function isScalar(value: unknown): boolean {
  return !isList(value) && !isObject(value);
}

/** Holds only scalars and lists of scalars: a key, a curve, a leaf node. */
function isFlat(container: object): boolean {
  const isFlatPart = (part: unknown): boolean =>
    isScalar(part) || (!isList(container) && isList(part) && part.every(isScalar));
  return Object.values(container).every(isFlatPart);
}

/** A node never has one line, since git takes changes to neighbouring lines for a conflict. */
function format(value: unknown, indent: string, room: number, holdsNodes = false): string {
  if (!isList(value) && !isObject(value)) return JSON.stringify(value);
  const inner = `${indent}  `;
  const parts = Object.entries(value)
    .filter(([, part]) => part !== undefined)
    .map(([name, part]) => {
      const label = isList(value) ? '' : `${JSON.stringify(name)}: `;
      return (
        label +
        format(
          part,
          inner,
          holdsNodes ? 0 : LINE_WIDTH - inner.length - label.length,
          name === 'children',
        )
      );
    });
  const [open, close, padding] = isList(value) ? ['[', ']', ''] : ['{', '}', ' '];
  if (parts.length === 0) return open + close;
  const line = open + padding + parts.join(', ') + padding + close;
  if (isFlat(value) && line.length < room) return line;
  return `${open}\n${parts.map((part) => inner + part).join(',\n')}\n${indent}${close}`;
}

/**
 * The canonical text of a project or a brain. Fields follow the schema's order and each small
 * object has one line, so one edit is a small diff. Named things keep the designer's order.
 */
export function writeProject(project: Project): string {
  return writeCanonical(project, FILE_SCHEMAS[project.format]);
}

export function writeCanonical(json: object, schema: z.ZodType): string {
  // Whatever its state, a project must never be impossible to save.
  return `${format(undisguised(schema.safeParse(disguised(json)).data ?? json), '', 0)}\n`;
}
