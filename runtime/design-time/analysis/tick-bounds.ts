/** Follows one real tick, and bounds each of its tests over a whole stretch of one key. */
import type { BrainAgent } from '../../brain/agent.js';
import { isLeftOut } from '../../brain/compile/disabled.js';
import type { Expression } from '../../brain/expressions/expression.js';
import { isFormula } from '../../brain/expressions/read.js';
import type { Status } from '../../brain/format/definition.js';
import type { Decision } from '../../brain/scoring/decision.js';
import { TIE } from '../../brain/scoring/ranking.js';
import type { DecisionTrace, TracedNode } from '../../brain/state/trace.js';
import { boundScore } from './bounds.js';
import { boundExpression } from './formula-bounds.js';
import { COMPARISONS, type Interval } from './interval.js';
import type { KeyFlow, Site } from './key-flow.js';

/** A test that read the swept key, or a decision that did, and its answer. */
export interface Turn {
  node: TracedNode;
  /** Missing for a decision, and for a node's number. */
  site?: Site;
  answer: unknown;
}

/** The values of a node's number at which its first tick goes otherwise. */
const INSTANT = 1e-6 * (1 + Number.EPSILON);
const STEPS = { seconds: [INSTANT], count: [1, 2], attempts: [2] };

export class TickBounds {
  isSettled = true;
  hint: number | undefined;
  readonly turns: Turn[] = [];
  /** The first node at which chance or the game's own code decided. Nothing after it is followed. */
  unknown: TracedNode | undefined;
  /** Told of each turn as it is taken. */
  onTurn: ((turn: Turn) => void) | undefined;
  private readonly deciding: { node: TracedNode; decision: Decision; scores?: Interval[] }[] = [];

  constructor(
    private readonly agent: BrainAgent,
    private readonly flow: KeyFlow,
  ) {}

  enter(node: TracedNode): void {
    const { definition, parent } = node;
    if (parent?.definition.type === 'subtree') this.flow.bind(parent, node.keys);
    const isDrawn =
      definition.type === 'random' || ('order' in definition && definition.order === 'shuffled');
    if (definition.type === 'custom' || (isDrawn && (definition.children?.length ?? 0) > 1))
      this.unknown ??= node;
    if (
      definition.type === 'chance' &&
      definition.probability !== 0 &&
      definition.probability !== 1
    )
      this.unknown ??= node;
    if ('when' in definition && definition.when !== undefined)
      this.test({ node, field: ['when'], text: definition.when });
    if (definition.type === 'set') this.flow.assign(node);
    if (definition.type === 'stateMachine') this.tryTransitions(node);
    if (definition.type === 'utility') this.beginDeciding(node);
    for (const [field, steps] of Object.entries(STEPS)) this.number(node, field, steps);
  }

  exit(node: TracedNode, status: Status): void {
    if (this.deciding.at(-1)?.node === node) this.deciding.pop();
    if (status !== 'running') this.end(node);
    // It may decide again, after what the failed branch has written.
    if (status === 'failure' && node.parent && this.deciding.at(-1)?.node === node.parent)
      this.score();
  }

  /** A node has finished, or was halted. */
  end({ parent }: TracedNode): void {
    if (parent?.definition.type === 'cleanup') this.flow.assign(parent);
  }

  decide({ choice, failed = {} }: DecisionTrace): void {
    const { node, decision, scores } = this.deciding.at(-1)!;
    if (!scores) return;
    const { options, minScore } = decision;
    const chosen = options.findIndex(({ id }) => id === choice);
    const [low] = scores[chosen] ?? [Infinity];
    const staysBehind = ([, high]: Interval, index: number): boolean => {
      const { id, rank } = options[index]!;
      if (index === chosen || high <= minScore || Object.hasOwn(failed, id)) return true;
      if (chosen < 0 || rank !== options[chosen]!.rank)
        return rank < (options[chosen]?.rank ?? rank);
      return index < chosen ? high < low - TIE : low >= high - TIE;
    };
    if (!(low > minScore && scores.every(staysBehind))) this.isSettled = false;
    this.take({ node, answer: choice });
  }

  private take(turn: Turn): void {
    this.turns.push(turn);
    this.onTurn?.(turn);
  }

  private beginDeciding(node: TracedNode): void {
    const { decision } = this.agent.tree.nodes.get(node.instance)!.compiled;
    if (!decision) return;
    this.flow.bind(node, decision.paramKeys);
    this.deciding.push({ node, decision });
    this.score();
  }

  private score(): void {
    const { flow } = this;
    const open = this.deciding.at(-1)!;
    const { options } = open.decision;
    const read = options.flatMap(({ when, considerations }) => [
      when,
      ...considerations.map(({ input }) => input),
    ]);
    if (read.some(flow.isDrawn)) this.unknown ??= open.node;
    open.scores = read.some(flow.varies)
      ? options.map((each) => boundScore(each, flow))
      : undefined;
  }

  /** As from its first state, in which it has spent no time. */
  private tryTransitions(node: TracedNode): void {
    if (node.definition.type !== 'stateMachine') return;
    const { children = [], transitions = [] } = node.definition;
    const states = children.filter((child) => !isLeftOut(child)).map((child) => child.case);
    const known = new Set(states);
    transitions.some(({ from = '*', to, when, after = 0, on }, index) => {
      const leaves = from === '*' || [from].flat().includes(states[0]!);
      if (!leaves || on || after >= INSTANT || (to !== undefined && !known.has(to))) return false;
      return (
        when === undefined || this.test({ node, field: ['transitions', index, 'when'], text: when })
      );
    });
  }

  private test(site: Site): boolean {
    const { flow } = this;
    const expression = flow.compile(site);
    if (expression?.type !== 'boolean') return false;
    const answer = expression.evaluate(this.agent) === true;
    if (flow.isDrawn(expression)) this.unknown ??= site.node;
    if (!flow.varies(expression)) return answer;
    if (this.isOpen(expression)) {
      this.hint ??= this.hintIn(expression);
      this.isSettled = false;
    }
    this.take({ node: site.node, site, answer });
    return answer;
  }

  private number(node: TracedNode, field: string, steps: number[]): void {
    const value = (node.definition as unknown as Record<string, unknown>)[field];
    if (!isFormula(value)) return;
    const expression = this.flow.compile({ node, field: [field, 'expr'], text: value.expr });
    if (expression?.type !== 'number') return;
    if (this.flow.draws(value.expr, expression)) {
      // A drawn time is all but never 0.
      if (field !== 'seconds') this.unknown ??= node;
    } else if (this.flow.varies(expression)) {
      const stepOf = (at: number): number => steps.filter((step) => at >= step).length;
      const [low, high] = boundExpression(expression, this.flow);
      if (stepOf(low) !== stepOf(high)) this.isSettled = false;
      this.take({ node, answer: stepOf(expression.evaluate(this.agent) as number) });
    }
  }

  private isOpen(test: Expression): boolean {
    const [low, high] = boundExpression(test, this.flow);
    return low !== high;
  }

  /** The number that the swept key itself is compared with. */
  private hintIn({ operation, operands = [] }: Expression): number | undefined {
    const { flow } = this;
    const other = operands.find((each) => !flow.varies(each));
    const isPlain = operands.some(({ key }) => key === flow.input);
    if (isPlain && other && COMPARISONS.some((each) => each === operation))
      return other.evaluate(this.agent) as number;
    if (operation === 'count') return undefined;
    const open = operands.find((each) => each.type === 'boolean' && this.isOpen(each));
    return open && this.hintIn(open);
  }
}
