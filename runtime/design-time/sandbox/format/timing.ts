/** When an event happens, or a step of a script may start. */
import type { Timed } from './scene.js';

interface Clock {
  tick: number;
  time: number;
}

const SAME_TIME = 1e-6;

/** Seconds go by the clock and not by a count of ticks, as the tick rate may change in a run. */
export function hasCome({ tick, seconds = 0 }: Timed, now: Clock): boolean {
  return tick === undefined ? now.tick > 0 && now.time >= seconds - SAME_TIME : now.tick >= tick;
}

/** Whether the tick that has just begun is its first. Never, if it has no time. */
export function comesNow(timed: Timed, now: Clock & { dt: number }): boolean {
  return (
    (timed.tick ?? timed.seconds) !== undefined &&
    hasCome(timed, now) &&
    !hasCome(timed, { tick: now.tick - 1, time: now.time - now.dt })
  );
}

/** The first tick that ends at or after that time. */
export function tickAfter(seconds: number, tickRate: number): number {
  return Math.max(1, Math.ceil((seconds - SAME_TIME) * tickRate));
}

/** A time within that tick, with no more decimals than it needs. */
export function secondsAt(tick: number, tickRate: number): number {
  return [1, 10, 100, 1000, 10_000]
    .map((parts) => Math.floor((tick * parts) / tickRate + 1e-9) / parts)
    .find((seconds) => tickAfter(seconds, tickRate) === tick)!;
}

export function describeTime({ tick, seconds }: Timed): string {
  if (tick !== undefined) return `on tick ${tick}`;
  return seconds === undefined ? 'with no time' : `after ${seconds} s`;
}
