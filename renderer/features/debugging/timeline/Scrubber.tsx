import type { KeyboardEvent, PointerEvent, ReactElement, ReactNode } from 'react';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Recorder } from '../../../../runtime/design-time/recording/recorder.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import { goToTick } from '../travel/travel.js';
import { zoomTime, type TimeAxis } from './time-axis.js';
import './timeline.css';

const ZOOM_PER_WHEEL_PIXEL = 1.003;

interface ScrubberProps {
  label: string;
  recorder: Recorder;
  axis: TimeAxis;
  children: ReactNode;
}

/** Holds things that are drawn against time, and shows the tick that is pointed at. */
export function Scrubber({ label, recorder, axis, children }: ScrubberProps): ReactElement {
  const editor = useEditor();
  const tick = useLive((live) => live.tick);
  const { firstTick, lastTick, world } = recorder;
  function scrub({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const wanted = clamp(axis.tickAt((clientX - left) / width), firstTick, lastTick);
    if (wanted !== tick || editor.playback.state.isPlaying) goToTick(editor, wanted);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const stride = event.shiftKey ? Math.round(1 / world.stage.dt) : 1;
    const wanted = own(
      { ArrowLeft: tick - stride, ArrowRight: tick + stride, Home: firstTick, End: lastTick },
      event.key,
    );
    if (wanted === undefined) return;
    event.preventDefault();
    goToTick(editor, wanted);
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
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        scrub(event);
      }}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && scrub(event)
      }
      onWheel={(event) =>
        (event.ctrlKey || event.metaKey) &&
        zoomTime(editor, recorder, axis, ZOOM_PER_WHEEL_PIXEL ** -event.deltaY)
      }
    >
      {children}
      {axis.shows(tick) && <i className="playhead" style={{ left: axis.leftOf(tick) }} />}
    </div>
  );
}
