import type { Scope } from '../expressions/expression.js';
import type { KeyDefinition } from '../format/definition.js';
import { FRACTION, NOT_NEGATIVE, type Reader } from '../format/reader.js';
import { defaultValue, readKeys } from '../format/values.js';
import { makeKeys } from '../state/declare.js';
import type { BrainOptions } from '../state/host.js';
import { constantKey, withParameters, type Key, type Keys } from '../state/keys.js';
import { drawIndex } from '../state/random.js';
import { hasPassed, secondsSince, type AgentState } from '../state/state.js';
import type { DecisionTrace } from '../state/trace.js';
import { DecisionMemory, FINISHED, RUNNING } from './memory.js';
import { compileOption, plainScore, type Candidate, type Option } from './option.js';
import { highest, keepTopRank, NONE, OUT, TIE } from './ranking.js';

export interface DecisionContext {
  /** With the blackboard's keys. */
  scope: Scope;
  host: BrainOptions;
  /** Options whose node is disabled. */
  leftOut: ReadonlySet<string>;
}

/** A utility node's running child. */
export interface RunningOption {
  /** Whether it was started for another option, or for another record. */
  isOutdated(state: AgentState, choice: number): boolean;
  /** Whether an option failed for want of a place that is free now. */
  mayRetryEarly(state: AgentState, option: number): boolean;
  halt(state: AgentState): void;
}

/** What a decision would do, before it does. */
export interface Choice {
  /** An index, or NONE. */
  option: number;
  record: Candidate | undefined;
  /** Of that record in its list. */
  place: number;
  /** Of the current record, or NONE if it has left its list. Without a list, 0. */
  heldPlace: number;
  keptBy: DecisionTrace['keptBy'];
}

function aim(
  state: AgentState,
  emptied: Key | undefined,
  into: Key | undefined,
  record: Candidate | undefined,
): void {
  emptied?.write?.(state, undefined);
  if (record) into?.write?.(state, record);
}

export class Decision {
  readonly options: Option[];
  readonly byId = new Map<string, Option>();
  readonly leftOut: ReadonlySet<string>;
  readonly minScore: number;
  readonly inertia: number;
  readonly isWeighted: boolean;
  /** Whether a failing option sits out, so that the next best runs. */
  readonly triesNext: boolean;
  readonly memory: DecisionMemory;
  readonly params: ReadonlyMap<string, KeyDefinition>;
  readonly paramKeys: Keys;
  private readonly within: number;
  // Working space for one call of `weigh`, shared by all agents.
  private readonly scores: number[];
  private readonly standings: number[];
  private readonly odds: number[];
  private readonly sitsOut: boolean[] = [];
  /** Of each option's best record. */
  private readonly places: number[];
  private readonly choice: Choice = {
    option: NONE,
    record: undefined,
    place: NONE,
    heldPlace: NONE,
    keptBy: undefined,
  };
  private doesHeldCount = false;
  private knownLength: number | undefined;

  /** Its parameters have their defaults, unless it is `bound` from another. */
  constructor(
    readonly name: string,
    private readonly fields: Reader,
    private readonly context: DecisionContext,
    bound?: { keys: Keys; memory: DecisionMemory },
  ) {
    const { host, leftOut } = context;
    const { keys, layout } = context.scope;
    this.leftOut = leftOut;
    this.params = readKeys(fields, keys);
    this.paramKeys =
      bound?.keys ??
      makeKeys(layout, this.params, (_, each) => constantKey(each, defaultValue(each)), keys);
    const scope = { ...context.scope, keys: withParameters(keys, this.paramKeys) };
    this.minScore = fields.number('minScore', 0);
    this.inertia = fields.number('inertia', 0, NOT_NEGATIVE);
    this.isWeighted = fields.choice('pick', ['highest', 'weighted']) === 'weighted';
    this.within = fields.number('within', 0.1, FRACTION);
    const minDuration = fields.number('minDuration', 0, NOT_NEGATIVE);
    this.triesNext = fields.choice('onFailure', ['next', 'fail']) !== 'fail';
    const retryAfter = fields.number('retryAfter', 1, NOT_NEGATIVE);
    for (const optionFields of fields.list('options')) {
      if (leftOut.has(optionFields.source.id as string)) continue;
      const option = compileOption(optionFields, scope, host, minDuration, this.params);
      if (!this.byId.has(option.id)) this.byId.set(option.id, option);
      else optionFields.report(`Two options are named "${option.id}".`, 'id');
    }
    this.options = [...this.byId.values()];
    this.memory =
      bound?.memory ??
      new DecisionMemory(layout, name, this.options, this.triesNext ? retryAfter : undefined);
    this.scores = this.options.map(() => 0);
    this.standings = [...this.scores];
    this.odds = [...this.scores];
    this.places = this.options.map(() => NONE);
  }

  /** The same decision, with the same memory, that reads these keys as its parameters. */
  boundTo(keys: Keys, layout: Scope['layout']): Decision {
    const { name, fields, context, memory } = this;
    const scope = { ...context.scope, layout };
    return new Decision(name, fields, { ...context, scope }, { keys, memory });
  }

  /** A measure of what compiling it takes. */
  get textLength(): number {
    return (this.knownLength ??= JSON.stringify(this.fields.source).length);
  }

  optionId(option: number): string | null {
    return this.options[option]?.id ?? null;
  }

  /** Each option's score before inertia. Changes nothing. */
  scoresOf(state: AgentState): Record<string, number> {
    const { memory } = this;
    return this.byOption((option, index) =>
      memory.isCooling(state, index) || memory.isSittingOut(state, index)
        ? 0
        : plainScore(option, state),
    );
  }

  /** Scores the options and makes one the agent's current option. Returns its index, or NONE. */
  decide(state: AgentState): number {
    return this.adopt(state, this.weigh(state));
  }

  /** Scores the options, but for those that have `failed` in this tick. The result is reused. */
  weigh(state: AgentState, pursuit?: RunningOption, failed?: ReadonlySet<number>): Choice {
    const { memory, choice } = this;
    const previous = memory.current(state);
    choice.heldPlace = NONE;
    this.doesHeldCount = false;
    for (let index = 0; index < this.options.length; index++) {
      const isWaiting = memory.isSittingOut(state, index) && !pursuit?.mayRetryEarly(state, index);
      const isOut = isWaiting || failed?.has(index) === true;
      this.assess(state, index, index === previous, isOut);
    }
    const keptBy = this.whatKeeps(state, previous, keepTopRank(this.standings, this.options));
    const option = (choice.option = keptBy ? previous : this.pick(state, previous));
    choice.keptBy = keptBy;
    choice.place = keptBy ? choice.heldPlace : option === NONE ? NONE : this.places[option]!;
    choice.record =
      option === NONE ? undefined : this.options[option]!.candidates?.(state)[choice.place];
    return choice;
  }

  /** Makes a choice the current one. Halts the running child if the option or its record changes. */
  adopt(state: AgentState, choice: Choice, pursuit?: RunningOption, isReported = false): number {
    const { memory } = this;
    const { option, record, place, heldPlace } = choice;
    const previous = memory.current(state);
    const hasLostRecord = heldPlace === NONE && memory.progress(state) !== FINISHED;
    memory.choose(state, option);
    if (record && (option !== previous || place !== heldPlace))
      memory.chooseRecord(state, record, place);

    const into = option === NONE ? undefined : this.options[option]!.into;
    const oldInto = previous === NONE ? undefined : this.options[previous]!.into;
    const isOutdated = pursuit?.isOutdated(state, option);
    const oldRecord = isOutdated && (oldInto?.held ?? oldInto?.read)?.(state);
    const emptied = hasLostRecord ? oldInto : undefined;
    aim(state, emptied, into, record);
    if (state.tracer && !isReported) this.report(state, previous, choice);
    if (pursuit && isOutdated) {
      // What is halted still sees the record that it was started for.
      oldInto?.write?.(state, oldRecord);
      pursuit.halt(state);
      aim(state, emptied, into, record);
    }
    return option;
  }

  /** Tells the tracer of what `weigh` has just given. */
  report(state: AgentState, previous: number, { option, keptBy }: Choice): void {
    const { memory } = this;
    const trace: DecisionTrace = {
      decision: this.name,
      scores: this.byOption((_, index) => this.scores[index]!),
      previous: this.optionId(previous),
      choice: this.optionId(option),
      keptBy,
    };
    const failed = this.options.flatMap(({ id }, index) => {
      const ago = secondsSince(state, memory.failedAt(state, index));
      return this.sitsOut[index] ? [[id, ago] as const] : [];
    });
    if (failed.length > 0) trace.failed = Object.fromEntries(failed);
    if (this.params.size > 0)
      trace.params = Object.fromEntries(
        [...this.paramKeys].map(([name, key]) => [name, key.read(state)]),
      );
    state.tracer?.decide?.(trace);
  }

  private byOption(score: (option: Option, index: number) => number): Record<string, number> {
    return Object.fromEntries(
      this.options.map((option, index) => [option.id, score(option, index)]),
    );
  }

  private assess(state: AgentState, index: number, isCurrent: boolean, isOut: boolean): void {
    const option = this.options[index]!;
    const isCooling = isOut || this.memory.isCooling(state, index);
    const candidates = option.candidates?.(state);
    this.sitsOut[index] = isOut;
    this.scores[index] = 0;
    this.standings[index] = OUT;
    for (let place = 0; place < (candidates?.length ?? 1); place++) {
      const record = (state.record = candidates?.[place]);
      const score = isCooling ? 0 : option.score(state);
      const counts = score > this.minScore && !isOut;
      const isHeld = isCurrent && (!record || this.memory.isCurrentRecord(state, record, place));
      if (isHeld && !this.doesHeldCount) {
        this.choice.heldPlace = place;
        this.doesHeldCount = counts;
      }
      const standing = isHeld ? score + this.inertia : score;
      this.scores[index] = Math.max(this.scores[index], score);
      if (counts && standing > this.standings[index] + TIE) {
        this.standings[index] = standing;
        this.places[index] = place;
      }
    }
    state.record = undefined;
  }

  /** What keeps the current option, and its record, whatever the scores. */
  private whatKeeps(state: AgentState, current: number, topRank: number): DecisionTrace['keptBy'] {
    if (this.choice.heldPlace === NONE || this.sitsOut[current]) return undefined;
    const { commit, rank, minDuration } = this.options[current]!;
    if (topRank > rank) return undefined;
    if (commit && this.memory.progress(state) === RUNNING) return 'commit';
    const isEarly = !hasPassed(state, this.memory.since(state) + minDuration);
    return isEarly && this.doesHeldCount ? 'minDuration' : undefined;
  }

  private pick(state: AgentState, current: number): number {
    const best = highest(this.standings);
    if (!this.isWeighted || best === NONE) return best;
    const cutOff = this.standings[best]! * (1 - this.within) - TIE;
    const mayStay = current !== NONE && this.memory.progress(state) !== FINISHED;
    if (mayStay && this.standings[current]! >= cutOff) return current;
    for (let index = 0; index < this.odds.length; index++) {
      this.odds[index] = this.standings[index]! >= cutOff ? this.standings[index]! : 0;
    }
    const drawn = drawIndex(state, this.odds);
    return drawn === NONE ? best : drawn;
  }
}
