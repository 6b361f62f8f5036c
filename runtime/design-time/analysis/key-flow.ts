/** Follows the swept key through a tick, into the keys that are set from it and the parameters bound to it. */
import type { BrainAgent } from '../../brain/agent.js';
import { compileExpression, keysIn } from '../../brain/expressions/compile.js';
import type { Expression, Scope } from '../../brain/expressions/expression.js';
import { isFormula } from '../../brain/expressions/read.js';
import { ExpressionError, namesInFormula } from '../../brain/expressions/tokens.js';
import { own } from '../../brain/format/own.js';
import type { Path } from '../../brain/format/problems.js';
import { mismatch } from '../../brain/format/values.js';
import type { Key, Keys } from '../../brain/state/keys.js';
import type { TracedNode } from '../../brain/state/trace.js';
import { boundExpression, type InputBox } from './formula-bounds.js';
import type { Interval } from './interval.js';

/** A formula in a node. */
export interface Site {
  node: TracedNode;
  field: Path;
  text: string;
}

/** What gave a key its value. Without `text`, the field holds the value itself, or is missing. */
export type Source = Omit<Site, 'text'> & { text?: string };

const compiled = new WeakMap<TracedNode, Map<string, Expression | undefined>>();

const keysByExpression = new WeakMap<Expression, Key[]>();

function keysOf(expression: Expression): Key[] {
  if (!keysByExpression.has(expression)) keysByExpression.set(expression, [...keysIn(expression)]);
  return keysByExpression.get(expression)!;
}

export const isNumeric = ({ type }: { type: string }): boolean =>
  type === 'number' || type === 'boolean';

export class KeyFlow implements InputBox {
  /** False once a text, a vector or a ref may differ within the stretch, since those have no bounds. */
  isBounded = true;
  /** Of the parameters. */
  readonly bindings = new Map<Key, Source>();
  /** Told of each write just before it. */
  onWrite: ((key: Key, source: Source) => void) | undefined;
  private readonly intervals = new Map<Key, Interval>();
  private readonly formulas = new Map<Key, Expression>();
  private readonly drawn = new Set<Key>();
  /** Of bound formulas, until the next write. They may read each other many times over. */
  private readonly known = new Map<Key, { bounds: Interval | undefined; isDrawn: boolean }>();

  constructor(
    readonly state: BrainAgent,
    readonly scope: Scope,
    readonly input: Key,
    stretch: Interval,
  ) {
    this.intervals.set(input, stretch);
  }

  /** Nothing for a formula with a slip. */
  compile({ node, text }: Site): Expression | undefined {
    if (!compiled.has(node)) compiled.set(node, new Map());
    const ofNode = compiled.get(node)!;
    if (ofNode.has(text)) return ofNode.get(text);
    try {
      const { layout } = this.state.tree;
      const scope = { ...this.scope, keys: node.keys, layout, mayDraw: true };
      ofNode.set(text, compileExpression(text, scope));
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      ofNode.set(text, undefined);
    }
    return ofNode.get(text);
  }

  /** It looks at every key, since looking is what finds one that has no bounds. */
  readonly varies = (expression: Expression): boolean =>
    keysOf(expression).filter((key) => this.about(key).bounds).length > 0;

  readonly isDrawn = (expression: Expression): boolean =>
    keysOf(expression).some((key) => this.about(key).isDrawn);

  readonly intervalOf = (key: Key): Interval => this.about(key).bounds!;

  draws(text: string, expression: Expression): boolean {
    const callsRandom = /\brandom\s*\(/.test(text) && namesInFormula(text).includes('random');
    return callsRandom || this.isDrawn(expression);
  }

  /** `keys` has the parameters that a subtree or a utility node binds. */
  bind(node: TracedNode, keys: Keys): void {
    const bind = 'bind' in node.definition ? node.definition.bind : undefined;
    for (const [name, value] of Object.entries(bind ?? {})) {
      const key = keys.get(name);
      const source = { node, field: ['bind', name] };
      if (key && !isFormula(value)) this.bindings.set(key, source);
      if (!key || !isFormula(value)) continue;
      const site = { node, field: [...source.field, 'expr'], text: value.expr };
      const formula = this.compile(site);
      if (!formula || formula.key || formula.type !== key.definition.type) continue;
      this.formulas.set(key, formula);
      this.bindings.set(key, site);
    }
  }

  /** For a set or a cleanup node that is about to write. Each value sees the writes before it. */
  assign(node: TracedNode): void {
    const { state } = this;
    const values = 'values' in node.definition ? node.definition.values : undefined;
    const undo: (() => void)[] = [];
    for (const name of Object.keys(values ?? {})) {
      const [key, value] = [node.keys.get(name), own(values, name)];
      const source = { node, field: ['values', name] };
      const site = typeof value === 'string' ? { ...source, text: value } : undefined;
      const formula = site && this.compile(site);
      const fits = site
        ? formula?.type === key?.definition.type
        : key && !mismatch(key.definition, value);
      if (!key?.write || !fits) continue;
      const isDrawn = formula !== undefined && this.draws(site!.text, formula);
      const bounds = formula && !isDrawn ? this.boundsOf(formula) : undefined;
      this.onWrite?.(key, site ?? source);
      const old = (key.held ?? key.read)(state);
      undo.push(() => key.write!(state, old, true));
      if (!isDrawn) key.write(state, formula ? formula.evaluate(state) : value, true);
      if (bounds) this.intervals.set(key, bounds);
      else this.intervals.delete(key);
      this.drawn[isDrawn ? 'add' : 'delete'](key);
      this.known.clear();
    }
    for (const step of undo.reverse()) step();
  }

  private about(key: Key): { bounds: Interval | undefined; isDrawn: boolean } {
    const formula = this.formulas.get(key);
    if (!formula) return { bounds: this.intervals.get(key), isDrawn: this.drawn.has(key) };
    if (!this.known.has(key))
      this.known.set(key, { bounds: this.boundsOf(formula), isDrawn: this.isDrawn(formula) });
    return this.known.get(key)!;
  }

  /** Nothing for one that holds still. */
  private boundsOf(formula: Expression): Interval | undefined {
    if (!this.varies(formula)) return undefined;
    if (isNumeric(formula)) return boundExpression(formula, this);
    const [test, ifSo, ifNot] = formula.operation === 'if' ? formula.operands! : [];
    const [low, high] = test ? boundExpression(test, this) : [0, 1];
    if (low === high) return this.boundsOf(low === 1 ? ifSo! : ifNot!);
    this.isBounded = false;
    return undefined;
  }
}
