/** A node's numbers. Each is written out, or is `{ "expr": "…" }` and worked out as the node starts. */
import { clamp } from '../curves/math.js';
import { isFormula, readExpression } from '../expressions/read.js';
import { NOT_NEGATIVE, wholeFrom, type NumberRule, type Reader } from '../format/reader.js';
import { createReporter } from '../state/report.js';
import { IDLE, NEVER, type AgentState, type Evaluate } from '../state/state.js';
import type { NodeContext } from './node-kind.js';

export interface NumberField {
  name: string;
  /** Where the field is left out. */
  fallback: number;
  /** Makes it a whole number, of at least this. */
  wholeFrom?: number;
  /** For one that is written out, where that is stricter than 0 or more. */
  rule?: NumberRule;
}

export function secondsOf({ fields }: NodeContext): NumberField {
  fields.require('seconds', 'Say how many seconds.');
  return { name: 'seconds', fallback: 0 };
}

/** A formula's result is brought into the field's range. `fields` may be a child's. */
export function readNumber(
  context: NodeContext,
  { name, fallback, wholeFrom: least, rule = NOT_NEGATIVE }: NumberField,
  fields: Reader = context.fields,
): Evaluate<number> {
  if (!isFormula(fields.raw(name))) {
    const number = fields.number(name, fallback, least === undefined ? rule : wholeFrom(least));
    return () => number;
  }
  const scope = { ...context.scope, mayDraw: true };
  const formula = readExpression<number>(fields.object(name), 'expr', scope, 'number');
  const reporter = createReporter(context.declared.host, fields);
  const lowest = least ?? 0;
  return (state) => {
    const number = formula?.evaluate(state) ?? lowest;
    if (!Number.isNaN(number))
      return clamp(least === undefined ? number : Math.floor(number), lowest, NEVER);
    reporter.warn(state, `The formula for "${name}" is NaN, so it counts as ${lowest}.`);
    return lowest;
  };
}

export function readWeights(context: NodeContext): (state: AgentState) => number[] {
  const weight = { name: 'weight', fallback: 1 };
  const readers = context.children.map(({ fields }) => readNumber(context, weight, fields));
  const weights = readers.map(() => 0);
  return (state) => {
    for (let index = 0; index < readers.length; index++) weights[index] = readers[index]!(state);
    return weights;
  };
}

/** A number that a node needs for as long as it runs. Only a formula's takes a cell. */
export class HeldNumber {
  private readonly read: Evaluate<number>;
  private readonly cell: number | undefined;

  constructor(context: NodeContext, field: NumberField) {
    this.read = readNumber(context, field);
    this.cell = isFormula(context.fields.raw(field.name)) ? context.time(field.name) : undefined;
  }

  get(state: AgentState): number {
    this.hold(state);
    return this.cell === undefined ? this.read(state) : state.cells[this.cell]!;
  }

  /** Works it out, unless that has been done in this run. */
  hold(state: AgentState): void {
    if (this.cell !== undefined && state.cells[this.cell] === IDLE)
      state.cells[this.cell] = this.read(state);
  }

  /** The node has ended. */
  release(state: AgentState): void {
    if (this.cell !== undefined) state.cells[this.cell] = IDLE;
  }
}
