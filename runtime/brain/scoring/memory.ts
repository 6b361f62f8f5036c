import type { Layout } from '../layout.js';
import { hasPassed, IDLE, now, type AgentState } from '../state.js';
import type { Option } from './option.js';
import { NONE } from './ranking.js';

/** How far the current option's child has come. */
const CHOSEN = 0;
export const RUNNING = 1;
export const FINISHED = 2;

/** What each agent remembers of one decision between ticks. */
export class DecisionMemory {
  private readonly currentCell: number;
  private readonly sinceCell: number;
  private readonly progressCell: number;
  private readonly nodeCell: number;
  private readonly recordSlot: number | undefined;
  private readonly cooldownCells: (number | undefined)[];

  constructor(
    layout: Layout,
    decision: string,
    private readonly options: Option[],
  ) {
    const name = `decision:${decision}`;
    this.currentCell = layout.choice(`${name}.current`, ['', ...options.map(({ id }) => id)], name);
    this.sinceCell = layout.time(`${name}.since`, name);
    this.progressCell = layout.counter(`${name}.progress`, FINISHED, name);
    this.nodeCell = layout.choice(`${name}.node`, undefined, name);
    this.recordSlot = options.some((option) => option.candidates)
      ? layout.object(`${name}.record`, 'recordId', name)
      : undefined;
    this.cooldownCells = options.map(({ id, cooldown }) =>
      cooldown > 0 ? layout.time(`${name}.${id}.readyAt`) : undefined,
    );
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

  recordId(state: AgentState): unknown {
    return this.recordSlot === undefined ? undefined : state.objects[this.recordSlot];
  }

  rememberRecord(state: AgentState, id: unknown): void {
    if (this.recordSlot !== undefined) state.objects[this.recordSlot] = id;
  }

  isCooling(state: AgentState, option: number): boolean {
    const cell = this.cooldownCells[option];
    return cell !== undefined && !hasPassed(state, state.cells[cell]!);
  }

  choose(state: AgentState, option: number): void {
    const previous = this.current(state);
    const hadFinished = this.progress(state) === FINISHED;
    if (option !== previous) {
      // A finished option's cooldown has been running since it finished.
      if (previous !== NONE && !hadFinished) this.startCooldown(state, previous);
      state.cells[this.currentCell] = option + 1;
      state.cells[this.sinceCell] = option === NONE ? IDLE : now(state);
      this.rememberRecord(state, undefined);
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
  noteChild(state: AgentState, option: number, isRunning: boolean): void {
    if (!isRunning) this.startCooldown(state, option);
    if (option === this.current(state))
      state.cells[this.progressCell] = isRunning ? RUNNING : FINISHED;
  }

  private startCooldown(state: AgentState, option: number): void {
    const cell = this.cooldownCells[option];
    if (cell !== undefined) state.cells[cell] = now(state) + this.options[option]!.cooldown;
  }
}
