/** What an NPC sees of one team, whatever it thinks of them: customers, say. */
import { distance } from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import type { Facts } from './fact.js';

/** To each of them in sight. An empty team fits all. */
function distancesTo(team: string, { awareness: { memory }, position }: Actor): number[] {
  return [...memory.things]
    .filter((body) => (team === '' || body.team === team) && memory.isActive(body, 'sight'))
    .map((body) => distance(position, memory.trace(body, 'sight')!.position));
}

export const TEAM_FACTS: Facts<'seesTeam' | 'teamSeen' | 'distanceToTeam'> = {
  seesTeam: {
    type: 'boolean',
    defaults: { team: '' },
    read: (actor, { team }) => distancesTo(team, actor).length > 0,
  },
  teamSeen: {
    type: 'number',
    defaults: { team: '' },
    read: (actor, { team }) => distancesTo(team, actor).length,
  },
  distanceToTeam: {
    type: 'number',
    defaults: { team: '' },
    read: (actor, { team }) => distancesTo(team, actor).sort((a, b) => a - b)[0],
  },
};
