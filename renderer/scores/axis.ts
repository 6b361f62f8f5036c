import type { KeyDefinition } from '../../runtime/brain/definition.js';
import { lerp } from '../../runtime/brain/math.js';
import { rangeOf } from '../../runtime/brain/values.js';
import { rounded } from '../ui/numbers.js';

/** How a number key is written on a chart. One that runs from 0 to 1 reads as a percentage. */
export class InputAxis {
  readonly range: [number, number];
  private readonly isInteger: boolean;

  constructor(key: Pick<KeyDefinition, 'min' | 'max' | 'integer'>) {
    this.range = rangeOf(key);
    this.isInteger = key.integer === true;
  }

  get ticks(): number[] {
    const [low, high] = this.range;
    if (!this.isInteger) return [0, 0.25, 0.5, 0.75, 1].map((part) => lerp(low, high, part));
    const stride = Math.ceil((high - low) / 10);
    return Array.from(
      { length: (high - Math.ceil(low)) / stride + 1 },
      (_, index) => Math.ceil(low) + index * stride,
    );
  }

  readonly format = (value: number): string => {
    const [low, high] = this.range;
    if (low === 0 && high === 1 && !this.isInteger) return `${rounded(value * 100, 1)}%`;
    return String(
      rounded(value, Math.min(Math.max(3 - Math.floor(Math.log10(high - low)), 0), 20)),
    );
  };

  /** An integer key switches between two whole values, so both are named. */
  formatSwitch(at: number): string {
    return this.isInteger ? `${Math.floor(at)} | ${Math.ceil(at)}` : this.format(at);
  }

  formatStretch(from: number, to: number): string {
    return this.isInteger
      ? `${Math.ceil(from)} to ${Math.floor(to)}`
      : `${this.format(from)} to ${this.format(to)}`;
  }
}
