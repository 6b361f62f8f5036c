/** A new number key runs from 0 to 1, which is too little for a distance or a count. */
import type { KeyDefinition } from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import { warning, type Finding } from '../../runtime/design-time/analysis/lint/warning.js';
import type { FactName } from '../../runtime/design-time/sandbox/format/bindings.js';
import { FACT_WORDING } from '../format/facts.js';
import type { Project } from '../format/project.js';

/** `startsThere` where 0 would say that the NPC is dead, or has a threat on top of it. */
const USUAL: Partial<Record<FactName, { max: number; startsThere?: true }>> = {
  health: { max: 100, startsThere: true },
  distance: { max: 20, startsThere: true },
  distanceToTeam: { max: 20, startsThere: true },
  distanceToPlace: { max: 20, startsThere: true },
  hostilesSeen: { max: 5 },
  teamSeen: { max: 5 },
  ticksSeen: { max: 60 },
};

/** The key with room for what it follows. Nothing if its range is not a new key's, or will do. */
export function widenedFor(key: KeyDefinition, fact: FactName): KeyDefinition | undefined {
  const usual = own(USUAL, fact);
  if (!usual || key.type !== 'number' || key.min !== 0 || key.max !== 1) return undefined;
  return {
    ...key,
    ...(usual.startsThere && { default: key.default ?? usual.max }),
    max: usual.max,
  };
}

/** The keys whose range some curve is laid over, so that another range gives other scores. */
export function keysThatScaleCurves({ decisions = {} }: Project): Set<string> {
  return new Set(
    Object.values(decisions)
      .flatMap(({ options = [] }) => options)
      .flatMap(({ considerations = [] }) => considerations)
      .flatMap(({ input, range }) => (input === undefined || range ? [] : input.trim())),
  );
}

export function outgrownRanges(project: Project): Finding[] {
  const scaling = keysThatScaleCurves(project);
  return Object.entries(project.bindings?.keys ?? {}).flatMap(([name, { fact }]) => {
    const key = scaling.has(name) && own(project.blackboard, name);
    const value = key && widenedFor(key, fact);
    if (!value) return [];
    return warning(
      `"${name}" follows ${FACT_WORDING[fact].title}, but its Highest is 1, so its curves cannot tell 1 from ${value.max}.`,
      ['bindings', 'keys', name],
      { title: `Raise it to ${value.max}`, path: ['blackboard', name], value },
    );
  });
}
