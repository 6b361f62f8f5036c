import type { KeyboardEvent, PointerEvent, ReactElement, ReactNode } from 'react';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import type { RunView } from '../../../core/run/run-view.js';
import { goToTick } from '../travel/travel.js';
import { zoomTime, type TimeAxis } from './time-axis.js';
import './timeline.css';

const ZOOM_PER_WHEEL_PIXEL = 1.003;

interface ScrubberProps {
  label: string;
  run: RunView;
  axis: TimeAxis;
  children: ReactNode;
}

/** Holds things that are drawn against time, and shows the tick that is pointed at. */
export function Scrubber({ label, run, axis, children }: ScrubberProps): ReactElement {
  const editor = useEditor();
  const tick = useLive((live) => live.tick);
  const { firstTick, lastTick, dt } = run;
  function scrub({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const wanted = clamp(axis.tickAt((clientX - left) / width), firstTick, lastTick);
    if (wanted !== tick || editor.playback.state.isPlaying) goToTick(editor, wanted);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    const stride = event.shiftKey ? Math.round(1 / dt) : 1;
    const by = own({ ArrowLeft: -stride, ArrowRight: stride }, event.key);
    const to = own({ Home: firstTick, End: Infinity }, event.key);
    if (by === undefined && to === undefined) return;
    event.preventDefault();
    if (to === undefined) void editor.playback.move('seekBy', by!);
    else goToTick(editor, to);
  }
  return (
    <div
      className="scrubber"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={firstTick}
      aria-valuemax={lastTick}
      aria-valuenow={tick}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        // A menu's events come through here too.
        if (event.button === 1 || !event.currentTarget.contains(event.target as Node)) return;
        if (event.button === 0) event.currentTarget.setPointerCapture(event.pointerId);
        scrub(event);
      }}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && scrub(event)
      }
      onWheel={(event) =>
        (event.ctrlKey || event.metaKey) &&
        zoomTime(editor, run, axis, ZOOM_PER_WHEEL_PIXEL ** -event.deltaY)
      }
    >
      {children}
      {axis.shows(tick) && <i className="playhead" style={{ left: axis.leftOf(tick) }} />}
    </div>
  );
}
