import clsx from 'clsx';
import { Ear, Eye, EyeOff, Megaphone, Swords, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { clamp01 } from '../../../../runtime/brain/curves/math.js';
import type { Frame } from '../../../../runtime/design-time/recording/frame.js';
import { historyOf } from '../../../../runtime/design-time/recording/npc-history.js';
import type { SenseEvent } from '../../../../runtime/design-time/sandbox/bodies/awareness.js';
import type { Project } from '../../../../schemas/format/project.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { lookOfAction } from '../../../core/wording/npcs.js';
import { goToTick } from '../travel/travel.js';
import { describeTicks, plainText } from '../why/phrase.js';
import { describeEvent } from '../why/senses.js';
import type { TimeAxis } from './time-axis.js';

/** How many stretches and marks a lane has room for. Of those that fall on one spot, the first is drawn. */
const ROOM = { stretches: 600, marks: 80 };
/** Of the lane. A narrower stretch has no room for its name. */
const NAMED_SHARE = 0.025;

const EVENT_ICONS: Record<SenseEvent['kind'], LucideIcon> = {
  noticed: Eye,
  lost: EyeOff,
  heard: Ear,
  hit: Swords,
  told: Megaphone,
};
/** Where marks crowd, the rarer kinds get the room. */
const BY_WEIGHT = ['noticed', 'lost', 'told', 'heard', 'hit'];

interface LaneProps {
  frames: Frame[];
  id: string;
  axis: TimeAxis;
  project: Project;
}

export function Stretches({
  frames,
  id,
  axis,
  project,
  isGhost,
}: LaneProps & { isGhost?: boolean }): ReactElement {
  const stretches = historyOf(frames, id).stretches.filter(
    ({ from, to }) => to > axis.from && from - 1 < axis.to,
  );
  const spotOf = (place: number): number => Math.floor(axis.shareOf(place) * ROOM.stretches);
  return (
    <div className={clsx('stretches', { ghost: isGhost })}>
      {stretches.map(({ from, to, npc }, index) => {
        const look = lookOfAction(npc, project);
        const isBrief = spotOf(to) - spotOf(from - 1) < 2;
        const isCrowdedOut = spotOf(to) === spotOf((stretches[index - 1]?.from ?? -Infinity) - 1);
        if (!look || isCrowdedOut) return null;
        const [left, right] = [clamp01(axis.shareOf(from - 1)), clamp01(axis.shareOf(to))];
        return (
          <b
            key={from}
            className={clsx({ brief: isBrief })}
            title={`${isGhost ? 'Before: ' : ''}${look.title}, ${describeTicks(from, to)}`}
            style={{
              left: `${left * 100}%`,
              width: `${(right - left) * 100}%`,
              backgroundColor: look.color,
            }}
          >
            {right - left > NAMED_SHARE && look.title}
          </b>
        );
      })}
    </div>
  );
}

export function Marks({ frames, id, axis }: Omit<LaneProps, 'project'>): ReactElement {
  const editor = useEditor();
  const events = historyOf(frames, id).events.filter(({ tick }) => axis.shows(tick - 0.5));
  events.sort((a, b) => BY_WEIGHT.indexOf(a.event.kind) - BY_WEIGHT.indexOf(b.event.kind));
  const marks: typeof events = [];
  for (const each of events)
    if (marks.every(({ tick }) => Math.abs(tick - each.tick) >= axis.length / ROOM.marks))
      marks.push(each);
  return (
    <div className="marks">
      {marks.map(({ event, tick }) => {
        const Icon = EVENT_ICONS[event.kind];
        return (
          <span
            key={tick}
            className={event.kind}
            title={`Tick ${tick}: ${plainText(describeEvent(event))}`}
            style={{ left: axis.leftOf(tick) }}
            onPointerDown={(down) => {
              down.stopPropagation();
              goToTick(editor, tick);
            }}
          >
            <Icon size={11} />
          </span>
        );
      })}
    </div>
  );
}
