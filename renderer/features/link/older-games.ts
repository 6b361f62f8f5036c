/** A brain as a game that reads an older version of the format takes it. */
import { mapValues, omit } from 'remeda';
import type { BrainDefinition } from '../../../runtime/brain/format/definition.js';
import { nodesUnder, rootsOf } from '../../../runtime/brain/format/walk.js';
import { humanize } from '../../core/edits/names.js';

/**
 * Version 1 has one rule for a failing option, and no field for it. Of any other addition that the
 * brain uses, the game says that it does not know it.
 */
export function brainAsOf(version: number, brain: BrainDefinition): object {
  if (version >= brain.version) return brain;
  const { decisions } = brain;
  return {
    ...brain,
    version,
    decisions: decisions && mapValues(decisions, (each) => omit(each, ['onFailure', 'retryAfter'])),
  };
}

/** What such a game does otherwise than the brain says. */
export function describeShortfall(version: number, brain: BrainDefinition): string | undefined {
  if (version >= brain.version) return undefined;
  const used = new Set(nodesUnder(rootsOf(brain)).map(({ decision }) => decision));
  const names = Object.entries(brain.decisions ?? {}).flatMap(([name, { onFailure }]) =>
    onFailure !== 'fail' && used.has(name) ? humanize(name) : [],
  );
  return names.length > 0
    ? `Its runtime is older, so a failing option of ${names.join(' or ')} fails the node there, and the next best does not run.`
    : undefined;
}
