import type { TracedNode } from '../../runtime/brain/trace.js';
import type { Npc } from '../../runtime/sandbox/npc.js';
import type { Sighting } from '../../runtime/senses/sight.js';
import type { Project } from '../../schemas/format/project.js';
import { optionLook, type OptionLook } from '../scores/option-look.js';
import { nodeTitle } from '../tree/node-wording.js';

const PLAIN_ACTION_COLOR = 'var(--soft)';

const SIGHTINGS: Record<Sighting, string> = {
  seen: 'Sees the player',
  tooFar: 'The player is out of range',
  outsideCone: 'The player is outside the cone',
  blocked: 'A wall hides the player',
};

export function describeSight({ perception }: Npc): string {
  return perception.sighting ? SIGHTINGS[perception.sighting] : '';
}

function colorOf(node: TracedNode | undefined, project: Project): string {
  const parent = node?.parent?.definition;
  if (!node || !parent) return PLAIN_ACTION_COLOR;
  return parent.type === 'utility'
    ? optionLook(project, parent.decision, node.definition.case).color
    : colorOf(node.parent, project);
}

/** What an NPC is doing, in the colour of the option that chose it. */
export function describeDoing({ isDown, log }: Npc, project: Project): OptionLook | undefined {
  if (isDown) return { title: 'Down', color: PLAIN_ACTION_COLOR };
  return (
    log.action && { title: nodeTitle(log.action.definition), color: colorOf(log.action, project) }
  );
}
