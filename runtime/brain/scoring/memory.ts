import type { Status } from '../format/definition.js';
import { idOf } from '../format/records.js';
import type { Layout } from '../state/layout.js';
import { hasPassed, IDLE, now, type AgentState } from '../state/state.js';
import type { Candidate, Option } from './option.js';
import { NONE } from './ranking.js';

/** How far the current option's child has come. */
const CHOSEN = 0;
export const RUNNING = 1;
export const FINISHED = 2;

/** Where a decision keeps its current record, which is known by its id or else by its place. */
interface RecordSlots {
  id: number;
  /** Counts from 1, and is 0 for a record with an id. */
  place: number;
  changes: number;
}

/** What each agent remembers of one decision between ticks. */
export class DecisionMemory {
  private readonly currentCell: number;
  private readonly sinceCell: number;
  private readonly progressCell: number;
  private readonly nodeCell: number;
  private readonly record: RecordSlots | undefined;
  private readonly cooldownCells: (number | undefined)[];
  /** When each option last failed, until its child does better. Empty if failing changes nothing. */
  private readonly failureCells: number[];

  constructor(
    layout: Layout,
    decision: string,
    private readonly options: Option[],
    /** Missing where a failing option does not sit out. */
    private readonly retryAfter: number | undefined,
  ) {
    const name = `decision:${decision}`;
    this.currentCell = layout.choice(`${name}.current`, ['', ...options.map(({ id }) => id)], name);
    this.sinceCell = layout.time(`${name}.since`, name);
    this.progressCell = layout.counter(`${name}.progress`, FINISHED, name);
    this.nodeCell = layout.choice(`${name}.node`, undefined, name);
    this.record = options.some((option) => option.candidates)
      ? {
          id: layout.object(`${name}.record`, 'recordId', name),
          place: layout.counter(`${name}.place`, Number.MAX_SAFE_INTEGER, name),
          changes: layout.counter(`${name}.changes`, Number.MAX_SAFE_INTEGER, name),
        }
      : undefined;
    this.cooldownCells = options.map(({ id, cooldown }) =>
      cooldown > 0 ? layout.time(`${name}.${id}.readyAt`) : undefined,
    );
    this.failureCells =
      retryAfter === undefined
        ? []
        : options.map(({ id }) => layout.time(`${name}.${id}.failedAt`));
  }

  current(state: AgentState): number {
    return state.cells[this.currentCell]! - 1;
  }

  since(state: AgentState): number {
    return state.cells[this.sinceCell]!;
  }

  progress(state: AgentState): number {
    return state.cells[this.progressCell]!;
  }

  get hasRecords(): boolean {
    return this.record !== undefined;
  }

  isCurrentRecord({ cells, objects }: AgentState, record: Candidate, place: number): boolean {
    const id = idOf(record);
    return id === undefined
      ? cells[this.record!.place] === place + 1
      : objects[this.record!.id] === id;
  }

  /**
   * Counts the changes of record, so that a node can tell that its child was started for an earlier
   * one.
   */
  recordChanges(state: AgentState): number {
    return state.cells[this.record!.changes]!;
  }

  /** Follows `choose`. Another record is another choice, but its option does not cool down. */
  chooseRecord(state: AgentState, record: Candidate, place: number): void {
    if (this.isCurrentRecord(state, record, place)) return;
    const id = idOf(record);
    this.rememberRecord(state, id, id === undefined ? place + 1 : 0);
    state.cells[this.record!.changes]!++;
    state.cells[this.sinceCell] = now(state);
    state.cells[this.progressCell] = CHOSEN;
  }

  isCooling(state: AgentState, option: number): boolean {
    const cell = this.cooldownCells[option];
    return cell !== undefined && !hasPassed(state, state.cells[cell]!);
  }

  /** IDLE unless the option's child failed on its latest tick. */
  failedAt(state: AgentState, option: number): number {
    return this.retryAfter === undefined ? IDLE : state.cells[this.failureCells[option]!]!;
  }

  isSittingOut(state: AgentState, option: number): boolean {
    const failedAt = this.failedAt(state, option);
    return failedAt !== IDLE && !hasPassed(state, failedAt + this.retryAfter!);
  }

  choose(state: AgentState, option: number): void {
    const previous = this.current(state);
    const hadFinished = this.progress(state) === FINISHED;
    if (option !== previous) {
      // A finished option's cooldown has been running since it finished.
      if (previous !== NONE && !hadFinished) this.startCooldown(state, previous);
      state.cells[this.currentCell] = option + 1;
      state.cells[this.sinceCell] = option === NONE ? IDLE : now(state);
      this.rememberRecord(state, undefined, 0);
    }
    if (option !== previous || hadFinished) state.cells[this.progressCell] = CHOSEN;
  }

  /** Told by a utility node as it decides. */
  noteNode(state: AgentState, serial: number): void {
    state.cells[this.nodeCell] = serial;
  }

  /** A halted node clears the choice, unless another node has taken the decision over. */
  noteHalt(state: AgentState, serial: number): void {
    if (state.cells[this.nodeCell] === serial) this.choose(state, NONE);
  }

  /** Told by a utility node after it ticks an option's child. */
  noteChild(state: AgentState, option: number, status: Status): void {
    const isRunning = status === 'running';
    if (!isRunning) this.startCooldown(state, option);
    if (this.retryAfter !== undefined)
      state.cells[this.failureCells[option]!] = status === 'failure' ? now(state) : IDLE;
    if (option === this.current(state))
      state.cells[this.progressCell] = isRunning ? RUNNING : FINISHED;
  }

  private rememberRecord(state: AgentState, id: unknown, place: number): void {
    if (!this.record) return;
    state.objects[this.record.id] = id;
    state.cells[this.record.place] = place;
  }

  private startCooldown(state: AgentState, option: number): void {
    const cell = this.cooldownCells[option];
    if (cell !== undefined) state.cells[cell] = now(state) + this.options[option]!.cooldown;
  }
}
