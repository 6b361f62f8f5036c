/** At most this many decimals, without trailing zeros. */
export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals)) + 0;
}

export function significant(value: number, digits: number): number {
  return Number(value.toPrecision(digits)) + 0;
}

/** The least number of this many digits that is above a positive value. */
export function justAbove(value: number, digits: number): number {
  const unit = 10 ** (Math.floor(Math.log10(value)) - digits + 1);
  return significant((Math.floor(value / unit + 1e-9) + 1) * unit, digits);
}

/** The largest of 1, 2 and 5 times a power of ten that is at most this. */
export function niceStep(most: number): number {
  const unit = 10 ** Math.floor(Math.log10(most));
  return unit * ([5, 2].find((factor) => factor * unit <= most * (1 + 1e-9)) ?? 1);
}

/** The shortest decimal near a value, so that a switch at a quarter reads 0.25. */
export function tidy(value: number, tolerance: number): number {
  if (Math.abs(value) <= tolerance) return 0;
  for (let digits = 1; digits < 17; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.abs(rounded - value) <= tolerance) return rounded;
  }
  return value;
}
