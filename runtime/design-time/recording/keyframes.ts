import type { World } from '../sandbox/world.js';
import { WorldSnapshot } from './world-snapshot.js';

/** This many of the latest keyframes are all kept. Of older ones, one in `THINNING` is. */
const RECENT = 20;
const THINNING = 10;

/** Saved states of a world, from which any tick can be reached by playing on. */
export class Keyframes {
  /** By tick, each from before the changes that follow the tick. */
  private readonly snapshots = new Map<number, WorldSnapshot>();

  constructor(
    private readonly world: World,
    private readonly spacing: number,
  ) {
    this.saveIfDue();
  }

  get isDue(): boolean {
    return this.world.stage.tick % this.spacing === 0;
  }

  saveIfDue(): void {
    if (this.isDue) this.snapshots.set(this.world.stage.tick, new WorldSnapshot(this.world));
  }

  /** Goes back to the last one that is not after a tick. */
  restoreBefore(tick: number): void {
    this.snapshots.get(Math.max(...this.ticks.filter((each) => each <= tick)))!.restore();
  }

  dropAfter(tick: number): void {
    for (const later of this.ticks) if (later > tick) this.snapshots.delete(later);
  }

  /** Returns the tick of the one that is then the first. */
  dropFirst(): number {
    this.snapshots.delete(Math.min(...this.ticks));
    return Math.min(...this.ticks);
  }

  thin(): void {
    const rest = this.ticks.sort((a, b) => a - b).slice(1);
    const old = rest.filter((tick) => tick < this.world.stage.tick - RECENT * this.spacing);
    for (const tick of old) if (tick % (THINNING * this.spacing) !== 0) this.snapshots.delete(tick);
  }

  private get ticks(): number[] {
    return [...this.snapshots.keys()];
  }
}
