import { angleOf, atAngle, between, turnBetween, type Vector2 } from './vector.js';

/** The share of a gap to close in `dt` seconds. The path is the same at any frame rate. */
export function followShare(sharpness: number, dt: number): number {
  return 1 - Math.exp(-sharpness * dt);
}

export function quadraticBezier(from: Vector2, control: Vector2, to: Vector2, t: number): Vector2 {
  return between(between(from, control, t), between(control, to, t), t);
}

/** Turns the short way round, by at most some radians. */
export function turnTowards(facing: Vector2, wanted: Vector2, most: number): Vector2 {
  if (most >= Math.PI) return wanted;
  const turn = turnBetween(facing, wanted);
  return Math.abs(turn) <= most ? wanted : atAngle(angleOf(facing) + Math.sign(turn) * most);
}
