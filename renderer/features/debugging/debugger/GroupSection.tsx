import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { Place } from '../../../../runtime/link/protocol.js';
import { useDerived, useProject } from '../../../core/editor/hooks.js';
import { useLive, useRunFlags, useThrottledRun } from '../../../core/editor/run-hooks.js';
import { Section } from '../../../core/forms/Layout.js';
import { plainText } from '../why/phrase.js';
import { describeHolders, describeRecord } from '../why/teamwork.js';
import { KeyRow } from './Blackboard.js';

function ClaimRow({ name, who }: { name: string; who: string }): ReactElement {
  const isInGame = useRunFlags((flags) => flags.isInGame);
  const describe = (place: Place): string => {
    const holders = plainText(
      describeHolders([...(place.isOwn ? [who] : []), ...place.others], isInGame),
    );
    return place.record === undefined ? holders : `${describeRecord(place, '')}: ${holders}`;
  };
  const text = useLive(({ npc }) =>
    npc?.places
      .filter((place) => place.name === name)
      .map(describe)
      .join('\n'),
  );
  return (
    <div className="row claim-row" role="group" aria-label={`${name} places`}>
      <span>{name} places</span>
      <span className={text ? undefined : 'muted'}>{text || 'nobody'}</span>
    </div>
  );
}

/** The shared keys of the watched NPC's group, and who holds its places. */
export function GroupSection({ who }: { who: string }): ReactNode {
  const { blackboard = {} } = useProject();
  const { nodes } = useDerived();
  const team = useThrottledRun(({ run }) =>
    run?.flags.isInGame ? undefined : run?.npcs.find(({ id }) => id === who)?.team,
  );
  const shared = Object.keys(blackboard).filter((name) => blackboard[name]!.shared);
  const inTrees = useMemo(
    () => [...nodes.values()].flatMap(({ node }) => (node.type === 'claim' && node.name) || []),
    [nodes],
  );
  // A game's group may have agents of other brains, with claims of their own.
  const held = useLive(({ npc }) => JSON.stringify(npc?.places.map(({ name }) => name) ?? []));
  const claims = [...new Set([...inTrees, ...(JSON.parse(held) as string[])])];
  if (shared.length + claims.length === 0) return null;
  return (
    <Section title={team === undefined ? 'Team' : `Team · ${team}`}>
      {shared.map((name) => (
        <KeyRow key={name} name={name} who={who} />
      ))}
      {claims.map((name) => (
        <ClaimRow key={name} name={name} who={who} />
      ))}
    </Section>
  );
}
