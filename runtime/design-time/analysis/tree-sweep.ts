/** A tree's first tick, while one number key runs over its range and the rest stand still. */
import { BrainAgent } from '../../brain/agent.js';
import type { Program } from '../../brain/compile/program.js';
import type { Path } from '../../brain/format/problems.js';
import { mismatch, rangeOf } from '../../brain/format/values.js';
import { findKey } from '../../brain/state/keys.js';
import type { TracedNode, Tracer } from '../../brain/state/trace.js';
import { exactStretches, TINY, type Cell, type Probe } from './exact-stretches.js';
import { KeyFlow } from './key-flow.js';
import { tidy } from './rounding.js';
import type { Situation } from './sweep.js';
import { TermWriter, valueOf, type Term } from './test-terms.js';
import { TickBounds, type Turn } from './tick-bounds.js';

/** Where the answer changes. On an integer key, that is halfway between two values. */
export interface Edge {
  at: number;
  /** The side whose answer holds at `at` itself. It means nothing on an integer key. */
  owner: 'below' | 'above';
  /** The node whose test, decision or number makes it. Missing where that is not known. */
  node?: string;
  /** `field` leads from the node to the formula, and `part` is the comparison that turns here. */
  test?: { field: Path; text: string; part: Term };
}

/** `from` and `to` are its edges or the range's ends, and `first` and `last` its own outermost values. */
export interface Stretch {
  from: number;
  to: number;
  first: number;
  last: number;
}

export interface Ticked extends Omit<Probe, 'identity'> {
  turns: Turn[];
  /** The actions and waits that are running as the tick ends. */
  running: TracedNode[];
  /** Where chance or the game's own code first decided. */
  unknown: TracedNode | undefined;
}

export interface TickOptions {
  seed?: number;
  tracer?: Pick<Tracer, 'exit' | 'decide' | 'force'>;
  /** Whether what comes next cannot change the answer. */
  isOver?: (unknown: TracedNode | undefined) => boolean;
  onBegin?: (bounds: TickBounds, flow: KeyFlow) => void;
}

const LEAVES = ['action', 'wait', 'delay'];

/** Of the range. Scores that differ by less than this are tied. */
const SCORE_ROUNDING = 2e-11;
const TEST_ROUNDING = 1e-14;

/** Goes down through `and`, `or` and `not` to what differs on the two sides. */
function turningPart(term: Term, last: number, first: number): Term {
  const turns = (each: Term): boolean => {
    const before = valueOf(each, last);
    return typeof before === 'boolean' && before !== valueOf(each, first);
  };
  const inner = term.is === 'operation' ? term.operands.find(turns) : undefined;
  return inner ? turningPart(inner, last, first) : term;
}

export class TreeSweep {
  readonly range: [number, number];
  readonly isInteger: boolean;
  private readonly values: [string, unknown][];

  /** Values that fit none of the tree's keys are passed over. */
  constructor(
    private readonly program: Program,
    private readonly input: string,
    situation: Situation,
  ) {
    const { keys } = program.tree(program.mainTree, true);
    const { definition } = findKey(keys, input);
    if (definition.type !== 'number')
      throw new Error(
        `A tree is charted along a number key, and "${input}" is a ${definition.type}.`,
      );
    this.range = rangeOf(definition);
    this.isInteger = definition.integer === true;
    this.values = Object.entries(situation).filter(([name, value]) => {
      const key = keys.get(name);
      return key && (key.event ? value === true : !mismatch(key.definition, value));
    });
  }

  /** Ticks a new agent at `first`, and says whether it would go the same way as far as `last`. */
  tick(first: number, last: number, options: TickOptions = {}): Ticked {
    const { seed, tracer, isOver, onBegin } = options;
    const agent = new BrainAgent(this.program, { seed });
    const running = new Set<TracedNode>();
    let work = 1 + agent.cells.length / 50;
    // The traced tree has keys of its own for parameters.
    agent.trace({});
    const { keys } = agent.tree;
    for (const [name, value] of this.values)
      if (keys.get(name)!.event) agent.send(name);
      else agent.set(name, value);
    agent.set(this.input, first);
    const flow = new KeyFlow(agent, this.program.declared.scope, keys.get(this.input)!, [
      first,
      last,
    ]);
    const bounds = new TickBounds(agent, flow);
    const followed = (): TickBounds | undefined => (isOver?.(bounds.unknown) ? undefined : bounds);
    onBegin?.(bounds, flow);
    let innermost: TracedNode | undefined;
    agent.trace({
      ...tracer,
      enter(node) {
        work++;
        innermost = node;
        followed()?.enter(node);
      },
      exit(node, status) {
        const isLeaf = node === innermost && LEAVES.includes(node.definition.type);
        if (isLeaf && status === 'running') running.add(node);
        followed()?.exit(node, status);
        tracer?.exit?.(node, status);
      },
      halt(node) {
        running.delete(node);
        followed()?.end(node);
      },
      decide(trace) {
        tracer?.decide?.(trace);
        followed()?.decide(trace);
      },
    });
    agent.tick(0);
    const { isSettled, hint, turns, unknown } = bounds;
    return {
      isSettled: isSettled && flow.isBounded,
      hint,
      work,
      turns,
      unknown,
      running: [...running],
    };
  }

  /**
   * `edges[n]` lies between `stretches[n]` and the next. There are none if it takes too much work.
   * `probeOf` passes its third argument to each tick.
   */
  cut<P extends Probe & Pick<Ticked, 'turns'>>(
    probeOf: (first: number, last: number, options?: TickOptions) => P,
  ): { stretches: (Stretch & { probe: P })[]; edges: Edge[]; isSampled: boolean } {
    const [low, high] = this.range;
    const { cells = [], isSampled = false } =
      exactStretches(this.range, this.isInteger, probeOf) ?? {};
    const stretches: (Stretch & { probe: P })[] = [];
    const edges: Edge[] = [];
    /** Where two scores cross, rounding may pass the lead back and forth over a few numbers. */
    const isFlicker = ({ first, probe }: Cell<P>): boolean => {
      const before = stretches.at(-2);
      const isThin = before !== undefined && first - before.first < (high - low) * TEST_ROUNDING;
      const isOfScores = edges.length >= 2 && edges.slice(-2).every(({ test }) => !test);
      return isThin && isOfScores && before.probe.identity === probe.identity;
    };
    cells.forEach((cell, index) => {
      const open = stretches.at(-1);
      if (open?.probe.identity === cell.probe.identity) open.last = cell.last;
      else if (!open) stretches.push({ ...cell, from: low, to: high });
      else if (isFlicker(cell)) {
        stretches.pop();
        edges.pop();
        Object.assign(stretches.at(-1)!, { last: cell.last, to: high });
      } else {
        const edge = this.edgeBetween(cells[index - 1]!, cell, probeOf);
        open.to = edge.at = Math.min(Math.max(edge.at, open.from), high);
        edges.push(edge);
        stretches.push({ ...cell, from: edge.at, to: high });
      }
    });
    return { stretches, edges, isSampled };
  }

  private edgeBetween(
    { last, probe: below }: Cell<Pick<Ticked, 'turns'>>,
    { first, probe: above }: Cell<Pick<Ticked, 'turns'>>,
    probeOf: (first: number, last: number, options?: TickOptions) => unknown,
  ): Edge {
    const place = below.turns.findIndex(({ node, answer }, index) => {
      const other = above.turns[index];
      return other?.node !== node || other.answer !== answer;
    });
    const { node, site } =
      (below.turns[place]?.node === above.turns[place]?.node && below.turns[place]) || {};
    const width = this.range[1] - this.range[0];
    const slack = site ? Math.abs(first) * TEST_ROUNDING + TINY : width * SCORE_ROUNDING;
    const at = this.isInteger ? last + 0.5 : tidy(first, slack);
    const edge: Edge = {
      at,
      owner: at < first && !this.isInteger ? 'below' : 'above',
      node: node?.id,
    };
    if (!site) return edge;
    let count = 0;
    const onBegin = (bounds: TickBounds, flow: KeyFlow): void => {
      const writer = new TermWriter(flow);
      bounds.onTurn = () => {
        if (count++ !== place) return;
        const part = turningPart(writer.write(site), last, first);
        edge.test = { field: site.field, text: site.text, part };
      };
    };
    probeOf(last, first, { onBegin });
    return edge;
  }
}
