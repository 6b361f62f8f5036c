/** A script's values have no fixed types, so each key gets the one that fits all its uses best. */
import type { ValueType } from '../../../../runtime/brain/format/definition.js';
import { ImportedKey } from '../../common/keys.js';
import { literalOf } from '../files/ports.js';
import { isOperation, ORDERINGS, type Term } from './syntax.js';

/** The strongest first. A number can stand for true or false, so it wins over them. */
const EVIDENCE = ['declared', 'certain', 'shared', 'text', 'number', 'boolean', 'none'] as const;
type Evidence = (typeof EVIDENCE)[number];

const LOGIC = ['&&', '||', '!'];

/** The type that an operation has whatever its keys hold. */
function evidentType(term: Term): ValueType | undefined {
  if (!isOperation(term))
    return term instanceof ImportedKey ? undefined : (typeof term as ValueType);
  const { operator, operands } = term;
  if (operator === '?') return evidentType(operands[1]!) ?? evidentType(operands[2]!);
  if (operator === '+') return operands.map(evidentType).includes('string') ? 'string' : 'number';
  if (operator === '..') return 'string';
  return [...LOGIC, ...ORDERINGS, '==', '!='].includes(operator) ? 'boolean' : 'number';
}

/** What a term may give: itself, or either side of its `?`. */
function resultsOf(term: Term): Term[] {
  return isOperation(term) && term.operator === '?'
    ? term.operands.slice(1).flatMap(resultsOf)
    : [term];
}

/** The keys and constants that its value is worked out from, with 0.5 for a division. */
function ingredientsOf(term: Term): Term[] {
  return resultsOf(term).flatMap((each) => {
    if (!isOperation(each)) return [each];
    if (each.operator === '/') return [0.5];
    return ['+', '-', '*', 'negate'].includes(each.operator)
      ? each.operands.flatMap(ingredientsOf)
      : [];
  });
}

export const keysIn = (term: Term): ImportedKey[] =>
  ingredientsOf(term).filter((part) => part instanceof ImportedKey);

const isFraction = (term: Term): boolean =>
  (typeof term === 'number' || typeof term === 'string') && Math.abs(Number(term) % 1) > 0;

export class KeyTypes {
  private readonly hints = new Map(EVIDENCE.map((each) => [each, [] as (() => void)[]]));
  private readonly fractions = new Set<ImportedKey>();
  /** The keys that the files give a value or a type, and those that the game may write. */
  private readonly known = new Set<ImportedKey>();
  private readonly fromGame = new Set<ImportedKey>();
  /** For each key, those that are written from it. */
  private readonly readers = new Map<ImportedKey, ImportedKey[]>();

  declare(key: ImportedKey, type: ValueType, isFractional = false): void {
    this.hint('declared', key, type);
    this.known.add(key);
    if (isFractional) this.fractions.add(key);
  }

  /** A port of no known type may write anything to it. */
  leaveToGame(key: ImportedKey): void {
    this.fromGame.add(key);
  }

  number(term: Term): void {
    this.expect('certain', term, 'number');
  }

  test(term: Term): void {
    this.expect('boolean', term, 'boolean');
  }

  write(key: ImportedKey, value: Term): void {
    this.match(key, value);
    this.visit(value);
    if (keysIn(value).length === 0) this.known.add(key);
    for (const part of ingredientsOf(value)) {
      if (isFraction(part)) this.fractions.add(key);
      if (!(part instanceof ImportedKey)) continue;
      if (!this.readers.has(part)) this.readers.set(part, []);
      this.readers.get(part)!.push(key);
    }
  }

  /** Gives the keys their types, once every use is known. */
  settle(isConstant: (key: ImportedKey) => boolean): void {
    for (const hints of this.hints.values()) for (const apply of hints) apply();
    this.spread(this.fractions);
    for (const key of this.readers.keys()) if (isConstant(key)) this.known.add(key);
    this.spread(this.known);
    for (const key of this.readers.keys()) if (!this.known.has(key)) this.fromGame.add(key);
    this.spread(this.fromGame);
  }

  /** Whether the game may fill it with any number. */
  isFromGame(key: ImportedKey): boolean {
    return this.fromGame.has(key) || !this.known.has(key);
  }

  /** Whether the files show that it may be other than a whole number. */
  mayBeFraction(term: Term): boolean {
    return ingredientsOf(term).some((part) =>
      part instanceof ImportedKey ? this.fractions.has(part) : isFraction(part),
    );
  }

  /** Adds the keys that are written from these. */
  private spread(keys: Set<ImportedKey>): void {
    for (const key of keys) for (const reader of this.readers.get(key) ?? []) keys.add(reader);
  }

  private hint(evidence: Evidence, term: Term, type: ValueType): void {
    for (const key of resultsOf(term))
      if (key instanceof ImportedKey) this.hints.get(evidence)!.push(() => key.accept(type));
  }

  private expect(evidence: Evidence, term: Term, type: ValueType): void {
    this.hint(evidence, term, type);
    this.visit(term);
  }

  private match(term: Term, other: Term): void {
    for (const value of resultsOf(other)) {
      if (value instanceof ImportedKey) {
        if (term instanceof ImportedKey) this.hints.get('shared')!.push(() => term.join(value));
        continue;
      }
      // Text is read as a number where one is needed.
      const isText = typeof value === 'string';
      const type = evidentType(isText ? literalOf(value) : value)!;
      if (type === 'number') this.hint(isText ? 'number' : 'certain', term, type);
      else this.hint(type === 'string' ? 'text' : 'boolean', term, type);
    }
  }

  private visit(term: Term): void {
    if (!isOperation(term)) return;
    const { operator, operands } = term;
    if (operator === '?') this.hint('boolean', operands[0]!, 'boolean');
    if (operator === '==' || operator === '!=') {
      this.match(operands[0]!, operands[1]!);
      this.match(operands[1]!, operands[0]!);
    }
    for (const operand of operands) {
      if (LOGIC.includes(operator)) this.test(operand);
      else if (['?', '==', '!='].includes(operator)) this.expect('none', operand, 'number');
      else if (operator === '..' || evidentType(term) === 'string')
        this.expect('text', operand, 'string');
      else this.number(operand);
    }
  }
}
