/**
 * Measures each tree as if its subtrees were expanded, without expanding them. A few lines of JSON
 * can describe an enormous tree, so this comes before anything is compiled.
 */
import { isFormula } from '../expressions/read.js';
import { countParts } from '../expressions/tokens.js';
import { isList, isObject, objectsIn, type JsonObject } from '../format/json.js';
import type { Reader } from '../format/reader.js';
import { typeFieldsOf, formulasIn } from '../nodes/node-fields.js';
import type { Declarations } from '../nodes/node-kind.js';
import { isLeftOut, keptOf } from './disabled.js';

export const MAX_NODES = 100_000;
export const MAX_DEPTH = 300;

/** In JSON each level of a tree is an object and a list, and a few more stand above its root. */
export const MAX_NESTING = 2 * MAX_DEPTH + 20;
export const TOO_DEEP = `This is nested too deeply. A tree may have ${MAX_DEPTH} levels.`;

/**
 * What compiling takes time and memory for: the most in one tree, and in all trees unexpanded. Apart
 * from a tree's nodes, each is about what a heap of 1 GB holds.
 */
const MEASURES = [
  ['nodes', MAX_NODES, 500_000, 'nodes'],
  ['parameters', 1_500_000, 1_500_000, 'parameters of subtrees'],
  ['settings', 2_500_000, 2_500_000, 'transitions and values to set'],
  ['arguments', 5_000_000, 5_000_000, 'arguments and options'],
  [
    'copies',
    20_000_000,
    20_000_000,
    'characters in decisions with parameters, counted for each use',
  ],
  ['parts', 12_000_000, 12_000_000, 'parts in formulas'],
  ['letters', 800_000_000, 800_000_000, 'characters in ids and fields'],
] as const;

type Size = Record<(typeof MEASURES)[number][0] | 'levels', number>;

const NOT_COMPILED = ['children', 'label', 'note', 'script', 'differs'];
const MOST_NAMED_IN_A_LOOP = 20;

interface Use {
  node: JsonObject;
  tree: string;
  depth: number;
  /** Where the node stands under its tree's root. */
  place: ChildPosition;
}

type ChildPosition = { parent: ChildPosition; index: number } | undefined;

interface MeasuredTree {
  root: Reader;
  own: Size;
  uses: Use[];
  /** With its subtrees. Missing until they are measured. */
  whole?: Size;
}

function emptySize(): Size {
  return {
    nodes: 0,
    parameters: 0,
    settings: 0,
    arguments: 0,
    copies: 0,
    parts: 0,
    letters: 0,
    levels: 0,
  };
}

function add(sum: Size, more: Partial<Size>): void {
  for (const [measure] of MEASURES) sum[measure] += more[measure] ?? 0;
}

function lettersIn(json: unknown): number {
  if (typeof json === 'string') return json.length;
  if (isList(json)) return json.reduce<number>((sum, item) => sum + lettersIn(item), 1);
  let letters = 1;
  if (isObject(json)) for (const name in json) letters += name.length + lettersIn(json[name]);
  return letters;
}

/** Adds what one node holds, and what it takes on from the declaration that it names. */
function addNode(size: Size, node: JsonObject, declared: Declarations): void {
  size.nodes++;
  for (const field of typeFieldsOf(node)) {
    add(size, field.kind.counts?.(field.json, declared, node) ?? {});
    for (const formula of formulasIn(field)) size.parts += countParts(formula);
  }
  if (isFormula(node.weight)) size.parts += countParts(String(node.weight.expr));
  for (const name in node) if (!NOT_COMPILED.includes(name)) size.letters += lettersIn(node[name]);
}

function outlineOf(root: Reader, declared: Declarations): MeasuredTree {
  const outline: MeasuredTree = { root, own: emptySize(), uses: [] };
  const visit = (node: unknown, depth: number, place: ChildPosition): void => {
    if (!isObject(node) || !node.type || isLeftOut(node) || outline.own.nodes > MAX_NODES) return;
    addNode(outline.own, node, declared);
    outline.own.levels = Math.max(outline.own.levels, depth);
    const { type, tree, children } = node;
    if (type === 'subtree' && declared.trees.has(tree as string))
      outline.uses.push({ node, tree: tree as string, depth, place });
    if (!isList(children)) return;
    const kept = new Set<unknown>(keptOf(node, objectsIn(children)));
    children.forEach((child, index) => {
      if (kept.has(child)) visit(child, depth + 1, { parent: place, index });
    });
  };
  visit(root.source, 1, undefined);
  return outline;
}

function pathTo(place: ChildPosition): (string | number)[] {
  const path = [];
  for (let step = place; step; step = step.parent) path.push(step.index, 'children');
  return path.reverse();
}

function excessOf(size: Size): string | undefined {
  if (size.nodes > MAX_NODES || size.levels > MAX_DEPTH)
    return `${MAX_NODES} nodes on ${MAX_DEPTH} levels`;
  const [, most, , noun] = MEASURES.find(([measure, limit]) => size[measure] > limit) ?? [];
  return noun && `${most} ${noun}`;
}

function describeLoop(open: { name: string }[], start: number): string {
  const names = open.slice(start, start + MOST_NAMED_IN_A_LOOP).map(({ name }) => name);
  if (open.length > start + MOST_NAMED_IN_A_LOOP) names.push('…');
  return `A tree cannot run itself: ${[...names, names[0]].join(' → ')}.`;
}

export class TreeSizes {
  /** The trees that are past a limit, or run one that is. They are not compiled. */
  readonly oversized = new Set<string>();
  /** The subtree nodes that would have a tree run itself. They fail instead. */
  readonly loops = new Set<object>();
  /** Whether the trees together are past a limit. */
  isOverTotal = false;
  private readonly outlines = new Map<string, MeasuredTree>();
  private readonly total = emptySize();

  constructor(declared: Declarations) {
    for (const [name, { fields }] of declared.trees) {
      const outline = outlineOf(fields.object('root'), declared);
      this.outlines.set(name, outline);
      if (!excessOf(outline.own) && !this.admit(name)) return;
    }
    for (const [name, { whole }] of this.outlines) if (!whole) this.measureFrom(name);
  }

  get isWithinLimits(): boolean {
    return this.oversized.size === 0 && !this.isOverTotal;
  }

  /** Counts a tree's own nodes towards the total, and returns whether there is room for them. */
  admit(name: string): boolean {
    if (this.isOverTotal) return false;
    const { root, own } = this.outlines.get(name)!;
    add(this.total, own);
    const [, , most, noun] = MEASURES.find(([measure, , max]) => this.total[measure] > max) ?? [];
    if (noun) root.report(`All the trees together may have ${most} ${noun}.`);
    this.isOverTotal = noun !== undefined;
    return !this.isOverTotal;
  }

  /** Depth first, with a stack of its own, since trees may run each other in a chain of any length. */
  private measureFrom(first: string): void {
    const open = [{ name: first, next: 0 }];
    const places = new Map([[first, 0]]);
    for (let top = open.at(-1); top; top = open.at(-1)) {
      const outline = this.outlines.get(top.name)!;
      const use = outline.uses[top.next++];
      if (!use) {
        this.sum(top.name, outline);
        places.delete(open.pop()!.name);
      } else if (places.has(use.tree)) {
        this.loops.add(use.node);
        outline.root.report(
          describeLoop(open, places.get(use.tree)!),
          ...pathTo(use.place),
          'tree',
        );
      } else if (!this.outlines.get(use.tree)!.whole) {
        places.set(use.tree, open.push({ name: use.tree, next: 0 }) - 1);
      }
    }
  }

  /** Reports the subtree node that takes a tree past a limit, or its root if it is so by itself. */
  private sum(name: string, outline: MeasuredTree): void {
    const whole = (outline.whole = { ...outline.own });
    let [excess, culprit]: [string | undefined, ChildPosition] = [excessOf(whole), undefined];
    for (const { node, tree, depth, place } of outline.uses) {
      if (excess || this.loops.has(node)) continue;
      if (this.oversized.has(tree)) return void this.oversized.add(name);
      const inner = this.outlines.get(tree)!.whole!;
      add(whole, inner);
      // The name of all that a subtree holds starts with the id of the node that runs it.
      whole.letters += (inner.nodes + inner.parameters) * String(node.id).length;
      whole.levels = Math.max(whole.levels, depth + inner.levels);
      [excess, culprit] = [excessOf(whole), place];
    }
    if (!excess) return;
    this.oversized.add(name);
    outline.root.report(`With its subtrees, a tree may have ${excess}.`, ...pathTo(culprit));
  }
}
