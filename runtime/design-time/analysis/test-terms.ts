/** A test written out in the swept key and the project's numbers, so that it can be worked out for others. */
import { FUNCTIONS, OPERATORS, type Operation } from '../../brain/expressions/operations.js';
import type { Syntax } from '../../brain/expressions/parse.js';
import { tokenize } from '../../brain/expressions/tokens.js';
import { own } from '../../brain/format/own.js';
import type { Path } from '../../brain/format/problems.js';
import type { Key } from '../../brain/state/keys.js';
import type { AgentState } from '../../brain/state/state.js';
import { syntaxOf, textOf } from '../../link/terms.js';
import { isNumeric, type KeyFlow, type Site, type Source } from './key-flow.js';

/** Where a number is written. */
export type NumberHome =
  /** The characters from `start` to `end` of a node's formula. */
  | { kind: 'formula'; node: string; field: Path; start: number; end: number }
  | { kind: 'field'; node: string; field: Path }
  /** The starting value of a key, or of a parameter of the tree that `node` stands in. */
  | { kind: 'start'; node: string; name: string };

export type Term =
  | { is: 'input' }
  /** It reads the swept key in a way that cannot be written out. */
  | { is: 'opaque' }
  | { is: 'value'; value: number | boolean; home?: NumberHome }
  | { is: 'operation'; name: string; operands: Term[]; text: string };

/** Parameters may read each other many times over. */
const MOST_TERMS = 2000;

const OPERATIONS: Record<string, Operation> = { ...OPERATORS, ...FUNCTIONS };

export const homeId = (home: NumberHome): string =>
  home.kind === 'start' ? home.name : JSON.stringify(home);

/** By the runtime's own operations. `changed` gives one number another value. */
export function valueOf(
  term: Term,
  input: number,
  changed?: { id: string; value: number },
): number | boolean {
  if (term.is === 'input') return input;
  if (term.is === 'opaque') return NaN;
  if (term.is === 'value')
    return term.home && homeId(term.home) === changed?.id ? changed.value : term.value;
  const values = term.operands.map((each) => valueOf(each, input, changed));
  if (term.name === 'if') return values[values[0] ? 1 : 2]!;
  const { build, folds } = OPERATIONS[term.name]!;
  const apply = (...all: unknown[]): number =>
    build(...all.map((value) => () => value as never))({} as AgentState) as number;
  return folds ? values.reduce((a, b) => apply(a, b)) : apply(...values);
}

export function leavesOf(term: Term): Term[] {
  return term.is === 'operation' ? term.operands.flatMap(leavesOf) : [term];
}

export class TermWriter {
  private readonly written = new Map<Key, Term>();
  private left = MOST_TERMS;

  constructor(private readonly flow: KeyFlow) {
    flow.onWrite = (key, source) => {
      if (!isNumeric(key.definition)) return;
      const { definition } = source.node;
      const values = 'values' in definition ? definition.values : undefined;
      this.left = MOST_TERMS;
      this.written.set(key, this.ofSource(source, own(values, String(source.field[1]))));
    };
  }

  write(site: Site): Term {
    this.left = MOST_TERMS;
    return this.ofSource(site, undefined);
  }

  private ofSource({ node, field, text }: Source, value: unknown): Term {
    if (text !== undefined) return this.of(syntaxOf(text)!, { node, field, text });
    return { is: 'value', value: value as number, home: { kind: 'field', node: node.id, field } };
  }

  private of(syntax: Syntax, site: Site): Term {
    const { flow } = this;
    const text = textOf(syntax);
    const expression = --this.left > 0 ? flow.compile({ ...site, text }) : undefined;
    if (!expression || flow.draws(text, expression)) return { is: 'opaque' };
    const value = expression.evaluate(flow.state) as number;
    const home = literalHome(syntax, site);
    if (home) return { is: 'value', value, home };
    if (expression.key) return this.ofKey(expression.key, syntax, site, value);
    const isPlain = expression.operands?.every(isNumeric) && 'operands' in syntax;
    if (!isPlain) return flow.varies(expression) ? { is: 'opaque' } : { is: 'value', value };
    const operands = syntax.operands.map((each) => this.of(each, site));
    return { is: 'operation', name: syntax.name, operands, text };
  }

  private ofKey(key: Key, syntax: Syntax, { node }: Site, value: number): Term {
    const written = this.written.get(key);
    if (written) return (this.left -= leavesOf(written).length) > 0 ? written : { is: 'opaque' };
    if (key === this.flow.input) return { is: 'input' };
    const source = this.flow.bindings.get(key);
    if (source) return this.ofSource(source, value);
    if (syntax.kind !== 'name') return { is: 'value', value };
    // A parameter that is bound to a key is that key, under another name.
    let [owner, name] = [node, syntax.name];
    for (let above = node.parent; above; above = above.parent) {
      if (above.definition.type !== 'subtree') continue;
      const bound = own(above.definition.bind, name) as { expr?: string } | undefined;
      const outer = syntaxOf(bound?.expr);
      if (outer && outer.kind !== 'name') return { is: 'value', value };
      if (!outer) break;
      [owner, name] = [above, outer.name];
    }
    return { is: 'value', value, home: { kind: 'start', node: owner.id, name } };
  }
}

/** A minus sign before a number is part of it. */
function literalHome(syntax: Syntax, { node, field, text }: Site): NumberHome | undefined {
  const digits =
    syntax.kind === 'operator' && syntax.name === 'negate' ? syntax.operands[0]! : syntax;
  if (digits.kind !== 'literal' || typeof digits.value !== 'number') return undefined;
  if (text.slice(syntax.start, digits.start).includes('(')) return undefined;
  const end = digits.start + tokenize(text.slice(digits.start), 1)[0]!.text.length;
  return { kind: 'formula', node: node.id, field, start: syntax.start, end };
}
