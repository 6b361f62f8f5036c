/** What an agent's formulas read beside its keys. Reading it changes nothing. */
import type { BrainAgent } from '../brain/agent.js';
import type { Program } from '../brain/compile/program.js';
import { compileExpression } from '../brain/expressions/compile.js';
import { ExpressionError } from '../brain/expressions/tokens.js';
import type { DecisionDefinition, NodeDefinition } from '../brain/format/definition.js';
import { formulasIn, typeFieldsOf } from '../brain/nodes/node-fields.js';
import type { Decision } from '../brain/scoring/decision.js';
import { withParameters, type Keys } from '../brain/state/keys.js';
import type { Layout } from '../brain/state/layout.js';
import type { AgentState, Evaluate } from '../brain/state/state.js';
import type { TracedNode } from '../brain/state/trace.js';
import { quoted, termsIn } from './terms.js';

export type Values = Record<string, unknown>;

/** Compiles terms for one tree's agents. */
class TermReaders {
  readonly byOwner = new WeakMap<object, [string, Evaluate][]>();
  /** A copy, since `since` takes a cell where the tree has none for it. */
  private spare: Layout | undefined;

  constructor(private readonly layout: Layout) {}

  /** Nothing for one that is wrong, reads `it`, or asks for a time that the agent does not keep. */
  compile(term: string, keys: Keys): Evaluate | undefined {
    const layout = (this.spare ??= this.layout.fork());
    try {
      const { evaluate } = compileExpression(term, { keys, layout });
      return layout.cells.length === this.layout.cells.length ? evaluate : undefined;
    } catch (error) {
      if (error instanceof ExpressionError) return undefined;
      throw error;
    } finally {
      if (layout.cells.length !== this.layout.cells.length) this.spare = undefined;
    }
  }
}

const readersByLayout = new WeakMap<Layout, TermReaders>();

/** `find` is asked once for each owner and tree. */
function read(state: AgentState, owner: object, find: () => [string[], Keys]): Values {
  const { layout } = state.tree;
  if (!readersByLayout.has(layout)) readersByLayout.set(layout, new TermReaders(layout));
  const readers = readersByLayout.get(layout)!;
  if (!readers.byOwner.has(owner)) {
    const [terms, keys] = find();
    const compiled = [...new Set(terms)].flatMap((term): [string, Evaluate][] => {
      const evaluate = readers.compile(term, keys);
      return evaluate ? [[term, evaluate]] : [];
    });
    readers.byOwner.set(owner, compiled);
  }
  return Object.fromEntries(
    readers.byOwner.get(owner)!.map(([term, evaluate]) => [term, evaluate(state)]),
  );
}

/** Those that decide whether it runs, or for how long. */
export function formulasTestedBy(node: NodeDefinition): string[] {
  return typeFieldsOf(node)
    .filter(({ kind }) => kind.isTest || kind.role === 'tuning')
    .flatMap(formulasIn);
}

export function formulasOfDecision({ options = [] }: DecisionDefinition = {}): string[] {
  return options
    .flatMap(({ when, considerations = [] }) => [when, ...considerations.map(({ input }) => input)])
    .filter((formula) => typeof formula === 'string');
}

const knownToReadMore = new WeakMap<DecisionDefinition, boolean>();

/** Whether a decision has a term that is not just a field of `it`. */
export function readsMoreThanKeys(definition: DecisionDefinition = {}): boolean {
  if (!knownToReadMore.has(definition)) {
    const terms = formulasOfDecision(definition).flatMap((formula) => termsIn(formula));
    knownToReadMore.set(
      definition,
      terms.some((term) => !term.startsWith('it.')),
    );
  }
  return knownToReadMore.get(definition)!;
}

export function termsOfNode(node: TracedNode, state: AgentState): Values {
  return read(state, node, () => [
    formulasTestedBy(node.definition).flatMap((formula) => termsIn(formula)),
    node.keys,
  ]);
}

export function termsOfDecision(
  decision: Decision,
  definition: DecisionDefinition | undefined,
  blackboard: Keys,
  state: AgentState,
): Values {
  return read(state, decision, () => [
    formulasOfDecision(definition).flatMap((formula) => termsIn(formula)),
    withParameters(blackboard, decision.paramKeys),
  ]);
}

/** As the node binds it, if that is a utility node. A game may also decide without one. */
export function decisionAt(
  node: TracedNode | undefined,
  name: string,
  { tree }: BrainAgent,
  program: Program,
): Decision {
  const bound = node && tree.nodes.get(node.instance)?.compiled.decision;
  return bound?.name === name ? bound : program.decision(name);
}

/** The `since` of each key and the `sinceAction` of each action whose time the agent keeps. */
export function timesOf(state: AgentState, { declared }: Program): Values {
  return read(state, declared, () => {
    const slots = new Set(state.tree.layout.slots.map(({ name }) => name));
    const keys = [...declared.keys.keys()].filter(
      (name) => slots.has(`${name}:changedAt`) || slots.has(`${name}:arrivedAt`),
    );
    const actions = [...(declared.scope.actions ?? [])].filter((name) =>
      slots.has(`action:${name}.stoppedAt`),
    );
    const terms = [
      ...keys.map((name) => `since(${name})`),
      ...actions.map((name) => `sinceAction(${quoted(name)})`),
    ];
    return [terms, declared.keys];
  });
}
