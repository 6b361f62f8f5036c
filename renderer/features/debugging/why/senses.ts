import { isFormula } from '../../../../runtime/brain/expressions/read.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import type { NpcTrace } from '../../../../runtime/design-time/recording/npc-trace.js';
import type {
  SightCheck,
  SenseEvent,
} from '../../../../runtime/design-time/sandbox/bodies/awareness.js';
import { FACTS } from '../../../../runtime/design-time/sandbox/facts/index.js';
import type { KeyBinding } from '../../../../runtime/design-time/sandbox/format/bindings.js';
import type { Sighting } from '../../../../runtime/senses/sight.js';
import { bindingsIn } from '../../../../runtime/design-time/sandbox/format/variant-bindings.js';
import type { Project } from '../../../../schemas/format/project.js';
import { humanize } from '../../../core/edits/names.js';
import type { NodeName } from '../../../core/wording/nodes.js';
import { describePercepts } from '../../../core/wording/npcs.js';
import { say, type Phrase } from './phrase.js';

const named = (id: string): NodeName => ({ title: humanize(id) });

function describeLoss(who: NodeName, why: Sighting | undefined): Phrase {
  if (why === 'blocked') return say`A wall broke the line of sight to ${who}`;
  if (why === 'tooFar') return say`${who} went out of range`;
  if (why === 'seen') return say`It lost track of ${who}`;
  return why === 'outsideCone' ? say`${who} left the view cone` : say`${who} went down`;
}

/** Without a full stop. */
export function describeEvent({ kind, who, by = '', why, isThrown }: SenseEvent): Phrase {
  switch (kind) {
    case 'noticed':
      return say`It noticed ${named(who)}`;
    case 'lost':
      return describeLoss(named(who), why);
    case 'heard':
      return isThrown ? say`It heard a thrown noise` : say`It heard ${named(who)}`;
    case 'hit':
      return say`${named(who)} hit it`;
    case 'told':
      return say`${named(by)} told it of ${named(who)}`;
  }
}

/** The checks in their order, as far as the one that failed. */
function describeLook(look: SightCheck, fov: number): Phrase {
  const { who, sighting, isStale, distance, range, degreesOff } = look;
  if (isStale) return say`${named(who)} is out of view, but it has not looked since.`;
  const far = `${rounded(distance, 1)} of ${range} away`;
  const off = `${Math.round(degreesOff)}° off a ±${fov / 2}° cone`;
  switch (sighting) {
    case 'seen':
      return say`Sees ${named(who)}: ${far}, ${off}, no wall between.`;
    case 'tooFar':
      return say`Cannot see ${named(who)}: ${rounded(distance, 2)} away, and its range is ${range}.`;
    case 'outsideCone':
      return say`Cannot see ${named(who)}: in range, but ${Math.round(degreesOff)}° to the side, outside its ±${fov / 2}° cone.`;
    case 'blocked':
      return say`Cannot see ${named(who)}: ${far}, ${off}, but a wall is between.`;
    case undefined:
      return say`${named(who)} is in view, but it has not looked since.`;
  }
}

/** Keys that say yes to someone who is out of sight. */
function describeLingering(
  { seesThreat, keysAtStart, heldKeys, variant }: NpcTrace,
  project: Project,
): Phrase[] {
  return Object.entries(bindingsIn(project, variant).keys ?? {}).flatMap(([key, binding]) =>
    binding.fact === 'sawHostile' &&
    !seesThreat &&
    own(keysAtStart, key) === true &&
    !heldKeys.includes(key)
      ? [
          isFormula(binding.seconds)
            ? say`${key} stays yes for a while after a sighting.`
            : say`${key} stays yes for ${binding.seconds ?? FACTS.sawHostile.defaults.seconds} s after a sighting.`,
        ]
      : [],
  );
}

export function describeSenses(npc: NpcTrace, project: Project): Phrase[] {
  return [
    ...npc.events.map((event) => say`${describeEvent(event)}.`),
    ...npc.looks.map((look) => describeLook(look, npc.fov)),
    ...describeLingering(npc, project),
    ...describePercepts(npc.percepts)
      .filter((text) => !text.startsWith('Sees'))
      .map((text) => say`${text}.`),
  ];
}

type EventKind = SenseEvent['kind'];
const SIGHT: EventKind[] = ['noticed', 'lost'];
const FIRST_NEWS: EventKind[] = ['noticed', 'told', 'heard', 'hit'];

/** The events that can change each fact. */
const CAUSES: Partial<Record<KeyBinding['fact'], EventKind[]>> = {
  seesHostile: SIGHT,
  sawHostile: ['noticed'],
  hostilesSeen: SIGHT,
  ticksSeen: SIGHT,
  knowsHostile: FIRST_NEWS,
  lastKnownPosition: FIRST_NEWS,
  heard: ['heard'],
  heardPosition: ['heard'],
  wasHit: ['hit'],
  health: ['hit'],
  healthFraction: ['hit'],
  wasTold: ['told'],
  noticedHostile: ['noticed'],
  lostHostile: ['lost'],
};

/** The event of this tick that changed one of these keys, if one did. */
export function eventBehind(
  keys: string[],
  { keysAtStart, keysAtLastStart, events, heldKeys }: NpcTrace,
  { bindings }: Project,
): SenseEvent | undefined {
  const changed = keys.filter(
    (key) => !heldKeys.includes(key) && own(keysAtStart, key) !== own(keysAtLastStart, key),
  );
  const kinds = changed.flatMap((key) => own(CAUSES, own(bindings?.keys, key)?.fact ?? '') ?? []);
  return kinds.flatMap((kind) => events.filter((event) => event.kind === kind))[0];
}
