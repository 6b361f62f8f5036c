/**
 * The parts of a formula that a study turns into keys, so that they can be set and swept: a target's
 * field, `since(hit)`, `has(target)` and the like. Each is named by its own text.
 */
import type { Syntax } from '../../brain/expressions/parse.js';
import type { KeyDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { NEVER } from '../../brain/state/state.js';
import { isTime, syntaxOf, textOf } from '../../link/terms.js';

export type KeyDefinitions = Record<string, KeyDefinition>;

const CALLS = ['since', 'sinceAction', 'claims', 'has', 'count'];

export interface Part {
  syntax: Syntax;
  parent: Syntax | undefined;
  /** Under an odd number of `not`. */
  isNegated: boolean;
  /** In the test of a `count`, where `it` is the record being counted. */
  isCounted: boolean;
}

export function partsOf(whole: Syntax | undefined): Part[] {
  const parts: Part[] = whole
    ? [{ syntax: whole, parent: undefined, isNegated: false, isCounted: false }]
    : [];
  for (const { syntax: parent, isNegated, isCounted } of parts) {
    if (parent.kind === 'literal' || parent.kind === 'name') continue;
    (parent.kind === 'field' ? [parent.of] : parent.operands).forEach((syntax, index) =>
      parts.push({
        syntax,
        parent,
        isNegated: isNegated !== (parent.kind === 'operator' && parent.name === 'not'),
        isCounted: isCounted || (parent.name === 'count' && index > 0),
      }),
    );
  }
  return parts;
}

function isIt(syntax: Syntax): boolean {
  if (syntax.kind === 'call') return syntax.name === 'if' && syntax.operands.slice(1).some(isIt);
  return syntax.kind === 'name' && syntax.name === 'it';
}

/** Such as `it == target` and `claims("bed", it)`. */
export function asksAboutIt(syntax: Syntax): boolean {
  return 'operands' in syntax && syntax.name !== 'if' && syntax.operands.some(isIt);
}

export function mayStandIn(syntax: Syntax): boolean {
  if (syntax.kind === 'field') return syntax.of.kind === 'name' && !isIt(syntax.of);
  return asksAboutIt(syntax) || (syntax.kind === 'call' && CALLS.includes(syntax.name));
}

export interface StandIn extends Part {
  name: string;
}

/** By their shape alone. `keyFor` says whether one makes sense. */
export function standInsIn(formula: string | undefined): StandIn[] {
  if (!/[.(]|\bit\b/.test(formula ?? '')) return [];
  return partsOf(syntaxOf(formula)).flatMap((part) =>
    mayStandIn(part.syntax) && !(part.isCounted && asksAboutIt(part.syntax))
      ? { ...part, name: textOf(part.syntax) }
      : [],
  );
}

/** For a `Program`. A part is worked out as in a game unless a key has its name. */
export function createStandIn(): (syntax: Syntax) => string {
  const counted = new WeakSet<Syntax>();
  return (syntax) => {
    if (!mayStandIn(syntax) || counted.has(syntax)) return '';
    for (const part of syntax.kind === 'call' && syntax.name === 'count' ? partsOf(syntax) : [])
      if (part.isCounted && asksAboutIt(part.syntax)) counted.add(part.syntax);
    return textOf(syntax);
  };
}

/** The key that a field or a call is about, such as `target` in `has(target)`. */
export function ownerOf(syntax: Syntax): string {
  const first = syntax.kind === 'field' ? syntax.of : 'operands' in syntax && syntax.operands[0];
  return first && first.kind === 'name' ? first.name : '';
}

/** Its key, with the value that it has for a new agent. Nothing where it cannot be one. */
export function keyFor(syntax: Syntax, keys: KeyDefinitions): KeyDefinition | undefined {
  if (!mayStandIn(syntax)) return undefined;
  const owner = own(keys, ownerOf(syntax));
  if (syntax.kind === 'field') {
    const list = owner?.of === undefined ? owner : own(keys, owner.of);
    return list?.type === 'list' ? own(list.fields, syntax.name) : undefined;
  }
  if (!('operands' in syntax)) return undefined;
  const { name, operands } = syntax;
  const isQuoted = operands[0]?.kind === 'literal' && typeof operands[0].value === 'string';
  if (isTime(syntax)) {
    const fits = name === 'since' ? owner !== undefined && owner.type !== 'list' : isQuoted;
    return fits && operands.length === 1 ? { type: 'number', default: NEVER } : undefined;
  }
  if (name === 'claims' || name === 'count') {
    const fits = name === 'count' ? owner?.type === 'list' : isQuoted;
    return fits ? { type: 'number', integer: true } : undefined;
  }
  const isTest = asksAboutIt(syntax)
    ? ['==', '!=', 'has'].includes(name) && !own(keys, 'it')
    : owner?.type === 'ref' || owner?.type === 'list';
  return isTest ? { type: 'boolean' } : undefined;
}

/** A key by its name, or the stand-in that the name spells. */
export function keyNamed(name: string, keys: KeyDefinitions): KeyDefinition | undefined {
  const syntax = own(keys, name) ? undefined : syntaxOf(name);
  return syntax ? keyFor(syntax, keys) : own(keys, name);
}

/** A stand-in's name as a study spells it, whatever its spaces and quotes. Other names stay. */
export function spelled(name: string): string {
  const syntax = /[(=]/.test(name) ? syntaxOf(name) : undefined;
  return syntax && mayStandIn(syntax) ? textOf(syntax) : name;
}

export function withNamesSpelled<T>(values: Readonly<Record<string, T>> = {}): Record<string, T> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [spelled(name), value]));
}

/** The keys that a formula reads, where a stand-in hides those within it. */
export function keysReadIn(formula: string, keys: KeyDefinitions): string[] {
  function readBy(syntax: Syntax): string[] {
    if (syntax.kind === 'literal') return [];
    const name = syntax.kind === 'name' || mayStandIn(syntax) ? textOf(syntax) : '';
    if (own(keys, name)) return [name];
    if (syntax.kind === 'name') return [];
    return (syntax.kind === 'field' ? [syntax.of] : syntax.operands).flatMap(readBy);
  }
  const syntax = syntaxOf(formula);
  return syntax ? readBy(syntax) : [];
}
