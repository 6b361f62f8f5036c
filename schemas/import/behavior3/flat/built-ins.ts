import type { Formula, NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import {
  alwaysFail,
  alwaysSucceed,
  firstThatWorks,
  inOrder,
  inverted,
  keepRunning,
  reactiveSelector,
  reactiveSequence,
} from '../../common/shapes.js';
import { answersOf } from '../shared/answers.js';
import { ONE_TICK, SAME_TICK_ROUNDS } from '../shared/values.js';

type Amount = number | Formula;

export interface Use {
  children: NodeDefinition[];
  /** The value of the property that it reads, if that is given. */
  amount: Amount | undefined;
  property: string | undefined;
  differs: (node: NodeDefinition, message: string) => NodeDefinition;
}

export interface BuiltIn {
  /** How many children it has, where that is fixed. */
  holds?: 0 | 1;
  /** The names that its one property goes by. */
  reads?: string[];
  /** Nothing if the property will not do. */
  convert: (use: Use) => NodeDefinition | undefined;
}

const STAYS_OPEN =
  'When an earlier branch that takes time cuts this short, behavior3js later goes on from where it was. Here it starts afresh, so check that this suits.';

/** Those that have a place or a time to go on from. */
function keepsProgress(node: NodeDefinition): boolean {
  const isChain = (node.type === 'sequence' || node.type === 'selector') && node.mode === 'memory';
  if (isChain) return (node.children ?? []).slice(1).some((child) => answersOf(child).mayRun);
  return node.type === 'wait';
}

/** behavior3js closes what runs under an interrupted child, but not that child itself. */
function reactive(shape: (children: NodeDefinition[]) => NodeDefinition): BuiltIn {
  return {
    convert({ children, differs }) {
      const first = children.findIndex((child) => answersOf(child).mayRun);
      for (const child of children.slice(first + 1))
        if (keepsProgress(child)) differs(child, STAYS_OPEN);
      return shape(children);
    },
  };
}

function loop(shape: (rounds: Amount | undefined, use: Use) => NodeDefinition): BuiltIn {
  return {
    holds: 1,
    reads: ['maxLoop'],
    convert(use) {
      const { amount = 0, differs } = use;
      const rounds =
        typeof amount !== 'number' ? amount : amount > 0 ? Math.ceil(amount) : undefined;
      const node = shape(rounds, use);
      if (typeof rounds === 'object')
        differs(
          node,
          `In behavior3, a count of 0 or less means for ever. Here it does not, so give "${rounds.expr}" a value above 0.`,
        );
      return rounds === 1 ? node : differs(node, SAME_TICK_ROUNDS);
    },
  };
}

function repeater(count: Amount | undefined, { children, differs }: Use): NodeDefinition {
  if (count === 1) return { type: 'repeat', count, children };
  const node: NodeDefinition = { type: 'repeat', count, ignoreFailure: true, children };
  return count === undefined || !answersOf(children[0]!).mayFail
    ? node
    : differs(
        node,
        'In behavior3, this failed if its last round did. Here it succeeds, so check what comes after it.',
      );
}

function secondsOf(amount: Amount, perSecond: number): Amount {
  if (typeof amount === 'number') return Math.max(amount / perSecond, ONE_TICK);
  return { expr: `max(${amount.expr}${perSecond === 1 ? '' : ` / ${perSecond}`}, ${ONE_TICK})` };
}

export const BUILT_INS: Record<string, BuiltIn> = {
  Sequence: reactive(reactiveSequence),
  Priority: reactive(reactiveSelector),
  MemSequence: { convert: ({ children }) => inOrder(children) },
  MemPriority: { convert: ({ children }) => firstThatWorks(children) },
  Inverter: { holds: 1, convert: ({ children }) => inverted(children[0]!) },
  Repeater: loop(repeater),
  RepeatUntilFailure: loop((count, { children }) => ({ type: 'repeat', count, children })),
  RepeatUntilSuccess: loop((attempts, { children }) => ({ type: 'retry', attempts, children })),
  Limiter: {
    holds: 1,
    reads: ['maxLoop'],
    convert({ amount = 0, children, differs }) {
      if (typeof amount === 'number' && amount <= 0) return undefined;
      return differs(
        { type: 'limit', count: typeof amount === 'number' ? Math.ceil(amount) : amount, children },
        'behavior3js forgets the count of a Limiter each time that it starts, so it never stopped its child there. This one does: remove it if the game relied on that.',
      );
    },
  },
  MaxTime: {
    holds: 1,
    reads: ['maxTime'],
    convert({ amount, children, differs }) {
      if (!amount) return undefined;
      const node: NodeDefinition = { type: 'timeout', seconds: secondsOf(amount, 1000), children };
      return answersOf(children[0]!).mayRun
        ? differs(
            node,
            'Once its time was up, MaxTime gave its child a last tick before it failed. Here the child gets none, so add a little time if that tick matters.',
          )
        : node;
    },
  },
  Wait: {
    holds: 0,
    reads: ['milliseconds', 'seconds', 'duration'],
    convert({ amount = 0, property = 'milliseconds', differs }) {
      const seconds = secondsOf(amount, property === 'milliseconds' ? 1000 : 1);
      return property === 'duration'
        ? differs(
            { type: 'wait', seconds },
            'This wait had a "duration", whose unit only the game knows. It is read as seconds: change it if that is wrong.',
          )
        : { type: 'wait', seconds };
    },
  },
  Succeeder: { holds: 0, convert: alwaysSucceed },
  Failer: { holds: 0, convert: alwaysFail },
  Runner: { holds: 0, convert: keepRunning },
  Error: {
    holds: 0,
    convert: ({ differs }) =>
      differs(
        { ...alwaysFail(), label: 'Error' },
        'In behavior3, an error ended the whole tree. Here it is a failure, so a selector above goes on to its next child: check that it may.',
      ),
  },
};
