/** Other tools do not declare keys, so each one's type is worked out from how it is used. */
import type {
  Argument,
  KeyDefinition,
  ValueType,
} from '../../../runtime/brain/format/definition.js';
import { Names } from './names.js';
import type { Report } from './report.js';
import type { SourcePosition } from './source.js';

export type Scalar = number | boolean | string | null;

/** A list of numbers is a vector. */
export type Constant = Scalar | number[];

/** What a node passes on: a constant, a key's value, or its name. */
export type Value = Constant | ImportedKey | KeyName;

/** For a task that gets and sets the key itself. */
export class KeyName {
  constructor(readonly key: ImportedKey) {}
}

export class ImportedKey {
  /** Keys that are bound to each other share one of these. */
  private group: { type?: ValueType; members: ImportedKey[] } = { members: [this] };

  /** Its starting value, range and note, where the file has them. They must fit its type. */
  details: Omit<KeyDefinition, 'type'> = {};

  constructor(readonly name: string) {}

  get type(): ValueType | undefined {
    return this.group.type;
  }

  /** Settles its type, if that is still open. False if it has another. */
  accept(type: ValueType): boolean {
    return (this.group.type ??= type) === type;
  }

  /** Gives both the same type from now on. False if they already differ. */
  join(other: ImportedKey): boolean {
    const [kept, merged] = [this.group, other.group].sort(
      (a, b) => b.members.length - a.members.length,
    ) as [ImportedKey['group'], ImportedKey['group']];
    if (kept === merged) return true;
    if (merged.type && (kept.type ??= merged.type) !== merged.type) return false;
    for (const member of merged.members) {
      member.group = kept;
      kept.members.push(member);
    }
    return true;
  }
}

export function typeOf(value: Value): ValueType | undefined {
  if (value instanceof ImportedKey) return value.type;
  if (value instanceof KeyName) return 'string';
  if (Array.isArray(value)) return 'vector';
  return value === null ? 'ref' : (typeof value as ValueType);
}

/** As a formula spells it. Nothing for a text that has both kinds of quote. */
export function quoted(text: string, quotes = ['"', "'"]): string | undefined {
  const quote = quotes.find((each) => !text.includes(each));
  return quote && quote + text + quote;
}

export function argumentOf(value: Value): Argument {
  if (value instanceof KeyName) return { expr: `nameOf(${value.key.name})` };
  return value instanceof ImportedKey ? { expr: value.name } : value;
}

/** The blackboard, or one tree's parameters. */
export class KeyScope {
  /** By their names in the imported file. */
  readonly keys = new Map<string, ImportedKey>();
  private readonly names: Names;

  constructor(report: Report, reserved?: ReadonlySet<string>) {
    this.names = new Names('key', report, reserved);
  }

  use(name: string, place: SourcePosition, wanted = name): ImportedKey {
    if (!this.keys.has(name))
      this.keys.set(name, new ImportedKey(this.names.of(name, place, wanted)));
    return this.keys.get(name)!;
  }

  /** A key that nothing gave a type may hold anything. */
  definitions(): Record<string, KeyDefinition> | undefined {
    const entries = Array.from(
      this.keys.values(),
      ({ name, type = 'ref', details }) => [name, { type, ...details }] as const,
    );
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
}
