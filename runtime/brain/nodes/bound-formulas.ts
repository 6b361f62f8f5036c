import { keysIn, readsOf } from '../expressions/compile.js';
import type { Expression } from '../expressions/expression.js';
import type { KeyDefinition } from '../format/definition.js';
import type { Key } from '../state/keys.js';
import type { AgentState } from '../state/state.js';

/**
 * Makes one tree's parameters that are bound to formulas. Such a formula may read others, and they
 * others in turn, so within one reading each is worked out once: `p + p`, handed down 25 subtrees,
 * is 25 sums and not 33 million.
 */
export class BoundFormulas {
  private readonly updates = new Map<Key, (state: AgentState) => void>();
  private reading = 0;
  private isReading = false;

  key(definition: KeyDefinition, formula: Expression): Key {
    const { evaluate } = formula;
    const reads = readsOf(formula);
    const inner = [...keysIn(formula)].filter(({ write }) => !write);
    if (inner.length === 0) return { definition, read: evaluate, reads };

    const needs = inner.flatMap((key) => this.updates.get(key) ?? []);
    let value: unknown;
    let valueFrom = 0;
    // Evaluates its dependencies first, so that formulas never nest on the stack.
    const update = (state: AgentState): void => {
      if (valueFrom === this.reading) return;
      for (let index = 0; index < needs.length; index++) needs[index]!(state);
      value = evaluate(state);
      valueFrom = this.reading;
    };
    const read = (state: AgentState): unknown => {
      // One that is read through a target is not among its reader's `needs`.
      if (this.isReading) return (update(state), value);
      this.reading++;
      this.isReading = true;
      try {
        update(state);
      } finally {
        this.isReading = false;
      }
      return value;
    };
    const key = { definition, read, reads };
    this.updates.set(key, update);
    return key;
  }
}
