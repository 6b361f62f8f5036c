/**
 * A field is described once. Its check, its JSON Schema, its row in the inspector and its line in
 * the reference all follow from that description.
 */
import { z } from 'zod';
import type { ValueType } from '../../runtime/brain/format/definition.js';
import { unknownField } from '../../runtime/brain/format/read-log.js';
import { NOT_NEGATIVE, type NumberRule } from '../../runtime/brain/format/reader.js';
import { declares, holding, refersTo, type NamedSection, type NameKind } from './names.js';

// zod would otherwise probe for `new Function`, which a strict CSP reports as a violation.
z.config({ jitless: true });

export type Control =
  | { kind: 'number'; rule?: NumberRule; orFormula?: true }
  | { kind: 'flag' | 'text' | 'note' | 'expression' | 'pair' | 'numbers' | 'tag' | 'team' }
  | { kind: 'choice'; choices: Record<string, string> }
  | { kind: 'reference'; section: NamedSection; keyType?: ValueType }
  /** Has an editor of its own. */
  | { kind: 'custom' };

/** What a number is measured in, where a percentage of it means something. */
export type UnitName =
  /** Multiplies something else. */
  | 'factor'
  /** Usually from 0 to 1. */
  | 'score'
  /** In the units of a curve's input. */
  | 'curveRange'
  /** Stored as a share of a curve's range, and shown in the units of its input. */
  | 'curvePosition'
  | 'curveWidth'
  /** Of the key that has the field, or is bound by it. */
  | 'keyValue'
  | 'keyChange'
  /** On the axis that a check sweeps. */
  | 'checkBound'
  /** Of what an outcome check measures. */
  | 'outcomeBound'
  /** Points, up to a body's full health. */
  | 'health';

interface Extras {
  unit?: UnitName;
  default?: number | boolean | string;
  /** What it means to leave the field out, where no value says the same. */
  whenEmpty?: string;
  required?: boolean;
  /** In place of the plain one, for a text that holds a name. */
  schema?: z.ZodType;
}

export type Field = Control & Extras & { label: string; help: string; schema: z.ZodType };

/** Has a control that forms build with no more code. */
export type StandardField = Exclude<Field, { kind: 'custom' }>;

/** Leaving a field of `T` undescribed fails to compile. */
export type Fields<T = Record<string, unknown>> = { [Name in keyof T]-?: Field };

/** A node type, curve type, fact or behaviour. */
export interface Described<T = Record<string, unknown>> {
  title: string;
  help: string;
  fields: Fields<T>;
}

export const required = { required: true };

export function numberSchema(rule?: NumberRule): z.ZodType<number> {
  return rule ? z.number().refine(rule.accepts, `must be ${rule.expected}`) : z.number();
}

export const pairSchema = z.tuple([z.number(), z.number()]);

export function number(
  label: string,
  help: string,
  extras: Extras & { rule?: NumberRule } = {},
): StandardField {
  return { kind: 'number', label, help, schema: numberSchema(extras.rule), ...extras };
}

export const formulaSchema = z.strictObject({ expr: holding('formula', z.string()) });

/** A node's or a binding's number, which may be `{ "expr": "…" }`. */
export function numberOrFormula(
  label: string,
  help: string,
  extras: Extras & { rule?: NumberRule },
): StandardField {
  const schema = z.union([numberSchema(extras.rule), formulaSchema]);
  return { kind: 'number', orFormula: true, label, help, schema, ...extras };
}

export function flag(label: string, help: string, isOn = false): StandardField {
  return { kind: 'flag', label, help, schema: z.boolean(), default: isOn };
}

export function text(label: string, help: string, extras: Extras = {}): StandardField {
  return { kind: 'text', label, help, schema: z.string(), ...extras };
}

export function expression(label: string, help: string, extras: Extras = {}): StandardField {
  return { kind: 'expression', label, help, schema: holding('formula', z.string()), ...extras };
}

export function pair(label: string, help: string, extras: Extras = {}): StandardField {
  return { kind: 'pair', label, help, schema: pairSchema, ...extras };
}

/** The first choice is the default, unless leaving the field out means something else. */
export function choice(
  label: string,
  help: string,
  choices: Record<string, string>,
  extras: Extras = {},
): StandardField {
  const values = Object.keys(choices);
  const fallback = extras.whenEmpty || extras.required ? {} : { default: values[0] };
  return { kind: 'choice', label, help, choices, schema: z.enum(values), ...fallback, ...extras };
}

export function reference(
  label: string,
  help: string,
  section: NamedSection,
  extras: Extras & { keyType?: ValueType } = {},
): StandardField {
  const schema = refersTo(section, {
    isList: extras.keyType === 'list',
    orParameter: section === 'blackboard',
  });
  return { kind: 'reference', label, help, section, schema, ...extras };
}

export function custom(label: string, help: string, schema: z.ZodType, extras: Extras = {}): Field {
  return { kind: 'custom', label, help, schema, ...extras };
}

export const note: Field = { ...text('Note', 'For people. It is not exported.'), kind: 'note' };
export const description: Field = { ...note, label: 'Description' };

export function idField(kind: NameKind): Field {
  return custom('Id', 'Lets variants and snapshots find it wherever it moves.', declares(kind));
}

/** `name` says what the map's own field names declare or refer to. */
export function mapOf(schema: z.ZodType, name = z.string()): z.ZodType {
  return z.record(name, schema);
}

/** Values by key. */
export function keyValues(name = refersTo('blackboard')): z.ZodType {
  return mapOf(holding('value', z.unknown()), name);
}

/** Values by key, or by a list's field. */
export const chartedValues = keyValues(holding('chartedKey', z.string()));

/** Numbers to add, by key. */
export const keyChanges = mapOf(z.number(), refersTo('blackboard'));

/** The fields' order here is their order in a saved file. */
export function objectOf(fields: Fields): z.ZodObject {
  const shape = Object.entries(fields).map(([name, field]): [string, z.ZodType] => {
    const schema = field.required ? field.schema : field.schema.optional();
    const fallback = field.default === undefined ? {} : { default: field.default };
    return [name, schema.meta({ title: field.label, description: field.help, ...fallback })];
  });
  return z.strictObject(Object.fromEntries(shape), {
    // One message for each field, which `explainIssue` unpacks and gives its own place.
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? JSON.stringify(issue.keys.map((name) => unknownField(name, Object.keys(fields))))
        : undefined,
  });
}

/** One of several kinds of object, told apart by one field. */
export function kindsOf(
  tagField: string,
  kinds: Record<string, Described<object>>,
  arrange: (tagged: Fields, own: Fields) => Fields = (tagged, own) => ({ ...tagged, ...own }),
): z.ZodType {
  const [first, ...rest] = Object.entries(kinds).map(([name, { title, help, fields }]) =>
    objectOf(
      arrange({ [tagField]: custom(title, help, z.literal(name), required) }, { ...fields }),
    ),
  );
  return z.discriminatedUnion(tagField, [first!, ...rest]);
}

/** A number that is 0 or more. */
export function amount(
  label: string,
  help: string,
  fallback: number,
  unit?: UnitName,
): StandardField {
  return number(label, help, { default: fallback, rule: NOT_NEGATIVE, unit });
}

/** A binding's number that is 0 or more, or a formula. */
export function setting(
  label: string,
  help: string,
  fallback: number,
  unit?: UnitName,
): StandardField {
  return numberOrFormula(label, help, { default: fallback, rule: NOT_NEGATIVE, unit });
}

/** One of the teams that the scenes have. */
export function knownTeam(help: string): StandardField {
  return { kind: 'team', label: 'Team', help, schema: z.string(), whenEmpty: 'anyone' };
}

/** One of the tags that the scenes' places and pickups have. */
export function tag(help: string): StandardField {
  return { kind: 'tag', label: 'Tag', help, schema: z.string(), whenEmpty: 'any' };
}
