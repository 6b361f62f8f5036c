/** The cells that wait for the designer, in groups that take a side together. */
import { pushTo } from '../conflicts/items.js';
import { hasFields, isOptional, shapeOf } from '../conflicts/shapes.js';
import type { Address, Conflict, Side } from '../format/conflicts.js';
import { CLASH, differing, resolve, type Cell, type Overlay } from './cells.js';

export interface Dispute {
  why: Conflict['why'];
  /** The first is the cause. */
  cells: Cell[];
}

export class Disputes {
  private readonly ties = new Map<Cell, Cell[]>();
  /** In the order in which they were disputed. Each leads to another of its group, and in the end to the first. */
  private readonly leaders = new Map<Cell, { leader: Cell; why: Conflict['why']; rank: number }>();

  constructor(
    readonly root: Cell,
    private readonly overlay: Overlay,
  ) {}

  get size(): number {
    return this.leaders.size;
  }

  has(cell: Cell): boolean {
    return this.leaders.has(cell);
  }

  /** The cell at an address, or the one without parts that the address leads into. */
  cellAt(address: Address): Cell | undefined {
    let cell: Cell | undefined = this.root;
    for (const step of address) if (cell?.parts && !cell.isWhole) cell = cell.parts.get(step);
    return cell;
  }

  /** The same, but it goes on into a thing that one side added, as far as a part that can be left out. */
  settingAt(address: Address): Cell | undefined {
    let cell = this.cellAt(address);
    while (cell && cell.at.length < address.length) {
      this.overlay.split(cell);
      const part = cell.parts?.get(address[cell.at.length]!);
      const isField = hasFields(shapeOf(cell.schema, cell.ours ?? cell.theirs));
      if (!part || (isField && !isOptional(part.schema!))) break;
      cell = part;
    }
    return cell;
  }

  /** Once the first is disputed, the second takes the same side. Ties come before any dispute. */
  tie(from: Cell | undefined, to: Cell | undefined): void {
    const followers = differing(to);
    for (const cell of followers.length > 0 ? differing(from) : [])
      for (const follower of followers) pushTo(this.ties, cell, follower);
  }

  tieBothWays(one: Cell | undefined, other: Cell | undefined): void {
    this.tie(one, other);
    this.tie(other, one);
  }

  add(given: (Cell | undefined)[], why?: Conflict['why']): void {
    const queue = given.flatMap(differing);
    for (const cell of queue) {
      if (!this.has(cell)) {
        this.leaders.set(cell, { leader: cell, why, rank: this.size });
        for (const follower of this.ties.get(cell) ?? []) queue.push(follower);
      }
      // A state that comes back needs its own side's transitions.
      if (queue.length > 1) Object.assign(cell, cell.asWritten);
      const [one, other] = [this.leaderOf(queue[0]!), this.leaderOf(cell)].map((each) =>
        this.leaders.get(each)!,
      );
      if (one!.rank < other!.rank) other!.leader = one!.leader;
      else one!.leader = other!.leader;
    }
  }

  /** What a cell holds if every dispute goes one side's way. */
  valueOf(cell: Cell | undefined, side: Side): unknown {
    return (
      cell && resolve(cell, (each) => (this.has(each) || each.merged === CLASH ? side : undefined))
    );
  }

  list(): Dispute[] {
    const groups = new Map<Cell, Cell[]>();
    for (const cell of this.leaders.keys()) {
      const whole = cell.isOrder ? undefined : this.cellAt(cell.at);
      if (!whole || whole === cell || !this.has(whole)) pushTo(groups, this.leaderOf(cell), cell);
    }
    return [...groups].map(([leader, cells]) => ({ why: this.leaders.get(leader)!.why, cells }));
  }

  private leaderOf(cell: Cell): Cell {
    const entry = this.leaders.get(cell)!;
    while (this.leaders.get(entry.leader)!.leader !== entry.leader)
      entry.leader = this.leaders.get(entry.leader)!.leader;
    return entry.leader;
  }
}
