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

export interface Mark {
  tick: number;
  kind: Happening['kind'];
  /** A line for all that happened on its tick. */
  title: string;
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

/** At least `gap` ticks apart. */
export function marksOf(events: NpcHistory['events'], gap: number): Mark[] {
  const marks: Mark[] = [];
  for (const { event, tick } of events.toSorted((a, b) => weightOf(a) - weightOf(b))) {
    const near = marks.find((mark) => mark.tick === tick || Math.abs(mark.tick - tick) < gap);
    if (!near) marks.push({ tick, kind: event.kind, title: `Tick ${tick}: ${describe(event)}` });
    else if (near.tick === tick) near.title += `\n${describe(event)}`;
  }
  return marks;
}
