/** Plays a case against the TypeScript runtime, as docs/conformance.md describes. */
import { BrainError, createGroup, loadBrain } from '../../runtime/brain/index.js';

const ACTIONS = ['a', 'b', 'c', 'd'];
const HEADER = { format: 'switchpoint-brain', version: 2 };
const FIRST_AGENT = 'A';
const TRACED = ['trace', 'claimed', 'decided'];
const REF_PREFIX = 'saved:';
const DEAD_REF = 'saved:dead';

export const OPERATIONS = 'tick decide scores halt save restore swap create'.split(' ');

/** A copy in JSON, with null for what is unset and text for numbers that are not finite. */
const plain = (value) =>
  JSON.parse(
    JSON.stringify(value, (_, part) =>
      typeof part === 'number' && !Number.isFinite(part) ? String(part) : (part ?? null),
    ),
  );

const nothingSeen = () => ({ calls: [], trace: [], reported: [], claimed: [], decided: [] });

/** The scripted game that every case runs in. */
export class Player {
  answers = {};
  step = {};
  seen = nothingSeen();
  /** By name: each agent with its brain, each group, and the snapshot last kept of either. */
  members = {};
  groups = {};
  snapshots = {};

  constructor(testCase) {
    this.testCase = testCase;
  }

  get name() {
    return this.step.group ?? this.step.agent ?? FIRST_AGENT;
  }

  /** The agent or group that the step is about. */
  get subject() {
    return this.step.group ? this.group(this.name) : this.members[this.name]?.agent;
  }

  group(name) {
    return name && (this.groups[name] ??= createGroup());
  }

  key(name) {
    const isHandle = this.testCase.handles && name in this.firstBrain.definition.blackboard;
    return isHandle ? this.firstBrain.key(name) : name;
  }

  /** Gives the problems that stop the brain from loading. */
  start() {
    const { brain, text, variant } = this.testCase;
    try {
      this.firstBrain = this.load(text ?? brain, variant);
    } catch (error) {
      if (error instanceof BrainError) return error.problems;
      throw error;
    }
    this.create(this.firstBrain, this.testCase);
    return [];
  }

  create(brain, { tree, seed, group }) {
    const agent = brain.createAgent({ tree, seed, self: this.name, group: this.group(group) });
    this.members[this.name] = { agent, brain };
  }

  /** Gives all that a step can expect, but of the keys and the snapshot only what it names. */
  play(step) {
    this.step = step;
    this.seen = nothingSeen();
    Object.assign(this.answers, step.answers);
    const { subject } = this;
    subject?.trace?.(TRACED.some((name) => name in step) ? this.tracer() : undefined);
    const outcome = {};
    try {
      for (const [key, value] of Object.entries(step.set ?? {}))
        subject.set(this.key(key), structuredClone(value));
      for (const [key, fields] of Object.entries(step.alters ?? {}))
        Object.assign(subject.get(key)[0], fields);
      for (const event of step.send ?? []) subject.send(this.key(event));
      outcome.gives = this.perform(step, subject);
    } catch (error) {
      outcome.throws = error.message;
    }
    const named = (expected, read) =>
      Object.fromEntries(Object.keys(expected ?? {}).map((name) => [name, read(name)]));
    return plain({
      ...outcome,
      ...this.seen,
      calls: this.seen.calls.join(', '),
      trace: this.seen.trace.join(', '),
      keys: named(step.keys, (key) => this.subject.get(this.key(key))),
      saved: named(step.saved, (field) => this.subject.save()[field]),
    });
  }

  perform(step, subject) {
    const { name } = this;
    if ('tick' in step) return subject.tick(step.tick);
    if ('decide' in step) return subject.decide(step.decide);
    if ('scores' in step) return subject.scores(step.scores);
    if (step.halt) subject.halt();
    if (step.save) this.snapshots[name] = JSON.parse(JSON.stringify(subject.save()));
    if (step.restore) {
      const losses = subject.restore({ ...this.snapshots[step.from ?? name], ...step.restore });
      this.seen.lost = losses.map((loss) => `${loss.kind} ${loss.name}`).join(', ');
    }
    if (step.swap) {
      const brain = this.load(step.swap);
      subject.swap(brain);
      this.members[name].brain = brain;
    }
    if (step.create) {
      const { brain } = this.members[name] ?? this.members[FIRST_AGENT];
      this.create(step.create.brain ? this.load(step.create.brain) : brain, step.create);
    }
    return null;
  }

  load(brain, variant) {
    const { resumes = [], onProblem, refHooks } = this.testCase;
    const action = (name) => ({
      start: (context) => this.callback(`start ${name}`, context),
      halt: (context) => this.callback(`halt ${name}`, context),
      tick: (context) => {
        this.callback(`tick ${name}`, context);
        return this.answers[name] ?? 'running';
      },
      ...(resumes.includes(name) && {
        resume: (context) => this.callback(`resume ${name}`, context),
      }),
    });
    const ask = (context) => {
      this.callback('ask', context);
      return this.answers.ask ?? true;
    };
    const takeProblem = ({ path }) => {
      this.seen.reported.push(path);
      if (onProblem === 'throws') throw new Error('handler broke');
    };
    return loadBrain(typeof brain === 'string' ? brain : JSON.stringify({ ...HEADER, ...brain }), {
      variant,
      actions: Object.fromEntries(ACTIONS.map((name) => [name, action(name)])),
      conditions: { ask },
      nodes: { Steer: { ...action('Steer'), tick: (context) => this.steer(context) } },
      onProblem: onProblem && takeProblem,
      encodeRef: refHooks && ((ref) => REF_PREFIX + (ref.id ?? ref)),
      decodeRef:
        refHooks && ((saved) => (saved === DEAD_REF ? null : saved.slice(REF_PREFIX.length))),
    });
  }

  steer(context) {
    this.callback('tick Steer', context);
    const statuses = (this.step.steers ?? []).map(([verb, index]) =>
      context[`${verb}Child`](index),
    );
    return this.answers.Steer ?? statuses.at(-1) ?? 'running';
  }

  callback(call, context) {
    this.seen.calls.push(call);
    this.seen.args = { ...context.args };
    const effects = this.step.does?.[call] ?? {};
    for (const [key, value] of Object.entries(effects.set ?? {})) context.set(this.key(key), value);
    for (const [to, from] of Object.entries(effects.copy ?? {})) context.set(to, context.get(from));
    if (effects.count) {
      context.state.count = (context.state.count ?? 0) + 1;
      context.set(effects.count, context.state.count);
    }
    if (effects.send) context.send(this.key(effects.send));
    if (effects.peek) this.subject.get(effects.peek);
    if (effects.call) this.subject[effects.call](0);
    if (effects.throw) throw new Error('broken');
  }

  tracer() {
    const log = (...words) => this.seen.trace.push(words.map((word) => word ?? '-').join(' '));
    const { force } = this.step;
    return {
      enter: (node) => log('enter', node.instance),
      exit: (node, status) => log('exit', node.instance, status),
      halt: (node) => log('halt', node.instance),
      transition: (node, index) => log('transition', node.instance, index),
      decide: ({ decision, previous, choice, keptBy, failed, params }) => {
        log('decide', decision, previous, choice, keptBy);
        this.seen.decided.push(
          plain({ choice, ...(failed && { failed }), ...(params && { params }) }),
        );
      },
      claim: (node, { holders, ...claim }) => {
        log('claim', node.instance);
        this.seen.claimed.push({ ...claim, holders: holders.map(({ self }) => self) });
      },
      problem: ({ path }) => log('problem', path),
      force(node, halt) {
        if (node.instance !== force?.node) return undefined;
        if (force.halt) halt();
        return force.result;
      },
    };
  }
}
