/** The check that plays a scene over many seeds. */
import { firstBy } from 'remeda';
import { own } from '../../brain/format/own.js';
import { unknownName } from '../../brain/format/suggest.js';
import {
  checkMeasure,
  describeEstimate,
  estimate,
  readingOf,
  showReading,
} from '../batch/estimate.js';
import { playToOutcome } from '../batch/measure.js';
import { requestsOf } from '../batch/pool.js';
import { SCENE_DEFAULTS } from '../sandbox/format/scene.js';
import {
  needed,
  OUTCOME_DEFAULTS,
  type CheckedProject,
  type CheckOf,
  type CheckOutcome,
} from './definition.js';

/** The seeds are fixed, so it passes or fails alike each time. */
export function checkOutcome(project: CheckedProject, check: CheckOf<'outcome'>): CheckOutcome {
  const { measure, team, from, to, runs, firstSeed, ticks, variant } = {
    ...OUTCOME_DEFAULTS,
    ...check,
  };
  const name = needed(check.scene, 'a scene');
  const scene = own(project.scenes, name);
  if (!scene) throw new Error(unknownName('scene', name, Object.keys(project.scenes ?? {})));
  checkMeasure({ measure, team }, scene);
  const limit = ticks / (scene.tickRate ?? SCENE_DEFAULTS.tickRate);
  const show = (value: number): string => showReading(measure, value, limit);
  const [least, most] = [from ?? 0, to ?? Infinity];
  if (measure === 'wins' && Math.max(least, to ?? 0) > 1)
    throw new Error('A share of wins is at most 100%.');
  if (least === 0 && most >= (measure === 'wins' ? 1 : Infinity))
    throw new Error('Any outcome would pass. Give it At least or At most.');
  if (least > most) throw new Error(`At least (${show(least)}) is above At most (${show(most)}).`);
  if (measure === 'seconds' && Math.max(least, to ?? 0) > limit + 1e-9)
    throw new Error(`Its runs end after ${show(limit)}, before its bounds do. Give it more ticks.`);

  const outcomes = requestsOf({
    scene: name,
    ticks,
    seeds: [firstSeed, firstSeed + runs - 1],
    variants: [variant ?? null],
  }).map((request) => playToOutcome(project, request));
  const found = estimate({ measure, team }, outcomes);
  const [isLow, isHigh] = [found.value < least - 1e-9, found.value > most + 1e-9];
  // A run that shows what is wrong, or else a typical one.
  const sought = measure === 'wins' && (isLow || isHigh) ? Number(isHigh) : found.value;
  const [index, shown] = firstBy([...outcomes.entries()], ([, outcome]) =>
    Math.abs(readingOf({ measure, team }, outcome) - sought || 0),
  )!;
  const claim = describeEstimate({ measure, team }, found, limit).replace(/^t/, 'T');
  const wanted = isLow ? `at least ${show(least)}` : `at most ${show(most)}`;
  return {
    ok: !isLow && !isHigh,
    seed: firstSeed + index,
    tick: Math.round((shown.seconds / limit) * ticks),
    message: isLow || isHigh ? `${claim}. It should be ${wanted}.` : `${claim}.`,
  };
}
