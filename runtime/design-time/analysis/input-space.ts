import type { BrainAgent } from '../../brain/agent.js';
import type { Expression } from '../../brain/expressions/expression.js';
import { rangeOf } from '../../brain/format/values.js';
import type { Decision } from '../../brain/scoring/decision.js';
import type { Key } from '../../brain/state/keys.js';
import { NEVER } from '../../brain/state/state.js';
import type { InputBox } from './formula-bounds.js';
import type { Interval } from './interval.js';
import { programOf, STUDIED, type Study } from './study.js';
import { agentIn, inputsOf, keysReadBy, type Situation } from './sweep.js';

interface Dimension {
  name: string;
  key: Key;
  range: Interval;
  /** A time or a count can go beyond its axis. */
  isOpen?: boolean;
  isWhole: boolean;
  /** For a text key, which runs over their places. */
  texts?: string[];
}

function dimensionOf(name: string, key: Key): Dimension | undefined {
  const { type, integer, values } = key.definition;
  if (type === 'boolean') return { name, key, range: [0, 1], isWhole: true };
  if (type === 'string')
    return (
      values && { name, key, range: [0, values.length], isWhole: true, texts: [...values, ''] }
    );
  if (type !== 'number') return undefined;
  const [low, high] = rangeOf(key.definition);
  return {
    name,
    key,
    range: integer ? [Math.ceil(low), Math.floor(high)] : [low, high],
    isOpen: name.endsWith(')'),
    isWhole: integer === true,
  };
}

function readsClock({ key, literal, definition, operands }: Expression): boolean {
  return operands ? operands.some(readsClock) : !key && !definition && literal === undefined;
}

/** All the values that a decision's inputs can take together. A point has a number for each. */
export class InputSpace {
  readonly decision: Decision;
  readonly state: BrainAgent;
  readonly dimensions: Dimension[];
  /** False if the scores also read something that has no range, such as a position or the clock. */
  readonly isComplete: boolean;
  /** The box that a proof must cover. */
  readonly extent: Interval[];
  private readonly axes: Map<Key, number>;
  private readonly varying = new Map<Expression, boolean>();

  constructor(study: Study, only?: string[]) {
    const program = programOf(study);
    this.decision = program.decision(STUDIED);
    this.state = agentIn(program, study.situation);
    const inputs = inputsOf(program, this.decision);
    this.dimensions = (only ?? inputs).flatMap(
      (name) => dimensionOf(name, program.declared.keys.get(name)!) ?? [],
    );
    this.axes = new Map(this.dimensions.map(({ key }, axis) => [key, axis]));
    const isOpenEnded = this.decision.options.some(
      ({ when, considerations, candidates }) =>
        candidates !== undefined ||
        [when, ...considerations.map(({ input }) => input)].some(readsClock),
    );
    this.isComplete =
      only !== undefined || (this.dimensions.length === inputs.length && !isOpenEnded);
    this.extent = this.dimensions.map(({ range, isOpen }) =>
      isOpen && !only ? [range[0], Math.max(range[1], NEVER)] : range,
    );
  }

  situationAt(point: readonly number[]): Situation {
    return Object.fromEntries(
      this.dimensions.map(({ name }, index) => [name, this.valueAt(point, index)]),
    );
  }

  moveTo(point: readonly number[]): void {
    this.dimensions.forEach(({ key }, index) =>
      key.write?.(this.state, this.valueAt(point, index)),
    );
  }

  /** Text has no bounds, so the box must hold one value of each text key. */
  cellOf(box: Interval[]): InputBox {
    this.moveTo(box.map(([low]) => low));
    return {
      state: this.state,
      varies: this.varies,
      intervalOf: (key) => box[this.axes.get(key)!]!,
    };
  }

  private valueAt(point: readonly number[], index: number): unknown {
    const { key, isWhole, texts } = this.dimensions[index]!;
    const value = isWhole ? Math.round(point[index]!) : point[index]!;
    return texts ? texts[value] : key.definition.type === 'boolean' ? value === 1 : value;
  }

  private readonly varies = (expression: Expression): boolean => {
    if (!this.varying.has(expression)) {
      const axes = keysReadBy(expression).flatMap((key) => this.axes.get(key) ?? []);
      this.varying.set(
        expression,
        axes.some((axis) => !this.dimensions[axis]!.texts),
      );
    }
    return this.varying.get(expression)!;
  };
}
