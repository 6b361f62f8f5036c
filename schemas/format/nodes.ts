import { z } from 'zod';
import type {
  CommonNodeFields,
  NodeFields,
  NodeType,
  TransitionDefinition,
} from '../../runtime/brain/format/definition.js';
import { FRACTION, NOT_NEGATIVE, wholeFrom } from '../../runtime/brain/format/reader.js';
import {
  choice,
  custom,
  expression,
  flag,
  formulaSchema,
  idField,
  kindsOf,
  mapOf,
  note,
  number,
  numberOrFormula,
  numberSchema,
  objectOf,
  pairSchema,
  reference,
  text,
  type Field,
  type Fields,
  type StandardField,
} from './field.js';
import { asSetting, byParent, declares, holding, refersTo } from './names.js';

export const nodeSchema: z.ZodType = z
  .lazy(() =>
    kindsOf('type', NODES, (type, own) => {
      const { id: nodeId, children, ...common } = COMMON_NODE_FIELDS;
      return { id: nodeId, ...type, ...common, ...own, children };
    }),
  )
  .meta({ id: 'node' });

export const COMMON_NODE_FIELDS: Fields<CommonNodeFields> = {
  id: idField('nodes'),
  case: text(
    'Serves',
    'The option or state that this node is, under a utility node or state machine.',
    {
      schema: byParent({
        utility: { holds: 'reference', kind: 'options' },
        stateMachine: { holds: 'declaration', kind: 'states' },
      }),
    },
  ),
  label: text('Label', 'What the node is called on the canvas.'),
  weight: numberOrFormula('Chance', 'Its share of the picks, under a random or shuffled node.', {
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
  differs: {
    ...text(
      'Differs',
      'How it differs from its imported original. Each line is a warning, and is not exported.',
    ),
    kind: 'note',
  },
  children: custom('Children', 'In order of priority.', z.array(nodeSchema)),
};

export const TRANSITION_FIELDS: Fields<TransitionDefinition> = {
  id: idField('transitions'),
  from: custom(
    'From',
    'A state, a list of states, or "*" for any.',
    z.union([refersTo('states'), z.array(refersTo('states'))]),
    {
      default: '*',
    },
  ),
  to: custom('To', 'The next state.', refersTo('states')),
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

/** The inspector's rows for a field that no standard control fits. */
export type NodeControl =
  'count' | 'duration' | 'assignments' | 'arguments' | 'freeArguments' | 'transitions';

export type NodeField = StandardField | (Field & { kind: 'custom'; control: NodeControl });

function editedWith(control: NodeControl, field: Field): NodeField {
  return { ...field, kind: 'custom', control };
}

function seconds(help: string): NodeField {
  return numberOrFormula('Seconds', help, { rule: NOT_NEGATIVE });
}

function childCount(label: string, help: string, fallback: 1 | 'all'): NodeField {
  const schema = z.union([numberSchema(wholeFrom(1)), z.literal('all')]);
  return editedWith('count', custom(label, help, schema, { default: fallback }));
}

const argument = holding('argument', z.unknown());
const argumentsSchema = mapOf(argument, asSetting(refersTo('params')));
const args = editedWith(
  'arguments',
  custom('Arguments', 'A value, or { "expr": "…" }, for each parameter.', argumentsSchema),
);

const bind = editedWith(
  'arguments',
  custom(
    'Parameters',
    'A constant, or { "expr": "key" }, for each of its parameters.',
    argumentsSchema,
  ),
);

function assignments(help: string): NodeField {
  const value = z.union([holding('assignment', z.string()), z.number(), z.boolean()]);
  const schema = mapOf(value, refersTo('blackboard', { orParameter: true }));
  return editedWith('assignments', custom('Values', help, schema));
}

function event(help: string): NodeField {
  return reference('Event', help, 'blackboard', { keyType: 'event' });
}

const order = choice('Order', 'Whether it draws an order, by chance, each time that it starts.', {
  listed: 'From the left',
  shuffled: 'Shuffled',
});

export type NodeGroup = 'Choose and order' | 'Test and do' | 'Change a child';

export interface NodeDescription<T extends NodeType> {
  title: string;
  help: string;
  group: NodeGroup;
  /** Exactly what it does, for the reference. */
  rule: string;
  /** What a new one is given, so that it starts without an error. */
  startsWith: NodeFields[T];
  fields: Record<keyof NodeFields[T], NodeField>;
}

export const NODES: { [T in NodeType]: NodeDescription<T> } = {
  selector: {
    title: 'Selector',
    group: 'Choose and order',
    help: 'Tries its children from the left, and does the first that works.',
    rule: `Stops at the first child that does not fail; empty, it fails. \`restart\` begins at the
    first child every tick, and \`memory\` at the running one. With \`haltFirst\`, the running child
    is halted before an action in an earlier child starts, so its clean-up cannot undo that start.
    An earlier action that fails at once then restarts it every tick: put a condition before such
    an action. It may be [shuffled](format.md#chance).`,
    startsWith: {},
    fields: {
      mode: choice('Each tick', 'Whether an earlier child can interrupt a running one.', {
        restart: 'Check from the top',
        memory: 'Stay with the child',
      }),
      haltFirst: flag('Halt first', 'Stops the old action before the new one starts.', true),
      order,
    },
  },
  sequence: {
    title: 'Sequence',
    group: 'Choose and order',
    help: 'Does its children in order, and stops at the first that fails.',
    rule: `Stops at the first child that does not succeed, and answers as it did; empty, it
    succeeds. While a child runs, \`recheck\` ticks the earlier conditions again, \`memory\` nothing
    and \`restart\` everything. Conditions are \`condition\` nodes, and inverts, sequences and
    selectors of only those. It may be [shuffled](format.md#chance), or \`resume\`: with
    \`afterFailure\` its next start is at the child that failed, and with \`always\` also at the one
    that ran when it was halted. \`mode\` says which children before that one are ticked again.`,
    startsWith: {},
    fields: {
      mode: choice('Each tick', 'What it does again while a later step runs.', {
        recheck: 'Recheck conditions',
        memory: 'Stay with the step',
        restart: 'Redo every step',
      }),
      order,
      resume: choice('Next time', 'Whether it starts again at the step where it stopped.', {
        never: 'Start over',
        afterFailure: 'Resume if it failed',
        always: 'Always resume',
      }),
    },
  },
  if: {
    title: 'If',
    group: 'Choose and order',
    help: 'Takes a test and a branch in turn, and does the branch whose test succeeds first.',
    rule: `Its children are a test and its branch, any number of times, and perhaps one more, the
    "else". It needs at least two, and any node can be a test. It ticks the tests in order until one
    succeeds, and answers as that one's branch does, even if it fails. If none succeeds, it answers
    as the else does, or fails. While a test runs, it answers running. \`recheck\` begins at the
    first test every tick, and halts the old branch as its test fails, an earlier test runs, or
    another branch is about to be ticked. \`memory\` begins at the running child.`,
    startsWith: {},
    fields: {
      mode: choice('Each tick', 'Whether it can change to another branch while one runs.', {
        recheck: 'Test again',
        memory: 'Keep the branch',
      }),
    },
  },
  utility: {
    title: 'Utility',
    group: 'Choose and order',
    help: 'Scores its options every tick, and does the best.',
    rule: `[Decides](format.md#scoring) every tick, halts the old child if the option or its record changed, and ticks the
    child whose \`case\` was chosen. If that child fails, [the next best may run](format.md#a-failing-option).
    Fails with no choice. It binds the decision's parameters as a subtree node does, but a literal
    is read-only.`,
    startsWith: {},
    fields: {
      decision: reference('Decision', 'Holds the options and their curves.', 'decisions'),
      bind,
    },
  },
  parallel: {
    title: 'Parallel',
    group: 'Choose and order',
    help: 'Does all its children at once.',
    rule: `Ticks every unfinished child. Succeeds at \`succeedOn\` successes; else fails at
    \`failOn\` failures or once success is out of reach. Halts the rest as it finishes. \`eachTick\`
    judges after it has ticked them all, and \`eachChild\` after each, so later ones may not be
    ticked. \`atEnd\` lets every child finish, and then fails at \`failOn\` failures or with fewer
    than \`succeedOn\` successes.`,
    startsWith: {},
    fields: {
      succeedOn: childCount(
        'Succeed on',
        'How many children must succeed: a number, or all.',
        'all',
      ),
      failOn: childCount('Fail on', 'How many failures make it fail: a number, or all.', 1),
      decide: choice(
        'Decides',
        'When it counts the results, and stops the children that still run.',
        {
          eachTick: 'After each tick',
          eachChild: 'After each child',
          atEnd: 'When all end',
        },
      ),
    },
  },
  random: {
    title: 'Random',
    group: 'Choose and order',
    help: 'Does one child, picked by chance.',
    rule: 'Picks a child by `weight` as it starts, and answers as that one does.',
    startsWith: {},
    fields: {},
  },
  stateMachine: {
    title: 'State machine',
    group: 'Choose and order',
    help: 'Stays in one child until a transition leads to another. It starts in the first.',
    rule: `Each tick, the first included, takes the first [transition](#transition) whose
    \`when\`, \`after\` and \`on\` all hold; one to the current state just ends the search. Then
    ticks the state and answers running. A finished state runs again, its time still counting. With
    \`memory\`, a halt keeps the state but not its time. After a \`result\` it starts from the first
    state.`,
    startsWith: {},
    fields: {
      memory: flag('Remember', 'After an interruption, it goes on in the same state.'),
      transitions: editedWith(
        'transitions',
        custom(
          'Transitions',
          'The first that applies is taken.',
          z.array(objectOf(TRANSITION_FIELDS)),
        ),
      ),
    },
  },
  custom: {
    title: 'Custom',
    group: 'Choose and order',
    help: 'Lets the game decide how its children run. The sandbox does them in order.',
    rule: `The game's node of that \`name\` [ticks and halts the children](runtime.md#custom-nodes),
    each at most once a tick, and gives the answer. Children that still run are halted as it
    finishes. It never counts as a condition, and its own start does not trigger a selector's
    \`haltFirst\`.`,
    startsWith: {},
    fields: {
      name: text('Name', 'What the game calls this kind of node.'),
      args: editedWith('freeArguments', { ...args, schema: mapOf(argument) }),
    },
  },
  condition: {
    title: 'Condition',
    group: 'Test and do',
    help: 'Succeeds when something is true, and otherwise fails.',
    rule: 'Tests `when`, or asks the game through `call`. It never answers running.',
    startsWith: {},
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
    rule: "Answers as the game's [callback](runtime.md#callbacks) does.",
    startsWith: {},
    fields: { action: reference('Action', 'What the game does.', 'actions'), args },
  },
  wait: {
    title: 'Wait',
    group: 'Test and do',
    help: 'Does nothing for a time, then succeeds.',
    rule: 'Answers running until the time is up. A range is drawn from once, as it starts.',
    startsWith: { seconds: 1 },
    fields: {
      seconds: editedWith(
        'duration',
        custom(
          'Seconds',
          'A time, a formula, or the shortest and longest to draw from.',
          z.union([numberSchema(NOT_NEGATIVE), pairSchema, formulaSchema]),
        ),
      ),
    },
  },
  set: {
    title: 'Set keys',
    group: 'Test and do',
    help: 'Writes keys, and succeeds.',
    rule: 'Writes its keys in order, and succeeds.',
    startsWith: {},
    fields: { values: assignments('A formula for each key, worked out in order.') },
  },
  send: {
    title: 'Send event',
    group: 'Test and do',
    help: 'Sends an event to this NPC or to the rest of its team, and succeeds.',
    rule: `Sends the [event](format.md#events), and succeeds. \`group\` reaches every other member
    that has an event of that name.`,
    startsWith: {},
    fields: {
      event: event('What it sends.'),
      to: choice('To', 'Who gets it.', { self: 'This NPC', group: 'The rest of its team' }),
    },
  },
  subtree: {
    title: 'Subtree',
    group: 'Test and do',
    help: 'Runs another tree.',
    rule: `Answers as the other tree does, with separate state for each use. A parameter bound to
    \`{ "expr": "key" }\` is that key; bound to another formula it is read-only; otherwise it is a
    private key, which goes back to a bound literal after each run unless it has \`memory\`.
    Recursion is an error.`,
    startsWith: {},
    fields: {
      tree: reference('Tree', 'The tree to run.', 'trees'),
      bind,
      memory: flag(
        'Remember',
        'A parameter that is given a value keeps what the tree wrote, from run to run.',
      ),
    },
  },
  guard: {
    title: 'Guard',
    group: 'Change a child',
    help: 'Lets its child run only while something is true.',
    rule: `Tests before its child every tick, or with \`memory\` only as it starts. When false, halts
    the child and answers \`otherwise\`.`,
    startsWith: {},
    fields: {
      when: expression('While', 'Tested before the child.'),
      mode: choice('Tests', 'Whether it can stop a child that has started.', {
        recheck: 'Every tick',
        memory: 'Only as it starts',
      }),
      otherwise: choice('If false', 'Its answer when the test is false.', {
        failure: 'Fail',
        success: 'Succeed',
      }),
    },
  },
  chance: {
    title: 'Chance',
    group: 'Change a child',
    help: 'Does its child only some of the time, and otherwise fails.',
    rule: `Draws once as it starts. With that \`probability\` it answers as its child does, and
    otherwise it fails without ticking it. A selector that checks from the top starts it, and so
    draws, on every tick that a later child runs.`,
    startsWith: { probability: 0.5 },
    fields: {
      probability: numberOrFormula('Probability', 'From 0 for never to 1, or 100%, for always.', {
        unit: 'factor',
        rule: FRACTION,
      }),
    },
  },
  on: {
    title: 'On event',
    group: 'Change a child',
    help: 'Starts its child when an event comes, and lets it run to its end.',
    rule: `Fails unless the [event](format.md#events) is true, or came \`within\` that many seconds
    and has not been answered by this node. Then it runs its child to the end. An event that comes
    meanwhile counts as answered, and with \`restart\` halts the child and starts it again.`,
    startsWith: {},
    fields: {
      event: event('What starts it.'),
      within: number('Within', 'Seconds for which an event waits, if the NPC is busy elsewhere.', {
        default: 0,
        rule: NOT_NEGATIVE,
      }),
      again: choice('If it comes again', 'What another event does while the child runs.', {
        ignore: 'Carry on',
        restart: 'Start again',
      }),
    },
  },
  claim: {
    title: 'Claim',
    group: 'Change a child',
    help: 'Lets only so many of the team do its child at once.',
    rule: `[Takes a place](format.md#claims) as it starts, or fails if \`max\` others hold one. Gives
    it back when its child finishes or is halted.`,
    startsWith: { name: 'attack' },
    fields: {
      name: text('Claims', 'Claims of one name share their places, in every tree and brain.', {
        schema: declares('claims'),
      }),
      max: numberOrFormula('Places', 'How many of the team may hold it at once.', {
        default: 1,
        rule: wholeFrom(0),
      }),
      per: reference(
        'For each',
        'Each thing that this key may hold has its own places.',
        'blackboard',
        {
          keyType: 'ref',
          whenEmpty: 'one set of places',
        },
      ),
    },
  },
  cleanup: {
    title: 'Clean up',
    group: 'Change a child',
    help: 'Writes keys when its child ends, even if it is interrupted.',
    rule: `Answers as its child does, and writes its keys once when the child finishes or is halted.
    A branch that takes over, and sets one of those keys before its first action, halts this one
    first.`,
    startsWith: {},
    fields: {
      values: assignments('A formula for each key, worked out in order as the child ends.'),
    },
  },
  invert: {
    title: 'Invert',
    group: 'Change a child',
    help: "Swaps its child's success and failure.",
    rule: 'Answers running while its child runs, and then the opposite of its answer.',
    startsWith: {},
    fields: {},
  },
  succeed: {
    title: 'Succeed',
    group: 'Change a child',
    help: 'Succeeds however its child ends.',
    rule: 'Answers running while its child runs, and then success.',
    startsWith: {},
    fields: {},
  },
  fail: {
    title: 'Fail',
    group: 'Change a child',
    help: 'Fails however its child ends.',
    rule: 'Answers running while its child runs, and then failure.',
    startsWith: {},
    fields: {},
  },
  repeat: {
    title: 'Repeat',
    group: 'Change a child',
    help: 'Does its child again and again, until it fails.',
    rule: 'Runs at most one round a tick, and finishes on the tick that ends the last.',
    startsWith: {},
    fields: {
      count: numberOrFormula('Rounds', 'It succeeds after this many.', {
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
    rule: 'Makes at most one attempt a tick, and finishes on the tick that ends the last.',
    startsWith: {},
    fields: {
      attempts: numberOrFormula('Attempts', 'It fails after this many, the first included.', {
        whenEmpty: 'for ever',
        rule: wholeFrom(1),
      }),
    },
  },
  timeout: {
    title: 'Timeout',
    group: 'Change a child',
    help: 'Stops its child and fails if it takes too long.',
    rule: 'Once the time is up, halts its child without ticking it, and fails.',
    startsWith: { seconds: 5 },
    fields: { seconds: seconds('How long the child may run.') },
  },
  cooldown: {
    title: 'Cooldown',
    group: 'Change a child',
    help: 'Keeps its child from running again too soon.',
    rule: `Fails without ticking its child until the time is up. A child that already runs may
    finish, whoever starts a shared \`timer\`.`,
    startsWith: { seconds: 3 },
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
  delay: {
    title: 'Delay',
    group: 'Change a child',
    help: 'Waits, and then does its child.',
    rule: 'Answers running until the time is up, and from that tick on as its child does.',
    startsWith: { seconds: 1 },
    fields: { seconds: seconds('How long it waits first.') },
  },
  limit: {
    title: 'Limit',
    group: 'Change a child',
    help: "Lets its child finish only so many times in an NPC's life.",
    rule: `Once its child has finished \`count\` times, in the ways that it \`counts\`, it answers
    \`otherwise\` without ticking it. \`last\` is the child's last success or failure, and failure
    if it has had none. A halt does not count.`,
    startsWith: { count: 1 },
    fields: {
      count: numberOrFormula('Times', 'After this many, its child never runs again.', {
        rule: wholeFrom(0),
      }),
      counts: choice('Counts', 'Which endings of its child use up a time.', {
        both: 'Any ending',
        successes: 'Only successes',
        failures: 'Only failures',
      }),
      otherwise: choice('After that', 'Its answer once the times are used up.', {
        failure: 'Fail',
        success: 'Succeed',
        last: 'Answer as last',
      }),
    },
  },
};
