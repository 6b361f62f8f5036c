import { clamp, clamp01 } from '../../../../runtime/brain/curves/math.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditorStore } from '../../../core/editor/hooks.js';
import { editorStore } from '../../../core/editor/state.js';
import type { RunView } from '../../../core/run/run-view.js';

const SHORTEST_SECONDS = 5;
const CLOSEST_TICKS = 10;

/** A stretch of ticks on a line. Tick n takes the room from n − 1 to n. */
export class TimeAxis {
  constructor(
    readonly from: number,
    readonly to: number,
  ) {}

  /** It doubles as the run grows, so that the lanes seldom move. */
  static whole({ firstTick, lastTick, dt }: RunView): TimeAxis {
    const least = Math.ceil(SHORTEST_SECONDS / dt);
    const doublings = Math.max(Math.ceil(Math.log2((lastTick - firstTick) / least)), 0);
    return new TimeAxis(firstTick, firstTick + least * 2 ** doublings);
  }

  get length(): number {
    return this.to - this.from;
  }

  shareOf(place: number): number {
    return (place - this.from) / this.length;
  }

  /** Of a tick's middle, for CSS. */
  leftOf(tick: number): string {
    return `${this.shareOf(Math.max(tick - 0.5, this.from)) * 100}%`;
  }

  tickAt(share: number): number {
    return Math.ceil(this.from + clamp01(share) * this.length);
  }

  shows(tick: number): boolean {
    return tick >= this.from && tick <= this.to;
  }

  /** A part of it, as near to the one asked for as fits. */
  part(from: number, length: number): TimeAxis {
    const fitting = clamp(length, Math.min(CLOSEST_TICKS, this.length), this.length);
    const start = clamp(from, this.from, this.to - fitting);
    return new TimeAxis(start, start + fitting);
  }
}

const zoomStore = editorStore<{ runId?: number; zoom?: TimeAxis }>(() => ({}));

/** When zoomed in, scrolls by whole pages to keep the shown tick in view. */
export function useTimeAxis(run: RunView): TimeAxis {
  const zoom = useEditorStore(zoomStore, (state) =>
    state.runId === run.id ? state.zoom : undefined,
  );
  const whole = TimeAxis.whole(run);
  if (!zoom) return whole;
  const pages = zoom.shows(run.tick) ? 0 : Math.floor(zoom.shareOf(run.tick));
  return whole.part(zoom.from + pages * zoom.length, zoom.length);
}

/** About the shown tick. */
export function zoomTime(editor: Editor, run: RunView, shown: TimeAxis, factor: number): void {
  const [whole, length] = [TimeAxis.whole(run), Math.max(shown.length / factor, CLOSEST_TICKS)];
  const from = run.tick - shown.shareOf(run.tick) * length;
  zoomStore(editor).setState({
    runId: run.id,
    zoom: length < whole.length ? whole.part(from, length) : undefined,
  });
}
