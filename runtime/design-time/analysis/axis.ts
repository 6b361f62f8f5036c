import { clamp, lerp } from '../../brain/curves/math.js';
import type { KeyDefinition } from '../../brain/format/definition.js';
import { rangeOf } from '../../brain/format/values.js';
import { niceStep, rounded } from './rounding.js';

/** How a number key is written on a chart. One that runs from 0 to 1 reads as a percentage. */
export class InputAxis {
  readonly range: [number, number];
  readonly isInteger: boolean;
  readonly isPercentage: boolean;

  constructor(key: Pick<KeyDefinition, 'min' | 'max' | 'integer'>) {
    this.range = rangeOf(key);
    this.isInteger = key.integer === true;
    this.isPercentage = this.range[0] === 0 && this.range[1] === 1 && !this.isInteger;
  }

  /** Round values within a stretch. The whole range is cut in quarters. */
  ticks([low, high] = this.range): number[] {
    const isWhole = low === this.range[0] && high === this.range[1];
    if (isWhole && !this.isInteger)
      return [0, 0.25, 0.5, 0.75, 1].map((part) => lerp(low, high, part));
    const stride = this.isInteger ? Math.ceil((high - low) / 10) : niceStep((high - low) / 4);
    const first = Math.ceil(low / stride);
    return Array.from(
      { length: Math.floor(high / stride) - first + 1 },
      (_, index) => (first + index) * stride,
    );
  }

  readonly format = (value: number): string => this.formatFinely(value, 0);

  formatFinely(value: number, moreDecimals: number): string {
    const [low, high] = this.range;
    if (this.isPercentage) return `${rounded(value * 100, 1 + moreDecimals)}%`;
    return String(
      rounded(value, clamp(3 - Math.floor(Math.log10(high - low)) + moreDecimals, 0, 20)),
    );
  }

  /** An integer key switches between two whole values, so both are named. */
  formatSwitch(at: number, moreDecimals = 0): string {
    return this.isInteger
      ? `${Math.floor(at)} | ${Math.ceil(at)}`
      : this.formatFinely(at, moreDecimals);
  }

  formatStretch(from: number, to: number): string {
    return this.isInteger
      ? `${Math.ceil(from)} to ${Math.floor(to)}`
      : `${this.format(from)} to ${this.format(to)}`;
  }
}
