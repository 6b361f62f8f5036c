import { compileCurve, type Curve } from '../curves/index.js';
import { clamp01 } from '../curves/math.js';
import { constant, type Expression, type Scope } from '../expressions/expression.js';
import { readExpression } from '../expressions/read.js';
import type { KeyDefinition } from '../format/definition.js';
import { KEY_TYPES } from '../format/key-types.js';
import type { Reader } from '../format/reader.js';
import { rangeOf } from '../format/values.js';
import type { BrainOptions } from '../state/host.js';
import { createReporter } from '../state/report.js';
import type { AgentState } from '../state/state.js';

export interface Consideration {
  id: string;
  /** A number, or a boolean that counts as 0 or 1. */
  input: Expression<number | boolean>;
  range: [number, number];
  curve: Curve;
  /** Equal for two considerations that always give the same value. */
  formula: string;
  /** Maps an input to the curve's x. An infinite one lies beyond an end of the range, as a huge one does. */
  normalize: (input: number) => number;
  value(state: AgentState): number;
}

function readInput(fields: Reader, scope: Scope): Consideration['input'] {
  fields.require('input', 'Choose the input that this curve reads.');
  const input = readExpression<number | boolean>(fields, 'input', scope);
  if (input?.type === 'number' || input?.type === 'boolean') return input;
  if (input)
    fields.report(`A curve reads a number, but this is ${KEY_TYPES[input.type].noun}.`, 'input');
  return constant('number', 0);
}

export function compileConsideration(
  fields: Reader,
  scope: Scope,
  host: BrainOptions,
  params: ReadonlyMap<string, KeyDefinition>,
): Consideration {
  const input = readInput(fields, scope);
  const source = String(fields.raw('input'));
  // A parameter keeps its own range, whatever key it is bound to.
  const declared = params.get(source.replace(/[\s()]/g, '')) ?? input.definition;
  const range = fields.pair('range') ?? rangeOf(declared ?? {});
  const [low, high] = range;
  if (fields.has('range') && low === high)
    fields.report("The range's two ends must differ.", 'range');
  const curve = compileCurve(fields.object('curve'));
  const reporter = createReporter(host, fields);
  const cell = input.key?.stored?.cell;
  const normalize = (value: number): number => clamp01((value - low) / (high - low));
  return {
    id: fields.text('id') ?? '',
    input,
    range,
    curve,
    formula: JSON.stringify([source, range, curve.formula]),
    normalize,
    value(state) {
      const value = cell === undefined ? Number(input.evaluate(state)) : state.cells[cell]!;
      if (!Number.isNaN(value)) return curve.at(normalize(value));
      reporter.warn(state, `The input "${source}" is NaN, so its curve gives 0.`);
      return 0;
    },
  };
}
