/** What tells a tree's nodes from one another, and from those of an edited tree. */
import type { KeyDefinition } from '../definition.js';
import type { JsonObject } from '../json.js';
import type { Slot } from '../layout.js';
import type { Program } from '../program.js';
import type { Option } from '../scoring/option.js';
import type { TracedNode } from '../trace.js';
import type { CompiledTree } from '../tree-compiler.js';
import { nodesUnder } from '../walk.js';
import { fingerprint } from './fingerprint.js';

/**
 * Why an id may pass to another node in an edit. Loading has `filled` it in, or the file's ids are
 * `numbered` just as loading would, like those in the export of a project that has none.
 */
export const LOOSE_IDS = ['filled', 'numbered'] as const;

/** All that a snapshot says of a node. */
export interface NodePrint {
  /** Its instance. */
  parent?: string;
  /** Of all that decides what its state means. Its numbers and tests do not. */
  signature: number;
  loose?: (typeof LOOSE_IDS)[number];
  /** Only where its id is loose. */
  marks?: number[];
}

export interface OutlinedNode {
  traced: TracedNode;
  serial: number;
  print: NodePrint;
  /** Fingerprints that tell it from its siblings without its id, the surest first. */
  marks: number[];
  children: OutlinedNode[];
  /** The one that it serves under a utility node. */
  option: Option | undefined;
}

export interface Outline {
  tree: CompiledTree;
  /** By instance, parents first. */
  nodes: ReadonlyMap<string, OutlinedNode>;
  /** Changes with any edit to the nodes or the slots. */
  revision: number;
}

/** Of a node's own fields, without its children. */
interface Content {
  whole: number;
  /** Without what a designer tunes. */
  kind: number;
  meaning: number;
}

const UNTOLD = ['id', 'note', 'script', 'disabled', 'children'];
const TUNED = ['seconds', 'count', 'attempts', 'weight', 'succeedOn', 'failOn', 'transitions'];
const MEANING = ['type', 'case', 'action', 'decision', 'tree', 'bind', 'name'];

function contentOf(node: JsonObject): Content {
  const own = Object.entries(node).filter(([name]) => !UNTOLD.includes(name));
  return {
    whole: fingerprint(Object.fromEntries(own)),
    kind: fingerprint(Object.fromEntries(own.filter(([name]) => !TUNED.includes(name)))),
    meaning: fingerprint(MEANING.map((name) => node[name])),
  };
}

/** Those whose ids count up by one in reading order, in the trees where all such ids do. */
function numberedNodes({ declared }: Program): Set<unknown> {
  const numbered = [...declared.trees.values()].flatMap(({ fields }) => {
    const nodes = nodesUnder([fields.source.root]).filter(({ id }) =>
      /^n\d{1,9}$/.test(id as string),
    );
    const serials = nodes.map(({ id }) => Number((id as string).slice(1)));
    return serials.every((serial, index) => serial === serials[0]! + index) ? nodes : [];
  });
  return new Set(numbered);
}

function countsOf(values: number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** For each count of the first values, from none to all, a fingerprint of them. */
function chainOf(values: number[]): number[] {
  const chain = [0];
  for (const value of values) chain.push(fingerprint([chain.at(-1), value]));
  return chain;
}

function shapeOf({ type, values, fields = {} }: KeyDefinition): unknown {
  return [type, values, Object.entries(fields).map(([name, field]) => [name, shapeOf(field)])];
}

function slotShape(slot: Slot): number {
  const labels = slot.kind === 'choice' ? slot.labels : undefined;
  return fingerprint([slot.name, slot.kind === 'key' ? shapeOf(slot.definition) : labels]);
}

function draw(tree: CompiledTree, program: Program): Outline {
  const numbered = numberedNodes(program);
  // A subtree's nodes come up once for each use.
  const contents = new Map<unknown, Content>();
  const nodes = new Map<string, OutlinedNode>();
  for (const { traced } of tree.nodes.values()) {
    const { definition, instance, parent } = traced;
    if (!contents.has(definition)) contents.set(definition, contentOf({ ...definition }));
    const loose = program.filled.has(definition)
      ? 'filled'
      : numbered.has(definition) && 'numbered';
    const print: NodePrint = {
      ...(parent && { parent: parent.instance }),
      signature: 0,
      ...(loose && { loose }),
    };
    const decision =
      parent?.definition.type === 'utility'
        ? program.declared.decisions.get(parent.definition.decision!)
        : undefined;
    const option = decision?.byId.get(definition.case!);
    const node: OutlinedNode = {
      traced,
      serial: nodes.size + 1,
      print,
      marks: [],
      children: [],
      option,
    };
    nodes.set(instance, node);
    if (parent) nodes.get(parent.instance)!.children.push(node);
  }

  const content = ({ traced }: OutlinedNode): Content => contents.get(traced.definition)!;
  const nameOf = (node: OutlinedNode): unknown =>
    node.print.loose === 'filled' ? content(node).kind : node.traced.id;

  /** Completes the prints of some siblings and all under them. Gives a fingerprint of it all. */
  function finish(siblings: OutlinedNode[]): number {
    const branches = siblings.map((node) =>
      fingerprint([content(node).whole, finish(node.children)]),
    );
    const before = chainOf(branches);
    const after = chainOf([...branches].reverse()).reverse();
    const kindCounts = countsOf(siblings.map((node) => content(node).kind));
    const branchCounts = countsOf(branches);
    for (const [place, node] of siblings.entries()) {
      const { kind, meaning } = content(node);
      const { marks, print } = node;
      if (branchCounts.get(branches[place]!) === 1) marks.push(branches[place]!);
      if (kindCounts.get(kind) === 1) marks.push(kind);
      // Between unchanged siblings it is the same node, edited. With no id at all, only tuned.
      const between = [before[place], after[place + 1]];
      marks.push(fingerprint([...between, kind]));
      if (print.loose !== 'filled') marks.push(fingerprint(between));
      if (print.loose) print.marks = marks;
      // A custom node's scratch may hold its children's places.
      const steered = node.traced.definition.type === 'custom' ? node.children.map(nameOf) : [];
      print.signature = fingerprint([meaning, node.option?.listName, steered]);
    }
    return before.at(-1)!;
  }

  const all = [...nodes.values()];
  const whole = finish(all.slice(0, 1));
  const prints = all.map(({ traced, print }) => fingerprint([traced.instance, print.signature]));
  return {
    tree,
    nodes,
    revision: fingerprint([whole, prints, tree.layout.slots.map(slotShape)]),
  };
}

const outlines = new WeakMap<CompiledTree, Outline>();

/** Worked out at the first save, restore or swap. */
export function outlineOf(tree: CompiledTree, program: Program): Outline {
  if (!outlines.has(tree)) outlines.set(tree, draw(tree, program));
  return outlines.get(tree)!;
}
