import { rounded } from '../../../runtime/design-time/analysis/rounding.js';
import type { NpcFrame } from '../../../runtime/design-time/recording/frame.js';
import type { ActionView } from '../../../runtime/design-time/recording/node-view.js';
import type { PerceptView } from '../../../runtime/design-time/recording/npc-trace.js';
import type { Sense } from '../../../runtime/senses/memory.js';
import type { Sighting } from '../../../runtime/senses/sight.js';
import type { Project } from '../../../schemas/format/project.js';
import { humanize } from '../edits/names.js';
import type { WatchedNpc } from '../session/messages.js';
import { nodeTitle, calleeOf } from './nodes.js';
import { optionLook, type OptionLook } from './options.js';

const PLAIN_ACTION_COLOR = 'var(--soft)';

const TINGES = [8, 12, 10, 6, 9, 11, 5];

const SIGHTINGS: Record<Sighting, string> = {
  seen: 'Sees the player',
  tooFar: 'The player is out of range',
  outsideCone: 'The player is outside the cone',
  blocked: 'A wall hides the player',
};

/** A game names its own NPCs. */
export function npcTitle(id: string, isInGame: boolean): string {
  return isInGame ? id : humanize(id);
}

const SENSED: Record<Sense, [active: string, past: string]> = {
  sight: ['Sees', 'Saw'],
  hearing: ['Hears', 'Heard'],
  touch: ['Touches', 'Felt'],
  sharing: ['Is told of', 'Was told of'],
};

export function describeSight({ seenRival, playerSighting }: WatchedNpc): string {
  if (seenRival) return `Sees ${humanize(seenRival.id)} (${seenRival.team})`;
  return playerSighting ? SIGHTINGS[playerSighting] : '';
}

/** Such as "Heard Player (hostile) 2 s ago". */
export function describePercepts(percepts: PerceptView[]): string[] {
  return percepts.map(({ who, sense, attitude, isActive, age, toldBy, isThrown }) => {
    const ago = age < 0.05 ? 'just now' : `${rounded(age, age < 2 ? 1 : 0)} s ago`;
    const when = isActive
      ? ''
      : toldBy === undefined
        ? ` ${ago}`
        : ` by ${humanize(toldBy)}, who sensed them ${ago}`;
    if (sense === 'hearing' && isThrown) return `Heard a thrown noise${when}`;
    return `${SENSED[sense][isActive ? 0 : 1]} ${humanize(who)} (${attitude})${when}`;
  });
}

/** An action that no option chose is grey, with a tinge that tells it from the others. */
function colorOf({ definition, option }: ActionView, project: Project): string {
  if (option) return optionLook(project, option.decision, option.id).color;
  if (definition.type !== 'action') return PLAIN_ACTION_COLOR;
  const place = Object.keys(project.actions ?? {}).indexOf(calleeOf(definition)?.name ?? '');
  return `color-mix(in srgb, ${PLAIN_ACTION_COLOR} 55%, var(--option-${TINGES.at(place % TINGES.length)}))`;
}

/** What an NPC is doing, in the colour of the option that chose it. */
export function lookOfAction(
  { isDown, action, wait }: Pick<NpcFrame, 'isDown' | 'action'> & Partial<Pick<NpcFrame, 'wait'>>,
  project: Project,
): OptionLook | undefined {
  if (isDown) return { title: 'Down', color: PLAIN_ACTION_COLOR };
  const doing = action ?? wait;
  return doing && { title: nodeTitle(doing.definition), color: colorOf(doing, project) };
}
