/** What tells a tree's nodes from one another, and from those of an edited tree. */
import type { Program } from '../compile/program.js';
import type { CompiledTree } from '../compile/tree-compiler.js';
import type { KeyDefinition, NodeDefinition } from '../format/definition.js';
import type { JsonObject } from '../format/json.js';
import { nodesUnder } from '../format/walk.js';
import type { FieldKind } from '../nodes/field-kinds.js';
import { typeFieldsOf } from '../nodes/node-fields.js';
import type { Option } from '../scoring/option.js';
import type { Slot } from '../state/layout.js';
import type { TracedNode } from '../state/trace.js';
import { fingerprint } from './fingerprint.js';

/**
 * The kinds of id that an edit may hand to another node: `filled` in by loading, or `numbered` in
 * reading order, as in the export of a project that has no ids.
 */
export const LOOSE_IDS = ['filled', 'numbered'] as const;

/** All that a snapshot says of a node. */
export interface NodeFingerprint {
  /** Its instance. */
  parent?: string;
  /** A hash of the fields that decide what its state means, which leaves out numbers and tests. */
  signature: number;
  loose?: (typeof LOOSE_IDS)[number];
  /** Only where its id is loose. */
  marks?: number[];
}

export interface OutlinedNode {
  traced: TracedNode;
  serial: number;
  parent: OutlinedNode | undefined;
  children: OutlinedNode[];
  loose: NodeFingerprint['loose'];
  /** The one that it serves under a utility node. */
  option: Option | undefined;
}

const IGNORED_FIELDS = ['id', 'note', 'script', 'differs', 'disabled', 'children'];
/** Stored snapshots hash these first, in this order, whether or not a node has them. */
const FIRST_IDENTITY_FIELDS = ['type', 'case', 'action', 'decision', 'tree', 'bind', 'name'];

function fieldsInRole(node: NodeDefinition, role: FieldKind['role']): string[] {
  return typeFieldsOf(node).flatMap(({ name, kind }) => (kind.role === role ? name : []));
}

/** Calls `make` once for each key. */
function cached<Key, Result>(make: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, make(key));
    return results.get(key)!;
  };
}

/** Of a node's own fields: all, and those that no designer tunes. */
function contentOf(node: NodeDefinition): { whole: number; kind: number } {
  const [untuned, tuned]: JsonObject[] = [{}, {}];
  const tuning = ['weight', ...fieldsInRole(node, 'tuning')];
  for (const [name, field] of Object.entries(node))
    if (!IGNORED_FIELDS.includes(name)) (tuning.includes(name) ? tuned : untuned)![name] = field;
  const kind = fingerprint(untuned);
  return { whole: fingerprint([kind, tuned]), kind };
}

function identityOf(node: NodeDefinition): number {
  const names = new Set([...FIRST_IDENTITY_FIELDS, ...fieldsInRole(node, 'identity')]);
  const fields: JsonObject = { ...node };
  return fingerprint([...names].map((name) => fields[name]));
}

/**
 * Those whose ids count up in reading order, in the trees where all such ids do. An export leaves
 * gaps for disabled nodes, and may put a library's name first, as in `combat/n1`.
 */
function numberedNodes({ declared }: Program): Set<unknown> {
  const serialOf = ({ id }: JsonObject): number =>
    Number(/(?:^|\/)n(\d{1,9})$/.exec(id as string)?.[1]);
  const numbered = [...declared.trees.values()].flatMap(({ fields }) => {
    const nodes = nodesUnder([fields.source.root]).filter((node) => serialOf(node) >= 0);
    const serials = nodes.map(serialOf);
    return serials.every((serial, index) => serial > (serials[index - 1] ?? -1)) ? nodes : [];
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

function shapeOf({ type, values, fields = {}, of }: KeyDefinition): unknown {
  if (of !== undefined) return [type, of];
  return [type, values, Object.entries(fields).map(([name, field]) => [name, shapeOf(field)])];
}

function slotShape(slot: Slot): number {
  const labels = slot.kind === 'choice' ? slot.labels : undefined;
  return fingerprint([slot.name, slot.kind === 'key' ? shapeOf(slot.definition) : labels]);
}

/** Fingerprints are worked out when asked for, since a large tree may be swapped often. */
export class Outline {
  /** By instance, parents first. */
  readonly nodes = new Map<string, OutlinedNode>();
  /** The root, if there is one. */
  readonly top: OutlinedNode[] = [];
  private knownRevision: number | undefined;
  // By definition, since a subtree's nodes come up once for each use.
  private readonly content = cached(contentOf);
  private readonly identity = cached(identityOf);

  constructor(
    readonly tree: CompiledTree,
    program: Program,
  ) {
    const numbered = numberedNodes(program);
    for (const { traced } of tree.nodes.values()) {
      const { definition } = traced;
      const parent = traced.parent && this.nodes.get(traced.parent.instance);
      const above = parent?.traced.definition;
      const decision =
        above?.type === 'utility' ? program.declared.decisions.get(above.decision!) : undefined;
      const loose = numbered.has(definition) ? 'numbered' : undefined;
      const node: OutlinedNode = {
        traced,
        serial: this.nodes.size + 1,
        parent,
        children: [],
        loose: program.filled.has(definition) ? 'filled' : loose,
        option: decision?.byId.get(definition.case!),
      };
      this.nodes.set(traced.instance, node);
      (parent?.children ?? this.top).push(node);
    }
  }

  /** Changes with any edit to the nodes or the slots. */
  get revision(): number {
    return (this.knownRevision ??= fingerprint([
      this.top.map(this.branch),
      [...this.nodes].map(([instance, node]) => fingerprint([instance, this.signature(node)])),
      this.tree.layout.slots.map(slotShape),
    ]));
  }

  readonly signature = cached(({ traced: { definition }, option, children }: OutlinedNode) => {
    // A custom node's scratch may hold its children's places.
    const steered = (definition.type === 'custom' ? children : []).map(({ loose, traced }) =>
      loose === 'filled' ? this.content(traced.definition).kind : traced.id,
    );
    // A cleanup that no longer writes a key must end, or the key would stay as it is.
    const written =
      definition.type === 'cleanup' ? Object.keys(definition.values ?? {}).sort() : [];
    // A subtree that no longer remembers must lose what its parameters held.
    const kept = definition.type === 'subtree' && definition.memory === true ? ['memory'] : [];
    const details = [...steered, ...written, ...kept];
    return fingerprint([this.identity(definition), option?.listName, details]);
  });

  printOf(node: OutlinedNode): NodeFingerprint {
    const { parent, loose } = node;
    const print: NodeFingerprint = parent
      ? { parent: parent.traced.instance, signature: this.signature(node) }
      : { signature: this.signature(node) };
    if (!loose) return print;
    return { ...print, loose, marks: [...this.marks(parent?.children ?? this.top).get(node)!] };
  }

  /** For each of some siblings, fingerprints that tell it from the rest without its id, the surest first. */
  readonly marks = cached((siblings: OutlinedNode[]) => {
    const branches = siblings.map(this.branch);
    const kinds = siblings.map(({ traced }) => this.content(traced.definition).kind);
    const [branchCounts, kindCounts] = [countsOf(branches), countsOf(kinds)];
    const [before, after] = [chainOf(branches), chainOf([...branches].reverse()).reverse()];
    const marksAt = (node: OutlinedNode, place: number): [OutlinedNode, number[]] => {
      const [branch, kind, marks] = [branches[place]!, kinds[place]!, [] as number[]];
      if (branchCounts.get(branch) === 1) marks.push(branch);
      if (kindCounts.get(kind) === 1) marks.push(kind);
      // A node between unchanged siblings is taken to be the same one, edited. With no id at all,
      // only if just its numbers changed.
      marks.push(fingerprint([before[place], after[place + 1], kind]));
      if (node.loose !== 'filled') marks.push(fingerprint([before[place], after[place + 1]]));
      return [node, marks];
    };
    return new Map(siblings.map(marksAt));
  });

  /** Of a node and all under it. */
  private readonly branch: (node: OutlinedNode) => number = cached(({ traced, children }) =>
    fingerprint([this.content(traced.definition).whole, children.map(this.branch)]),
  );
}

const outlines = new WeakMap<CompiledTree, Outline>();

/** Made at the first save, restore or swap. */
export function outlineOf(tree: CompiledTree, program: Program): Outline {
  if (!outlines.has(tree)) outlines.set(tree, new Outline(tree, program));
  return outlines.get(tree)!;
}
