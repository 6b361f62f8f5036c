import { readArgument } from '../expressions/read.js';
import { frozen } from '../format/json.js';
import { holdsGameObjects } from '../format/key-types.js';
import { own } from '../format/own.js';
import { messageOf } from '../format/problems.js';
import { unknownName } from '../format/suggest.js';
import { defaultValue } from '../format/values.js';
import type { CallbackContext } from '../state/host.js';
import { KeyAccess } from '../state/key-access.js';
import { createReporter, type Reporter } from '../state/report.js';
import { DT, type AgentState, type Evaluate } from '../state/state.js';
import { callbackKeysOf } from './callback-keys.js';
import type { NodeContext, Parameters } from './node-kind.js';

/** In an action's slot while it runs, until a callback asks for its scratch object. */
export const STARTED = Symbol('started');

/** What `CallSite.call` gives when the callback threw. */
export const THREW = Symbol('threw');

const NAME_FIELDS = { action: 'action', condition: 'call', 'custom node': 'name' };

export class CallContext implements CallbackContext {
  agent = undefined as never as AgentState;
  /** True only during a `tick` callback. */
  isTick = false;
  readonly args: Record<string, unknown> = {};

  constructor(
    private readonly access: KeyAccess,
    private readonly scratchSlot: number | undefined,
  ) {}

  readonly get: CallbackContext['get'] = (key) => this.access.get(this.agent, key);
  readonly set: CallbackContext['set'] = (key, value) => this.access.set(this.agent, key, value);
  readonly send: CallbackContext['send'] = (event) => this.access.send(this.agent, event);

  open(agent: AgentState, isTick: boolean): void {
    this.agent = agent;
    this.isTick = isTick;
  }

  get self(): unknown {
    return this.agent.self;
  }

  get dt(): number {
    return this.agent.cells[DT]!;
  }

  get state(): Record<string, unknown> {
    if (this.scratchSlot === undefined) return {};
    const { objects } = this.agent;
    if (objects[this.scratchSlot] === STARTED) objects[this.scratchSlot] = {};
    return objects[this.scratchSlot] as Record<string, unknown>;
  }
}

/** A callback that declares no parameters takes whatever arguments it is given. */
function readArguments(
  context: NodeContext,
  params: Parameters,
): { name: string; evaluate: Evaluate }[] {
  const args = context.fields.object('args');
  return [...new Set([...params.keys(), ...args.names()])].map((name) => {
    const param = params.get(name);
    if (!param && params.size > 0) args.report(unknownName('parameter', name, params.keys()), name);
    const given = args.has(name) ? readArgument(args, name, context.scope, param) : undefined;
    // Every agent is handed the same constant, so none may change it.
    frozen(given?.literal);
    const fallback = param && defaultValue(param);
    return { name, evaluate: given?.evaluate ?? ((): unknown => fallback) };
  });
}

/** One node's calls into the game. */
export class CallSite<Callback> {
  readonly name: string;
  readonly callback: Callback | undefined;
  /** Says that the game's callbacks lack a function for this stage. */
  readonly reportMissing: (stage: string) => void;
  private readonly title: string;
  private readonly args: { name: string; evaluate: Evaluate }[];
  private readonly newAccess: () => KeyAccess;
  private readonly reporter: Reporter;
  // A callback may tick another agent and so reach this node again: each depth has its own frame.
  private readonly frames: CallContext[] = [];
  private depth = 0;

  constructor(
    context: NodeContext,
    kind: keyof typeof NAME_FIELDS,
    supplied: Record<string, Callback> | undefined,
    scratchSlot?: number,
    private readonly newFrame = (access: KeyAccess): CallContext =>
      new CallContext(access, scratchSlot),
  ) {
    const { fields, declared } = context;
    const field = NAME_FIELDS[kind];
    // Custom nodes are not declared.
    const known = kind === 'custom node' ? undefined : declared[`${kind}s`];
    const name = (this.name = fields.text(field) ?? '');
    this.title = `The ${kind} "${name}"`;
    this.callback = own(supplied, name);
    if (!name)
      fields.report(known ? `Choose the ${kind} for this node.` : `Name this ${kind}.`, field);
    else if (!this.callback && known && !known.has(name))
      fields.report(unknownName(kind, name, known.keys()), field);
    else if (!this.callback && declared.needsCallbacks) {
      fields.report(`The game does not supply the ${kind} "${name}".`, field);
    }
    this.reportMissing = (stage) =>
      fields.report(`The game supplies this ${kind} without a ${stage} function.`, field);
    this.args = readArguments(context, known?.get(name) ?? new Map());
    const { keys } = context.scope;
    this.newAccess = () =>
      new KeyAccess(keys, (key, { definition }) => {
        if (holdsGameObjects(definition)) callbackKeysOf(declared).note(name, key);
      });
    this.reporter = createReporter(declared.host, fields);
  }

  call(
    state: AgentState,
    callback: (context: CallbackContext) => unknown,
    isTick = false,
  ): unknown {
    const frame = (this.frames[this.depth++] ??= this.frameWithArgs());
    frame.open(state, isTick);
    if (this.args.length > 0) this.evaluateArgs(state, frame);
    try {
      return callback(frame);
    } catch (error) {
      this.fail(state, `threw: ${messageOf(error)}`, error);
      return THREW;
    } finally {
      frame.isTick = false;
      this.depth--;
    }
  }

  private evaluateArgs(state: AgentState, frame: CallContext): void {
    for (const { name, evaluate } of this.args) frame.args[name] = evaluate(state);
  }

  /** Assigning to a name such as __proto__ works only once the object has it. */
  private frameWithArgs(): CallContext {
    const args = Object.fromEntries(this.args.map(({ name }) => [name, undefined]));
    return Object.assign(this.newFrame(this.newAccess()), { args });
  }

  fail(state: AgentState, what: string, cause?: unknown): void {
    this.reporter.fail(state, `${this.title} ${what}`, cause);
  }
}
