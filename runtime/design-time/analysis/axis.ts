import { scaleLinear } from 'd3-scale';
import { range } from 'remeda';
import { clamp, lerp } from '../../brain/curves/math.js';
import type { KeyDefinition } from '../../brain/format/definition.js';
import { rangeOf } from '../../brain/format/values.js';
import { rounded } from './rounding.js';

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

  /** Round values within a stretch. The whole range is cut in quarters, or in whole steps. */
  ticks([low, high] = this.range): number[] {
    if (low !== this.range[0] || high !== this.range[1]) {
      const round = scaleLinear().domain([low, high]).ticks(6);
      return this.isInteger ? round.filter(Number.isInteger) : round;
    }
    if (!this.isInteger) return [0, 0.25, 0.5, 0.75, 1].map((part) => lerp(low, high, part));
    const stride = Math.ceil((high - low) / 10);
    return range(Math.ceil(low / stride), Math.floor(high / stride) + 1).map((n) => n * stride);
  }

  readonly format = (value: number): string => this.formatFinely(value, 0);

  formatFinely(value: number, moreDecimals: number): string {
    if (this.isPercentage) return `${rounded(value * 100, 1 + moreDecimals)}%`;
    return String(rounded(value, clamp(this.decimals + moreDecimals, 0, 20)));
  }

  private get decimals(): number {
    return 3 - Math.floor(Math.log10(this.range[1] - this.range[0]));
  }

  /** What the last digit of a label stands for. */
  get lastDigit(): number {
    return 10 ** -clamp(this.decimals, 0, 20);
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
