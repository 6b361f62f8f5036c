import clsx from 'clsx';
import type { ReactElement } from 'react';
import { clamp01 } from '../../../../runtime/brain/curves/math.js';
import type { Frame } from '../../../../runtime/design-time/recording/frame.js';
import { historyOf } from '../../../../runtime/design-time/recording/npc-history.js';
import type { Project } from '../../../../schemas/format/project.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { lookOfAction } from '../../../core/wording/npcs.js';
import { goToTick } from '../travel/travel.js';
import { describeTicks } from '../why/phrase.js';
import { MARK_ICONS, marksOf } from './marks.js';
import type { TimeAxis } from './time-axis.js';

/** How many stretches and marks a lane has room for. Of those that fall on one spot, the first is drawn. */
const ROOM = { stretches: 600, marks: 80 };
/** Of the lane. A narrower stretch has no room for its name. */
const NAMED_SHARE = 0.025;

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
  return (
    <div className="marks">
      {marksOf(events, axis.length / ROOM.marks).map(({ kind, tick, title, hasMore }) => {
        const Icon = MARK_ICONS[kind];
        return (
          <span
            key={tick}
            className={clsx(kind, { more: hasMore })}
            title={title}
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
