/** Events and claims in words. Each is a clause, without a capital or a full stop. */
import type { NodeOf } from '../../../../runtime/brain/format/definition.js';
import { NEVER } from '../../../../runtime/brain/state/state.js';
import type { EventSource } from '../../../../runtime/design-time/sandbox/event-log.js';
import type { Place } from '../../../../runtime/link/protocol.js';
import { humanize } from '../../../core/edits/names.js';
import { npcTitle } from '../../../core/wording/npcs.js';
import { describeAge, listed, say, withInitial, type Phrase } from './phrase.js';
import { describeEvent } from './senses.js';
import type { Visit } from './visits.js';

const MOST_NAMED = 6;
const SOURCES = {
  self: 'from itself',
  scene: 'from the scene',
  hand: 'from you',
  game: 'from the game',
};

/** Such as ", from Grunt 2". */
export function describeSource(from: EventSource | undefined): Phrase {
  if (!from) return [];
  if (from.kind === 'sense')
    return say`, as ${withInitial(describeEvent(from.sensed), 'toLowerCase')}`;
  return 'who' in from
    ? say`, from ${{ title: npcTitle(from.who, from.kind === 'agent') }}`
    : say`, ${SOURCES[from.kind]}`;
}

/** What an `on` node found. */
export function describeOn(
  { event, within = 0 }: NodeOf<'on'>,
  { note, children }: Visit,
): Phrase | undefined {
  if (note?.since === undefined) return undefined;
  if (note.since === NEVER) return say`${event!} has not come`;
  const came = say`${event!} came ${describeAge(note.since)}${describeSource(note.from)}`;
  if (children.length > 0) return came;
  if (note.isAnswered) return say`${came}, and has been answered`;
  return say`${came}, but counts only ${within > 0 ? `for ${within} s` : 'on the tick that it comes'}`;
}

/** Such as " of Place 2". */
export function describeRecord({ record }: Pick<Place, 'record'>, lead = ' of '): string {
  if (record === undefined) return '';
  if (record === null) return `${lead}a game object`;
  return `${lead}${typeof record === 'number' ? `record ${record}` : humanize(record)}`;
}

export function describeHolders(holders: string[], isInGame: boolean): Phrase {
  const names = holders.slice(0, MOST_NAMED).map((id) => say`${{ title: npcTitle(id, isInGame) }}`);
  const more = holders.length - names.length;
  return listed(more > 0 ? [...names, say`${more} more`] : names);
}

/** What a claim node found. */
export function describeClaim(
  { name = '', per }: NodeOf<'claim'>,
  { claim, children }: Visit,
): Phrase | undefined {
  if (!claim) return children.length > 0 ? say`it holds its ${name} place` : undefined;
  const { max, others, isTaken, isInGame } = claim;
  const [of, holders] = [describeRecord(claim), describeHolders(others, isInGame)];
  if (isTaken)
    return max === 1
      ? say`it took the only ${name} place${of}`
      : say`it took one of the ${max} ${name} places${of}`;
  if (per !== undefined && claim.record === undefined)
    return say`${per} is unset, so there is no ${name} place to take`;
  if (max === 0) return say`there are no ${name} places${of}`;
  if (others.length > max)
    return say`it allows ${max} at a time, and ${name} places${of} are held by ${holders}`;
  return max === 1
    ? say`the only ${name} place${of} is held, by ${holders}`
    : say`${max === 2 ? 'both' : `all ${max}`} ${name} places${of} are held, by ${holders}`;
}
