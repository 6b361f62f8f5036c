/** Turns a file's comments into notes, which stay with their owner through every edit. */
import { visit } from 'jsonc-parser';
import { isPlainObject } from 'remeda';
import { z } from 'zod';
import { own } from '../../runtime/brain/format/own.js';
import { type JsonObject } from '../../runtime/design-time/json/values.js';
import { usedCurve } from '../../runtime/design-time/resolve/source.js';
import { curveSchema } from '../format/curves.js';
import { valueAt } from '../format/paths.js';

/** A value in the file, with the nearest thing round it that has a note. */
interface Spot {
  value: unknown;
  schema: z.core.$ZodType | undefined;
  owner: JsonObject;
  /** The way from the owner to the value, in the inspector's words. */
  label: string;
}

/** A comment beside one of these is about the whole thing. */
const HEADINGS = ['$schema', 'format', 'id', 'type', 'note'];
const MOST_LABEL_LENGTH = 200;

function schemaFor(schema: Spot['schema'], value: unknown): Spot['schema'] {
  if (schema instanceof z.ZodOptional) return schemaFor(schema.unwrap(), value);
  // Unlike `unwrap`, this builds the inner schema only once.
  // oxlint-disable-next-line no-underscore-dangle
  if (schema instanceof z.ZodLazy) return schemaFor(schema._zod.innerType, value);
  if (schema instanceof z.ZodUnion && schema.options[0] === curveSchema && !usedCurve(value))
    return schemaFor(curveSchema, value);
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return schema;
  const tag = schema.def.discriminator;
  return (schema.options as z.ZodObject[]).find(
    ({ shape }) => (shape[tag] as z.ZodLiteral).value === valueAt(value, [tag]),
  );
}

function fieldOf(schema: Spot['schema'], name: string): z.ZodType | undefined {
  return schema instanceof z.ZodObject ? own<z.ZodType>(schema.shape, name) : undefined;
}

function spotIn(parent: Spot, step: string | number): Spot {
  const value = valueAt(parent.value, [step]);
  const field = fieldOf(parent.schema, String(step));
  const schema = schemaFor(
    parent.schema instanceof z.ZodRecord
      ? parent.schema.valueType
      : parent.schema instanceof z.ZodArray
        ? parent.schema.element
        : field,
    value,
  );
  if (isPlainObject(value) && fieldOf(schema, 'note'))
    return { value, schema, owner: value, label: '' };
  if (field && HEADINGS.includes(String(step))) return { ...parent, value, schema };
  const id = valueAt(value, ['id']);
  const name =
    typeof step === 'string'
      ? (field?.meta()?.title ?? step)
      : typeof id === 'string'
        ? id
        : step + 1;
  const label = `${parent.label && `${parent.label} › `}${name}`.slice(-MOST_LABEL_LENGTH);
  return { value, schema, owner: parent.owner, label };
}

function wordsOf(comment: string): string {
  if (comment.startsWith('//')) return comment.replace(/^\/+/, '').trim();
  const lines = comment.slice(2, -2).split(/\r\n?|\n/);
  return lines
    .map((line) => line.trim().replace(/^\*+( |$)/, ''))
    .join('\n')
    .trim();
}

function addNote({ owner, label }: Spot, comments: string[]): void {
  const words = comments.map(wordsOf).join('\n').trim();
  if (words === '') return;
  const before = typeof owner.note === 'string' && owner.note !== '' ? `${owner.note}\n` : '';
  owner.note = `${before}${label && `${label}: `}${words}`;
}

/** A value starts later on the same line. */
const VALUE_FOLLOWS = /[ \t]*["{[\w-]/y;

/**
 * Adds each comment of `text` to a note in `json`, which was read from it and fits the schema. A
 * comment at a line's end is about that line, and any other about what follows it.
 */
export function keepCommentsAsNotes(text: string, json: object, schema: z.ZodType): void {
  const owner = json as JsonObject;
  const root: Spot = { value: json, schema: schemaFor(schema, json), owner, label: '' };
  const containers: { spot: Spot; items: number }[] = [];
  let [last, lastLine] = [root, -1];
  let named: Spot | undefined;
  let waiting: string[] = [];

  function reach(spot: Spot, line: number): Spot {
    addNote(spot, waiting);
    [last, lastLine, waiting] = [spot, line, []];
    return spot;
  }

  function startValue(line: number): Spot {
    const container = containers.at(-1);
    const spot = named ?? (container ? spotIn(container.spot, container.items++) : root);
    named = undefined;
    return reach(spot, line);
  }

  const open = (_offset: number, _length: number, line: number): void =>
    void containers.push({ spot: startValue(line), items: 0 });
  const close = (_offset: number, _length: number, line: number): void =>
    void reach(containers.pop()!.spot, line);

  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: (_value, _offset, _length, line) => void startValue(line),
      onObjectProperty(name, _offset, _length, line) {
        named = reach(spotIn(containers.at(-1)!.spot, name), line);
      },
      onComment(offset, length, line) {
        const comment = text.slice(offset, offset + length);
        VALUE_FOLLOWS.lastIndex = offset + length;
        if (line === lastLine && !VALUE_FOLLOWS.test(text)) addNote(last, [comment]);
        else waiting.push(comment);
      },
    },
    { allowTrailingComma: true },
  );
  addNote(root, waiting);
}
