/**
 * Caches tests. Each agent keeps a test's answer, in two bits, until a key that the test reads
 * changes.
 */
import type { Layout } from './layout.js';
import type { AgentState, Evaluate } from './state.js';

/** Stays within the whole numbers that engines handle fastest. */
const BITS_PER_CELL = 30;

/**
 * The keys that a value follows from. It is missing where the value can
 * change with no key being set: it reads the clock, a list that the game may alter, or the game.
 */
export type Reads = readonly Source[] | undefined;

export interface Source {
  /** Of its slot. */
  readonly serial: number;
  /** Whether any tree has a cached test of it, or asks when it changed. If not, a write tells nobody. */
  isRead: boolean;
}

/** Some tests' bits in one of an agent's cells. */
export interface Answers {
  cell: number;
  bits: number;
}

/** A test that holds while one cell lies between two ends. That is quicker to try than to remember. */
export interface Span {
  cell: number;
  low: number;
  high: number;
}

export class Test {
  private readonly isSpan: boolean;
  private readonly low: number;
  private readonly high: number;
  private readonly trueBit: number;

  /** With neither a span nor a bit of its own, it is evaluated every time. */
  constructor(
    private readonly evaluate: Evaluate<boolean>,
    private readonly cell = 0,
    private readonly falseBit = 0,
    span?: Span,
  ) {
    this.isSpan = span !== undefined;
    this.low = span?.low ?? NaN;
    this.high = span?.high ?? NaN;
    this.trueBit = falseBit << 1;
  }

  holds(state: AgentState): boolean {
    const value = state.cells[this.cell]!;
    return this.isSpan ? value >= this.low && value <= this.high : this.recall(state, value | 0);
  }

  private recall(state: AgentState, known: number): boolean {
    if (known & (this.falseBit | this.trueBit)) return (known & this.trueBit) !== 0;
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

  add(evaluate: Evaluate<boolean>, reads: Reads, span?: Span): Test {
    if (span) return new Test(evaluate, span.cell, 0, span);
    if (!reads) return new Test(evaluate);
    if (this.usedBits === BITS_PER_CELL) [this.cell, this.usedBits] = [this.layout.scratch(), 0];
    const { cell } = this;
    const falseBit = 1 << this.usedBits;
    this.usedBits += 2;
    for (const key of reads) {
      key.isRead = true;
      const readers = (this.readers[key.serial] ??= []);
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
