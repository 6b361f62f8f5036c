import { FRACTION, NOT_NEGATIVE, type Reader } from '../format/reader.js';
import type { BrainOptions } from '../state/host.js';
import type { Key, Keys } from '../state/keys.js';
import type { Layout } from '../state/layout.js';
import { drawIndex } from '../state/random.js';
import { hasPassed, type AgentState } from '../state/state.js';
import type { DecisionTrace } from '../state/trace.js';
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

/** A utility node's running child. */
export interface RunningOption {
  /** Whether it was started for another option, or for another record. */
  isOutdated(state: AgentState, choice: number): boolean;
  halt(state: AgentState): void;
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
  readonly memory: DecisionMemory;
  private readonly within: number;
  // Working space for one call of `decide`, shared by all agents.
  private readonly scores: number[];
  private readonly standings: number[];
  private readonly odds: number[];
  /** Of each option's best record. */
  private readonly places: number[];
  /** Of the current record, or NONE if it has left its list. Without a list, 0. */
  private heldPlace = NONE;
  private doesHeldCount = false;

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
      if (!this.byId.has(option.id)) this.byId.set(option.id, option);
      else optionFields.report(`Two options are named "${option.id}".`, 'id');
    }
    this.options = [...this.byId.values()];
    this.memory = new DecisionMemory(layout, name, this.options);
    this.scores = this.options.map(() => 0);
    this.standings = [...this.scores];
    this.odds = [...this.scores];
    this.places = this.options.map(() => NONE);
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

  /**
   * Scores the options and makes one the agent's current option. Returns its index, or NONE. Halts
   * the running child if the option or its record changes.
   */
  decide(state: AgentState, pursuit?: RunningOption): number {
    const { memory } = this;
    const previous = memory.current(state);
    this.heldPlace = NONE;
    this.doesHeldCount = false;
    for (let index = 0; index < this.options.length; index++) {
      this.assess(state, index, index === previous);
    }
    const keptBy = this.whatKeeps(state, previous, keepTopRank(this.standings, this.options));
    const choice = keptBy ? previous : this.pick(state, previous);
    const hasLostRecord = this.heldPlace === NONE && memory.progress(state) !== FINISHED;
    memory.choose(state, choice);

    const option = choice === NONE ? undefined : this.options[choice];
    const place = keptBy ? this.heldPlace : choice === NONE ? NONE : this.places[choice]!;
    const record = option?.candidates?.(state)[place];
    if (record && (choice !== previous || place !== this.heldPlace))
      memory.chooseRecord(state, record, place);

    const oldInto = previous === NONE ? undefined : this.options[previous]!.into;
    const isOutdated = pursuit?.isOutdated(state, choice);
    const oldRecord = isOutdated && oldInto?.read(state);
    const emptied = hasLostRecord ? oldInto : undefined;
    aim(state, emptied, option?.into, record);
    if (state.tracer) this.trace(state, previous, choice, keptBy);
    if (pursuit && isOutdated) {
      // What is halted still sees the record that it was started for.
      oldInto?.write?.(state, oldRecord);
      pursuit.halt(state);
      aim(state, emptied, option?.into, record);
    }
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
    this.scores[index] = 0;
    this.standings[index] = OUT;
    for (let place = 0; place < (candidates?.length ?? 1); place++) {
      const record = (state.record = candidates?.[place]);
      const score = isCooling ? 0 : option.score(state);
      const counts = score > this.minScore;
      const isHeld = isCurrent && (!record || this.memory.isCurrentRecord(state, record, place));
      if (isHeld && !this.doesHeldCount) {
        this.heldPlace = place;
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
    if (this.heldPlace === NONE) return undefined;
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
