import { z } from 'zod';
import type {
  CommonNodeFields,
  NodeFields,
  NodeType,
  TransitionDefinition,
} from '../../runtime/brain/format/definition.js';
import { NOT_NEGATIVE, wholeFrom } from '../../runtime/brain/format/reader.js';
import {
  choice,
  custom,
  expression,
  flag,
  id,
  kindsOf,
  mapOf,
  note,
  number,
  numberSchema,
  objectOf,
  pairSchema,
  reference,
  text,
  type Described,
  type Field,
  type Fields,
} from './field.js';

export const nodeSchema: z.ZodType = z
  .lazy(() =>
    kindsOf('type', NODES, (type, own) => {
      const { id: nodeId, children, ...common } = COMMON_NODE_FIELDS;
      return { id: nodeId, ...type, ...common, ...own, children };
    }),
  )
  .meta({ id: 'node' });

export const COMMON_NODE_FIELDS: Fields<CommonNodeFields> = {
  id,
  case: text(
    'Serves',
    'The option or state that this node is, under a utility node or state machine.',
  ),
  label: text('Label', 'What the node is called on the canvas.'),
  weight: number('Chance', 'Its share of the picks, under a random node.', {
    default: 1,
    rule: NOT_NEGATIVE,
  }),
  disabled: flag('Disabled', 'Leaves it and its children out, without deleting them.'),
  note,
  script: {
    ...text(
      'Script',
      'Imported code that has no translation. It does not run and is not exported.',
    ),
    kind: 'note',
  },
  children: custom('Children', 'In order of priority.', z.array(nodeSchema)),
};

export const TRANSITION_FIELDS: Fields<TransitionDefinition> = {
  id,
  from: custom(
    'From',
    'A state, a list of states, or "*" for any.',
    z.union([z.string(), z.array(z.string())]),
    {
      default: '*',
    },
  ),
  to: custom('To', 'The next state.', z.string()),
  result: choice(
    'End with',
    'Ends the machine instead of moving.',
    { success: 'Success', failure: 'Failure' },
    { whenEmpty: 'go on' },
  ),
  when: expression('When', 'Only while this is true.', { whenEmpty: 'always' }),
  after: number('After', 'Only after this many seconds in the state.', {
    default: 0,
    rule: NOT_NEGATIVE,
  }),
  on: choice(
    'On',
    'Only if the state answered so last tick.',
    { success: 'Success', failure: 'Failure', running: 'Running' },
    { whenEmpty: 'any answer' },
  ),
};

function seconds(help: string): Field {
  return number('Seconds', help, { rule: NOT_NEGATIVE });
}

function childCount(label: string, help: string, fallback: 1 | 'all'): Field {
  const schema = z.union([numberSchema(wholeFrom(1)), z.literal('all')]);
  return custom(label, help, schema, { default: fallback });
}

const argumentsSchema = mapOf(z.unknown());
const args = custom(
  'Arguments',
  'A value, or { "expr": "…" }, for each parameter.',
  argumentsSchema,
);

export type NodeGroup = 'Choose and order' | 'Test and do' | 'Change a child';

export const NODES: { [T in NodeType]: Described<NodeFields[T]> & { group: NodeGroup } } = {
  selector: {
    title: 'Selector',
    group: 'Choose and order',
    help: 'Tries its children from the left, and does the first that works.',
    fields: {
      mode: choice('Each tick', 'Whether an earlier child can interrupt a running one.', {
        restart: 'Check from the top',
        memory: 'Stay with the child',
      }),
      haltFirst: flag('Halt first', 'Stops the old action before the new one starts.', true),
    },
  },
  sequence: {
    title: 'Sequence',
    group: 'Choose and order',
    help: 'Does its children in order, and stops at the first that fails.',
    fields: {
      mode: choice('Each tick', 'What it does again while a later step runs.', {
        recheck: 'Recheck conditions',
        memory: 'Stay with the step',
        restart: 'Redo every step',
      }),
    },
  },
  utility: {
    title: 'Utility',
    group: 'Choose and order',
    help: 'Scores its options every tick, and does the best.',
    fields: { decision: reference('Decision', 'Holds the options and their curves.', 'decisions') },
  },
  parallel: {
    title: 'Parallel',
    group: 'Choose and order',
    help: 'Does all its children at once.',
    fields: {
      succeedOn: childCount(
        'Succeed on',
        'How many children must succeed: a number, or all.',
        'all',
      ),
      failOn: childCount('Fail on', 'How many failures make it fail: a number, or all.', 1),
    },
  },
  random: {
    title: 'Random',
    group: 'Choose and order',
    help: 'Does one child, picked by chance.',
    fields: {},
  },
  stateMachine: {
    title: 'State machine',
    group: 'Choose and order',
    help: 'Stays in one child until a transition leads to another. It starts in the first.',
    fields: {
      memory: flag('Remember', 'After an interruption, it goes on in the same state.'),
      transitions: custom(
        'Transitions',
        'The first that applies is taken.',
        z.array(objectOf(TRANSITION_FIELDS)),
      ),
    },
  },
  custom: {
    title: 'Custom',
    group: 'Choose and order',
    help: 'Lets the game decide how its children run. The sandbox does them in order.',
    fields: { name: text('Name', 'What the game calls this kind of node.'), args },
  },
  condition: {
    title: 'Condition',
    group: 'Test and do',
    help: 'Succeeds when something is true, and otherwise fails.',
    fields: {
      when: expression('True when', 'A test on keys, such as health < 0.25.'),
      call: reference('Or ask game', 'A condition that the game answers.', 'conditions', {
        whenEmpty: 'no',
      }),
      args,
    },
  },
  action: {
    title: 'Action',
    group: 'Test and do',
    help: 'Has the game do something.',
    fields: { action: reference('Action', 'What the game does.', 'actions'), args },
  },
  wait: {
    title: 'Wait',
    group: 'Test and do',
    help: 'Does nothing for a time, then succeeds.',
    fields: {
      seconds: custom(
        'Seconds',
        'A time, or the shortest and longest to draw from.',
        z.union([numberSchema(NOT_NEGATIVE), pairSchema]),
      ),
    },
  },
  set: {
    title: 'Set keys',
    group: 'Test and do',
    help: 'Writes keys, and succeeds.',
    fields: {
      values: custom(
        'Values',
        'A formula for each key, worked out in order.',
        mapOf(z.union([z.string(), z.number(), z.boolean()])),
      ),
    },
  },
  subtree: {
    title: 'Subtree',
    group: 'Test and do',
    help: 'Runs another tree.',
    fields: {
      tree: reference('Tree', 'The tree to run.', 'trees'),
      bind: custom(
        'Parameters',
        'A constant, or { "expr": "key" }, for each of its parameters.',
        argumentsSchema,
      ),
    },
  },
  guard: {
    title: 'Guard',
    group: 'Change a child',
    help: 'Lets its child run only while something is true.',
    fields: { when: expression('While', 'Tested every tick, before the child.') },
  },
  invert: {
    title: 'Invert',
    group: 'Change a child',
    help: "Swaps its child's success and failure.",
    fields: {},
  },
  succeed: {
    title: 'Succeed',
    group: 'Change a child',
    help: 'Succeeds however its child ends.',
    fields: {},
  },
  fail: {
    title: 'Fail',
    group: 'Change a child',
    help: 'Fails however its child ends.',
    fields: {},
  },
  repeat: {
    title: 'Repeat',
    group: 'Change a child',
    help: 'Does its child again and again, until it fails.',
    fields: {
      count: number('Rounds', 'It succeeds after this many.', {
        whenEmpty: 'for ever',
        rule: wholeFrom(0),
      }),
      ignoreFailure: flag('Ignore failure', 'A failed round counts like any other.'),
    },
  },
  retry: {
    title: 'Retry',
    group: 'Change a child',
    help: 'Tries its child again until it succeeds.',
    fields: {
      attempts: number('Attempts', 'It fails after this many, the first included.', {
        whenEmpty: 'for ever',
        rule: wholeFrom(1),
      }),
    },
  },
  timeout: {
    title: 'Timeout',
    group: 'Change a child',
    help: 'Stops its child and fails if it takes too long.',
    fields: { seconds: seconds('How long the child may run.') },
  },
  cooldown: {
    title: 'Cooldown',
    group: 'Change a child',
    help: 'Keeps its child from running again too soon.',
    fields: {
      seconds: seconds('How long it fails afterwards.'),
      startOn: choice('Starts on', 'What starts the cooldown.', {
        success: 'Success',
        end: 'Any ending',
      }),
      timer: text('Shared timer', 'Cooldowns that name the same timer share it.', {
        whenEmpty: 'its own',
      }),
    },
  },
};
