import type { Expression, Scope } from '../expressions/expression.js';
import { readKeyName, readWhen } from '../expressions/read.js';
import type { Combine, KeyDefinition } from '../format/definition.js';
import { NOT_NEGATIVE, type Reader } from '../format/reader.js';
import type { BrainOptions } from '../state/host.js';
import type { Key } from '../state/keys.js';
import type { AgentState } from '../state/state.js';
import { compileConsideration, type Consideration } from './consideration.js';

export type Candidate = NonNullable<AgentState['record']>;

export interface Option {
  id: string;
  when: Expression<boolean>;
  considerations: Consideration[];
  combine: Combine;
  compensate: boolean;
  weight: number;
  rank: number;
  cooldown: number;
  minDuration: number;
  commit: boolean;
  /** The records to score, for an option with `each`. */
  candidates?: (state: AgentState) => readonly Candidate[];
  into?: Key;
  /** What the file calls those two keys. */
  listName?: string;
  intoName?: string;
  /** Joins one value per consideration into a score. It never falls when a value rises. */
  join(values: readonly number[]): number;
  /** The score before cooldown and inertia, for `state.record` if the option has `each`. */
  score(state: AgentState): number;
}

const add = (a: number, b: number): number => a + b;
const COMBINERS: Record<Combine, (a: number, b: number) => number> = {
  product: (a, b) => a * b,
  min: Math.min,
  max: Math.max,
  mean: add,
  sum: add,
};

export function createJoin(combine: Combine, compensate: boolean, weight: number): Option['join'] {
  const combiner = COMBINERS[combine];
  return (values) => {
    const count = values.length;
    if (count === 0) return weight;
    const makeUp = compensate ? 1 - 1 / count : 0;
    let total = 0;
    for (let index = 0; index < count; index++) {
      const raw = values[index]!;
      const value = raw + (1 - raw) * makeUp * raw;
      total = index === 0 ? value : combiner(total, value);
    }
    return weight * (combine === 'mean' ? total / count : total);
  };
}

export function compileOption(
  fields: Reader,
  outer: Scope,
  host: BrainOptions,
  defaultMinDuration: number,
  params: ReadonlyMap<string, KeyDefinition>,
): Option {
  fields.allow('label', 'note');
  fields.require('id', 'An option needs a name.');
  const each = readKeyName(fields, 'each', outer, 'list');
  const scope: Scope = { ...outer, record: each?.definition.fields };
  const when = readWhen(fields, scope);
  const considerations = fields
    .list('considerations')
    .map((consideration) => compileConsideration(consideration, scope, host, params));
  const combine = fields.choice('combine', Object.keys(COMBINERS) as Combine[]) ?? 'product';
  const compensate = fields.flag('compensate');
  const weight = fields.number('weight', 1, NOT_NEGATIVE);
  const join = createJoin(combine, compensate, weight);
  const values = considerations.map(() => 0);
  return {
    id: fields.text('id') ?? '',
    when,
    considerations,
    combine,
    compensate,
    weight,
    rank: fields.number('rank', 0),
    cooldown: fields.number('cooldown', 0, NOT_NEGATIVE),
    minDuration: fields.number('minDuration', defaultMinDuration, NOT_NEGATIVE),
    commit: fields.flag('commit'),
    candidates: each?.read as Option['candidates'],
    into: readKeyName(fields, 'into', outer, 'ref'),
    listName: each && (fields.source.each as string),
    intoName: fields.source.into as string | undefined,
    join,
    score(state) {
      if (!when.evaluate(state)) return 0;
      for (let index = 0; index < values.length; index++) {
        values[index] = considerations[index]!.value(state);
      }
      return join(values);
    },
  };
}

/** An option's score before cooldown and inertia; with `each`, that of its best record. */
export function plainScore(option: Option, state: AgentState): number {
  if (!option.candidates) return option.score(state);
  let best = 0;
  for (const record of option.candidates(state)) {
    state.record = record;
    best = Math.max(best, option.score(state));
  }
  state.record = undefined;
  return best;
}
