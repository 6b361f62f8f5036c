import { BrainAgent } from '../../brain/agent.js';
import type { Program } from '../../brain/compile/program.js';
import type { Expression } from '../../brain/expressions/expression.js';
import { rangeOf } from '../../brain/format/values.js';
import type { Decision } from '../../brain/scoring/decision.js';
import { plainScore } from '../../brain/scoring/option.js';
import { findKey, type Key } from '../../brain/state/keys.js';

/** Values for blackboard keys. A key that is not named keeps its default. */
export type Situation = Readonly<Record<string, unknown>>;

export function agentIn(program: Program, situation: Situation): BrainAgent {
  const agent = new BrainAgent(program);
  for (const [name, value] of Object.entries(situation)) agent.set(name, value);
  return agent;
}

export function keysReadBy(expression: Expression): Key[] {
  return expression.key ? [expression.key] : (expression.operands ?? []).flatMap(keysReadBy);
}

/** The names of the keys that a decision's scores depend on, in the blackboard's order. */
export function inputsOf(program: Program, decision: Decision): string[] {
  const expressions = decision.options.flatMap(({ when, considerations }) => [
    when,
    ...considerations.map(({ input }) => input),
  ]);
  const read = new Set(expressions.flatMap(keysReadBy));
  return [...program.declared.keys].filter(([, key]) => read.has(key)).map(([name]) => name);
}

/** A decision scored while one number key runs over its range and the rest stand still. */
export class Sweep {
  readonly decision: Decision;
  readonly range: [number, number];
  readonly isInteger: boolean;
  readonly state: BrainAgent;
  readonly key: Key;
  private readonly varying = new Map<Expression, boolean>();

  constructor(program: Program, decision: string, input: string, situation: Situation = {}) {
    this.decision = program.decision(decision);
    this.key = findKey(program.declared.keys, input);
    const { definition } = this.key;
    if (definition.type !== 'number') {
      throw new Error(
        `Scores can be charted against a number key only, and "${input}" is a ${definition.type}.`,
      );
    }
    this.range = rangeOf(definition);
    this.isInteger = definition.integer === true;
    this.state = agentIn(program, situation);
  }

  /** An integer key takes the nearest whole value, so it switches halfway between two. */
  inputAt(position: number): number {
    return this.isInteger ? Math.round(position) : position;
  }

  moveTo(position: number): void {
    this.key.write?.(this.state, this.inputAt(position));
  }

  scoresAt(position: number): number[] {
    this.moveTo(position);
    return this.decision.options.map((option) => plainScore(option, this.state));
  }

  readonly varies = (expression: Expression): boolean => {
    if (!this.varying.has(expression))
      this.varying.set(expression, keysReadBy(expression).includes(this.key));
    return this.varying.get(expression)!;
  };
}
