import type { TracedNode } from '../../../runtime/brain/state/trace.js';
import { rounded } from '../../../runtime/design-time/analysis/rounding.js';
import type { NpcFrame } from '../../../runtime/design-time/recording/frame.js';
import type { Body } from '../../../runtime/design-time/sandbox/bodies/body.js';
import type { Npc } from '../../../runtime/design-time/sandbox/npc.js';
import type { Sense } from '../../../runtime/senses/memory.js';
import type { Sighting } from '../../../runtime/senses/sight.js';
import type { Project } from '../../../schemas/format/project.js';
import { humanize } from '../edits/names.js';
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

/** Nothing where it would be seen, but there has been no look since. */
export function sightingOf({ perceiver }: Npc, body: Body): Sighting | undefined {
  if (body.isDown) return undefined;
  if (perceiver.memory.isActive(body, 'sight')) return 'seen';
  const sighting = perceiver.check(body);
  return sighting === 'seen' ? undefined : sighting;
}

export function describeSight(npc: Npc, player: Body | undefined): string {
  const { threat } = npc.awareness;
  if (threat?.isSeen && threat.body !== player)
    return `Sees ${humanize(threat.body.id)} (${threat.body.team})`;
  const sighting = player && !npc.isDown && npc.stage.tick > 0 && sightingOf(npc, player);
  return sighting ? SIGHTINGS[sighting] : '';
}

/** Such as "Heard Player (hostile) 2 s ago". */
export function describePercepts({ awareness: { memory, throwers }, stage }: Npc): string[] {
  return memory.percepts.map(({ thing, sense, attitude, isActive }) => {
    const { time, told } = memory.trace(thing, sense)!;
    const age = stage.time - time;
    const ago = age < 0.05 ? 'just now' : `${rounded(age, age < 2 ? 1 : 0)} s ago`;
    const when = isActive
      ? ''
      : told
        ? ` by ${humanize(told.by.id)}, who sensed them ${ago}`
        : ` ${ago}`;
    if (sense === 'hearing' && throwers.has(thing)) return `Heard a thrown noise${when}`;
    return `${SENSED[sense][isActive ? 0 : 1]} ${humanize(thing.id)} (${attitude})${when}`;
  });
}

function optionColorOf(node: TracedNode, project: Project): string | undefined {
  const { parent } = node;
  if (parent?.definition.type === 'utility')
    return optionLook(project, parent.definition.decision, node.definition.case).color;
  return parent && optionColorOf(parent, project);
}

/** An action that no option chose is grey, with a tinge that tells it from the others. */
function colorOf(node: TracedNode, project: Project): string {
  const place = Object.keys(project.actions ?? {}).indexOf(calleeOf(node.definition)?.name ?? '');
  return (
    optionColorOf(node, project) ??
    `color-mix(in srgb, ${PLAIN_ACTION_COLOR} 55%, var(--option-${TINGES.at(place % TINGES.length)}))`
  );
}

/** What an NPC is doing, in the colour of the option that chose it. */
export function describeDoing({ isDown, log }: Npc, project: Project): OptionLook | undefined {
  return lookOfAction({ isDown, action: log.action }, project);
}

export function lookOfAction(
  { isDown, action }: Pick<NpcFrame, 'isDown' | 'action'>,
  project: Project,
): OptionLook | undefined {
  if (isDown) return { title: 'Down', color: PLAIN_ACTION_COLOR };
  return action && { title: nodeTitle(action.definition), color: colorOf(action, project) };
}
