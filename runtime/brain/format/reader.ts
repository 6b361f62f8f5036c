import { isList, isObject, type JsonObject } from './json.js';
import { own } from './own.js';
import type { Path } from './problems.js';
import { ReadLog } from './read-log.js';
import { describeValue, didYouMean } from './suggest.js';

/** What a number must be, and how to say so. */
export interface NumberRule {
  expected: string;
  accepts: (value: number) => boolean;
}

const ANY_NUMBER: NumberRule = { expected: 'a number', accepts: () => true };
export const NOT_NEGATIVE: NumberRule = { expected: 'a number, 0 or more', accepts: (n) => n >= 0 };
export const POSITIVE: NumberRule = { expected: 'a number above 0', accepts: (n) => n > 0 };
export const FRACTION: NumberRule = {
  expected: 'a number from 0 to 1',
  accepts: (n) => n >= 0 && n <= 1,
};

export function wholeFrom(least: number): NumberRule {
  return {
    expected: `a whole number, ${least} or more`,
    accepts: (n) => Number.isInteger(n) && n >= least,
  };
}

/**
 * Reads the fields of one JSON object. A wrong field is reported with its path and read as its
 * default, so that one pass finds every problem.
 */
export class Reader {
  constructor(
    readonly source: JsonObject,
    private readonly steps: Path = [],
    readonly log = new ReadLog(),
    private readonly parent?: Reader,
  ) {}

  /** Worked out when asked for, since a deep tree's paths are larger than the tree. */
  get path(): Path {
    const parts = [this.steps];
    for (let above = this.parent; above; above = above.parent) parts.push(above.steps);
    return ([] as Path).concat(...parts.reverse());
  }

  report(message: string, ...at: Path): void {
    this.log.report(this, at, message);
  }

  /** Accepts fields that the runtime has no use for. */
  allow(...names: string[]): void {
    for (const name of names) this.log.ask(this, name);
  }

  raw(name: string): unknown {
    this.log.ask(this, name);
    return own(this.source, name);
  }

  has(name: string): boolean {
    return this.raw(name) !== undefined;
  }

  require(name: string, message: string): void {
    if (!this.has(name)) this.report(message, name);
  }

  number(name: string, fallback: number, rule = ANY_NUMBER): number {
    const accepts = (value: unknown): value is number =>
      Number.isFinite(value) && rule.accepts(value as number);
    return this.checked(name, rule.expected, accepts) ?? fallback;
  }

  pair(name: string): [number, number] | undefined {
    const accepts = (value: unknown): value is [number, number] =>
      isList(value) && value.length === 2 && value.every(Number.isFinite);
    return this.checked(name, 'a list of two numbers', accepts);
  }

  flag(name: string, fallback = false): boolean {
    return this.checked(name, 'true or false', (value) => typeof value === 'boolean') ?? fallback;
  }

  text(name: string): string | undefined {
    return this.checked(name, 'text', (value) => typeof value === 'string');
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const value = this.text(name);
    const found = choices.find((choice) => choice === value);
    if (value !== undefined && found === undefined) {
      const hint = didYouMean(value, choices) || ` Use one of: ${choices.join(', ')}.`;
      this.report(`"${value}" is not a known ${name}.${hint}`, name);
    }
    return found;
  }

  /** A missing object reads as an empty one. */
  object(name: string): Reader {
    const source = this.checked(name, 'an object', isObject) ?? {};
    return new Reader(source, [name], this.log, this);
  }

  list(name: string): Reader[] {
    return (this.checked(name, 'a list', isList) ?? []).flatMap((item, index) => {
      if (isObject(item)) return new Reader(item, [name, index], this.log, this);
      this.report(`Expected an object, but found ${describeValue(item)}.`, name, index);
      return [];
    });
  }

  names(): string[] {
    return Object.keys(this.source);
  }

  /** A map from names to objects. */
  section(name: string): Map<string, Reader> {
    const section = this.object(name);
    return new Map(section.names().map((entry) => [entry, section.object(entry)]));
  }

  private checked<T>(
    name: string,
    expected: string,
    accepts: (value: unknown) => value is T,
  ): T | undefined {
    const value = this.raw(name);
    if (value === undefined || accepts(value)) return value;
    this.report(`"${name}" must be ${expected}, but is ${describeValue(value)}.`, name);
    return undefined;
  }
}
