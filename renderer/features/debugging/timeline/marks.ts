/** The marks on an NPC's lane. */
import {
  Bell,
  Ear,
  Eye,
  EyeOff,
  Megaphone,
  Swords,
  Ticket,
  TicketMinus,
  type LucideIcon,
} from 'lucide-react';
import type {
  Happening,
  NpcHistory,
} from '../../../../runtime/design-time/recording/npc-history.js';
import { plainText } from '../why/phrase.js';
import { describeEvent } from '../why/senses.js';
import { describeRecord, describeSource } from '../why/teamwork.js';

/** Where marks crowd, those earlier here get the room. */
export const MARK_ICONS: Record<Happening['kind'], LucideIcon> = {
  noticed: Eye,
  lost: EyeOff,
  told: Megaphone,
  arrived: Bell,
  took: Ticket,
  heard: Ear,
  hit: Swords,
  gaveBack: TicketMinus,
};
const BY_WEIGHT = Object.keys(MARK_ICONS);
const MOST_LINES = 16;

export interface Mark {
  tick: number;
  kind: Happening['kind'];
  /** A line for each thing that it stands for. */
  title: string;
  /** It stands for other ticks too. */
  hasMore: boolean;
}

function describe(happening: Happening): string {
  switch (happening.kind) {
    case 'arrived':
      return `${happening.event} came${plainText(describeSource(happening.from))}`;
    case 'took':
    case 'gaveBack':
      return `It ${happening.kind === 'took' ? 'took' : 'gave back'} its ${happening.name} place${describeRecord(happening)}`;
    default:
      return plainText(describeEvent(happening));
  }
}

/** An event that follows a sense shows as what was sensed. */
function weightOf({ event }: NpcHistory['events'][number]): number {
  const isSensed = event.kind === 'arrived' && event.from?.kind === 'sense';
  return isSensed ? BY_WEIGHT.length : BY_WEIGHT.indexOf(event.kind);
}

/** By tick, and within one in the order given. */
function titleOf(events: NpcHistory['events']): string {
  const lines = events
    .toSorted((a, b) => a.tick - b.tick)
    .slice(0, MOST_LINES)
    .map(({ tick, event }, index, all) =>
      all[index - 1]?.tick === tick ? describe(event) : `Tick ${tick}: ${describe(event)}`,
    );
  const left = events.length - lines.length;
  return [...lines, ...(left > 0 ? [`And ${left} more`] : [])].join('\n');
}

/** At least `gap` ticks apart. What has no room for a mark of its own joins the one in its way. */
export function marksOf(events: NpcHistory['events'], gap: number): Mark[] {
  const groups: NpcHistory['events'][] = [];
  for (const each of events.toSorted((a, b) => weightOf(a) - weightOf(b))) {
    const near =
      groups.find(([first]) => first!.tick === each.tick) ??
      groups.find(([first]) => Math.abs(first!.tick - each.tick) < gap);
    if (near) near.push(each);
    else groups.push([each]);
  }
  return groups.map((group) => {
    const { tick, event } = group[0]!;
    const hasMore = group.some((other) => other.tick !== tick);
    return { tick, kind: event.kind, title: titleOf(group), hasMore };
  });
}
