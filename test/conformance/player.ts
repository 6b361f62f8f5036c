/** Plays a case against the TypeScript runtime, as docs/conformance.md describes. */
import { BrainError, loadBrain } from '../../runtime/brain/index.js';

const ACTIONS = ['a', 'b', 'c', 'd'];
const HEADER = { format: 'switchpoint-brain', version: 2 };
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

/** The scripted game that every case runs in. */
export class Player {
  answers = {};
  step = {};
  seen = { calls: [], trace: [], reported: [] };

  constructor(testCase) {
    this.testCase = testCase;
  }

  /** Gives the problems that stop the brain from loading. */
  start() {
    const { brain, text, variant, tree, seed } = this.testCase;
    try {
      this.brain = this.load(text ?? brain, variant);
    } catch (error) {
      if (error instanceof BrainError) return error.problems;
      throw error;
    }
    this.agent = this.brain.createAgent({ tree, seed });
    return [];
  }

  /** Gives all that a step can expect, but of the keys and the snapshot only what it names. */
  play(step) {
    this.step = step;
    this.seen = { calls: [], trace: [], reported: [] };
    Object.assign(this.answers, step.answers);
    this.agent.trace('trace' in step ? this.tracer() : undefined);
    const outcome = {};
    try {
      for (const [key, value] of Object.entries(step.set ?? {})) this.agent.set(key, value);
      for (const [key, fields] of Object.entries(step.alters ?? {}))
        Object.assign(this.agent.get(key)[0], fields);
      outcome.gives = this.perform(step);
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
      keys: named(step.keys, (key) => this.agent.get(key)),
      saved: named(step.saved, (field) => this.agent.save()[field]),
    });
  }

  perform(step) {
    const { agent } = this;
    if ('tick' in step) return agent.tick(step.tick);
    if ('decide' in step) return agent.decide(step.decide);
    if ('scores' in step) return agent.scores(step.scores);
    if (step.halt) agent.halt();
    if (step.save) this.snapshot = JSON.parse(JSON.stringify(agent.save()));
    if (step.restore) {
      const losses = agent.restore({ ...this.snapshot, ...step.restore });
      this.seen.lost = losses.map(({ kind, name }) => `${kind} ${name}`).join(', ');
    }
    if (step.swap) agent.swap((this.brain = this.load(step.swap)));
    if (step.create?.brain) this.brain = this.load(step.create.brain);
    if (step.create) this.agent = this.brain.createAgent(step.create);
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
    for (const [key, value] of Object.entries(effects.set ?? {})) context.set(key, value);
    for (const [to, from] of Object.entries(effects.copy ?? {})) context.set(to, context.get(from));
    if (effects.count) {
      context.state.count = (context.state.count ?? 0) + 1;
      context.set(effects.count, context.state.count);
    }
    if (effects.peek) this.agent.get(effects.peek);
    if (effects.call) this.agent[effects.call](0);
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
      decide: (made) => log('decide', made.decision, made.previous, made.choice, made.keptBy),
      problem: ({ path }) => log('problem', path),
      force(node, halt) {
        if (node.instance !== force?.node) return undefined;
        if (force.halt) halt();
        return force.result;
      },
    };
  }
}
