import { GameGroup } from '../../brain/group.js';
import { identityOf } from '../../brain/format/records.js';
import { distance } from '../../senses/vector.js';
import { ClaimLog } from './claim-log.js';
import type { Fact } from './facts/fact.js';
import { FACTS, readFact } from './facts/index.js';
import type { KeyBinding } from './format/bindings.js';
import { settingsOf } from './format/settings.js';
import type { Npc } from './npc.js';

/** Those who see a hostile, the nearest first, then those with the latest news, then the rest. */
function byNews(a: Npc, b: Npc): number {
  const [ours, theirs] = [a.awareness.threat, b.awareness.threat];
  if (!ours || !theirs) return Number(!ours) - Number(!theirs);
  return (
    Number(theirs.isSeen) - Number(ours.isSeen) ||
    theirs.time - ours.time ||
    distance(a.position, ours.position) - distance(b.position, theirs.position)
  );
}

/** The NPCs of one team, whose agents are one group. */
export class Team {
  readonly group = new GameGroup();
  readonly claimLog = (this.group.claims.watcher = new ClaimLog());
  /** In the scene's order. */
  members: Npc[] = [];
  /** The shared keys that the designer holds against their facts. */
  readonly heldKeys = new Set<string>();
  /** The shared keys that the sandbox or the designer has written. */
  readonly writtenKeys = new Set<string>();

  /** Its first member who is not down. */
  get leader(): Npc | undefined {
    return this.members.find(({ isDown }) => !isDown);
  }

  /** What its members know together: yes if any says yes, every record of a list, or else the best informed one's value. */
  readFact(binding: KeyBinding): unknown {
    const { type, defaults, readShared } = FACTS[binding.fact] as Fact<object>;
    const members = this.members.filter(({ isDown }) => !isDown).sort(byNews);
    if (readShared)
      return readShared(members, settingsOf(binding, defaults, members[0] ?? this.members[0]!));
    const values = members
      .map((npc) => readFact(binding, npc))
      .filter((value) => value !== undefined);
    if (type === 'boolean' && values.includes(true)) return true;
    if (type !== 'list') return values[0];
    const seen = new Set<unknown>();
    return values
      .flat()
      .filter((record) => !seen.has(identityOf(record)) && seen.add(identityOf(record)));
  }
}
