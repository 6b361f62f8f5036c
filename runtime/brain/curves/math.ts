export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function clamp01(value: number): number {
  return value > 0 ? Math.min(value, 1) : 0;
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}
