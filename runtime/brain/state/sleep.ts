/**
 * Caches tests. Each agent keeps a test's answer, in two bits, until a key that the test reads
 * changes.
 */
import type { Layout } from './layout.js';
import type { AgentState, Evaluate } from './state.js';

/** Stays within the whole numbers that engines handle fastest. */
const BITS_PER_CELL = 30;

/**
 * The keys that a value follows from, by their slots' serials. It is missing where the value can
 * change with no key being set: it reads the clock, a list that the game may alter, or the game.
 */
export type Reads = readonly number[] | undefined;

/** Some tests' bits in one of an agent's cells. */
export interface Answers {
  cell: number;
  bits: number;
}

export class Test {
  private readonly trueBit: number;

  /** Without a bit of its own, it is evaluated every time. */
  constructor(
    private readonly evaluate: Evaluate<boolean>,
    private readonly cell = 0,
    private readonly falseBit = 0,
  ) {
    this.trueBit = falseBit << 1;
  }

  /**
   * A parent may evaluate the test before ticking the node only if a second evaluation is free and
   * has no effect.
   */
  asGate(): Test | undefined {
    return this.falseBit === 0 ? undefined : this;
  }

  holds(state: AgentState): boolean {
    const known = state.cells[this.cell]! | 0;
    if (known & this.falseBit) return false;
    return (known & this.trueBit) !== 0 || this.wake(state);
  }

  private wake(state: AgentState): boolean {
    const answer = this.evaluate(state);
    if (this.falseBit !== 0) state.cells[this.cell]! |= answer ? this.trueBit : this.falseBit;
    return answer;
  }
}

/** Makes one tree's tests. */
export class Tests {
  /** By a key's serial: what to forget when it changes. */
  readonly readers: Answers[][] = [];
  private cell = 0;
  private usedBits = BITS_PER_CELL;

  constructor(private readonly layout: Layout) {}

  add(evaluate: Evaluate<boolean>, reads: Reads): Test {
    if (!reads) return new Test(evaluate);
    if (this.usedBits === BITS_PER_CELL) [this.cell, this.usedBits] = [this.layout.scratch(), 0];
    const { cell } = this;
    const falseBit = 1 << this.usedBits;
    this.usedBits += 2;
    for (const key of reads) {
      const readers = (this.readers[key] ??= []);
      if (readers.at(-1)?.cell !== cell) readers.push({ cell, bits: 0 });
      readers.at(-1)!.bits |= falseBit * 3;
    }
    return new Test(evaluate, cell, falseBit);
  }
}

export function wakeReaders({ cells, tree }: AgentState, key: number): void {
  const readers = tree.readers[key];
  if (!readers) return;
  for (let index = 0; index < readers.length; index++)
    cells[readers[index]!.cell]! &= ~readers[index]!.bits;
}
