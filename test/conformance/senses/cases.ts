import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXPECTATIONS } from './player.js';

export function casesIn(folder) {
  return readdirSync(folder).flatMap((file) =>
    JSON.parse(readFileSync(join(folder, file), 'utf8')),
  );
}

export const WORKED = casesIn(join(import.meta.dirname, 'worked'));
export const GENERATED = casesIn(join(import.meta.dirname, 'generated'));
/** SENSE_CASES names a folder of more. */
export const CASES = [
  ...WORKED,
  ...GENERATED,
  ...(process.env.SENSE_CASES ? casesIn(process.env.SENSE_CASES) : []),
];

/** Puts the expected number in place of each that is close enough, so a diff shows only faults. */
function snapped(actual, expected, within) {
  if (typeof actual === 'number' && Math.abs(actual - expected) <= within) return expected;
  if (typeof actual !== 'object' || actual === null) return actual;
  const parts = Object.entries(actual).map(([at, part]) => [
    at,
    snapped(part, expected?.[at], within),
  ]);
  return Array.isArray(actual) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}

/** What a player found and what the case expects, in one shape. */
export function compared(found, each, { within = 1e-9, names = EXPECTATIONS } = {}) {
  if (each.probe)
    return [found, each.isRefused ? 'refused' : each.readings.map(({ footing }) => footing)];
  const pick = (source, step) =>
    Object.fromEntries(names.filter((name) => name in step).map((name) => [name, source?.[name]]));
  const expected = each.steps.map((step) => pick(step, step));
  const actual = each.steps.map((step, index) => pick(found[index], step));
  return [snapped(actual, expected, within), expected];
}
