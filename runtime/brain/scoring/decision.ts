import type { BrainOptions } from '../host.js';
import type { Keys } from '../keys.js';
import type { Layout } from '../layout.js';
import { drawIndex } from '../random.js';
import { FRACTION, NOT_NEGATIVE, type Reader } from '../reader.js';
import { hasPassed, type AgentState } from '../state.js';
import type { DecisionTrace } from '../trace.js';
import { DecisionMemory, FINISHED, RUNNING } from './memory.js';
import { compileOption, plainScore, type Candidate, type Option } from './option.js';
import { highest, keepTopRank, NONE, OUT, TIE } from './ranking.js';

export interface DecisionContext {
  keys: Keys;
  layout: Layout;
  host: BrainOptions;
  /** Options whose node is disabled. */
  leftOut: ReadonlySet<string>;
}

export class Decision {
  readonly options: Option[] = [];
  readonly leftOut: ReadonlySet<string>;
  readonly minScore: number;
  readonly inertia: number;
  readonly isWeighted: boolean;
  readonly memory: DecisionMemory;
  private readonly within: number;
  // Working space for one call of `decide`, shared by all agents.
  private readonly scores: number[];
  private readonly standings: number[];
  private readonly odds: number[];
  private readonly records: (Candidate | undefined)[];
  private heldRecord: Candidate | undefined;

  constructor(
    readonly name: string,
    fields: Reader,
    { keys, layout, host, leftOut }: DecisionContext,
  ) {
    this.leftOut = leftOut;
    this.minScore = fields.number('minScore', 0);
    this.inertia = fields.number('inertia', 0, NOT_NEGATIVE);
    this.isWeighted = fields.choice('pick', ['highest', 'weighted']) === 'weighted';
    this.within = fields.number('within', 0.1, FRACTION);
    const minDuration = fields.number('minDuration', 0, NOT_NEGATIVE);
    for (const optionFields of fields.list('options')) {
      if (leftOut.has(optionFields.source.id as string)) continue;
      const option = compileOption(optionFields, keys, host, minDuration);
      if (!this.options.some(({ id }) => id === option.id)) this.options.push(option);
      else optionFields.report(`Two options are named "${option.id}".`, 'id');
    }
    this.memory = new DecisionMemory(layout, name, this.options);
    this.scores = this.options.map(() => 0);
    this.standings = [...this.scores];
    this.odds = [...this.scores];
    this.records = this.options.map(() => undefined);
  }

  optionId(option: number): string | null {
    return this.options[option]?.id ?? null;
  }

  /** Each option's score before inertia. Changes nothing. */
  scoresOf(state: AgentState): Record<string, number> {
    return this.byOption((option, index) =>
      this.memory.isCooling(state, index) ? 0 : plainScore(option, state),
    );
  }

  /** Scores the options and makes one the agent's current option. Gives its index, or NONE. */
  decide(state: AgentState): number {
    const previous = this.memory.current(state);
    this.heldRecord = undefined;
    for (let index = 0; index < this.options.length; index++) {
      this.assess(state, index, index === previous);
    }
    const topRank = keepTopRank(this.standings, this.options);
    const isCommitted = this.isCommitted(state, previous, topRank);
    const keptBy = isCommitted
      ? 'commit'
      : this.isHeld(state, previous)
        ? 'minDuration'
        : undefined;
    const choice = keptBy ? previous : this.pick(state, previous);
    this.memory.choose(state, choice);

    // A committed option keeps its record too, so that a swing lands where it was aimed.
    const record =
      choice === NONE ? undefined : isCommitted ? this.heldRecord : this.records[choice];
    if (record) {
      this.memory.rememberRecord(state, record.id);
      this.options[choice]!.into?.write?.(state, record);
    }
    if (state.tracer) this.trace(state, previous, choice, keptBy);
    return choice;
  }

  private trace(
    state: AgentState,
    previous: number,
    choice: number,
    keptBy: DecisionTrace['keptBy'],
  ): void {
    state.tracer?.decide?.({
      decision: this.name,
      scores: this.byOption((_, index) => this.scores[index]!),
      previous: this.optionId(previous),
      choice: this.optionId(choice),
      keptBy,
    });
  }

  private byOption(score: (option: Option, index: number) => number): Record<string, number> {
    return Object.fromEntries(
      this.options.map((option, index) => [option.id, score(option, index)]),
    );
  }

  private assess(state: AgentState, index: number, isCurrent: boolean): void {
    const option = this.options[index]!;
    const isCooling = this.memory.isCooling(state, index);
    const candidates = option.candidates?.(state);
    const heldId = isCurrent ? this.memory.recordId(state) : undefined;
    this.scores[index] = 0;
    this.standings[index] = OUT;
    this.records[index] = undefined;
    for (let place = 0; place < (candidates?.length ?? 1); place++) {
      const record = (state.record = candidates?.[place]);
      const score = isCooling ? 0 : option.score(state);
      const hasInertia = record ? heldId !== undefined && record.id === heldId : isCurrent;
      if (hasInertia) this.heldRecord = record;
      const standing = hasInertia ? score + this.inertia : score;
      this.scores[index] = Math.max(this.scores[index], score);
      if (score > this.minScore && standing > this.standings[index] + TIE) {
        this.standings[index] = standing;
        this.records[index] = record;
      }
    }
    state.record = undefined;
  }

  private isCommitted(state: AgentState, current: number, topRank: number): boolean {
    if (current === NONE) return false;
    const { commit, rank } = this.options[current]!;
    return commit && this.memory.progress(state) === RUNNING && topRank <= rank;
  }

  private isHeld(state: AgentState, current: number): boolean {
    if (current === NONE || this.standings[current] === OUT) return false;
    return !hasPassed(state, this.memory.since(state) + this.options[current]!.minDuration);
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
