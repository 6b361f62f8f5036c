import type { PointerEvent as ReactPointerEvent } from 'react';
import type { Point } from '../../../../schemas/format/editor.js';
import type { Editor } from '../../../core/editor/editor.js';
import { startDrag } from '../../../ui/drag.js';
import { shortened } from '../../../ui/wrap-text.js';
import { tuningStore } from '../situation/situation.js';
import type { Tuning } from '../situation/WithTuning.js';
import type { ChartModel } from './chart-model.js';
import { chartStore, type Span } from './chart-settings.js';

export const CHARACTER_WIDTH = 6.4;
export const NAMES_WIDTH = 104;

/** Between the chart's values and its pixels. */
export class Plot {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  private readonly drawn = new WeakMap<Point[], string>();

  constructor(
    area: Point & { width: number; height: number },
    readonly inputs: Span,
    readonly scores: Span,
  ) {
    [this.left, this.right, this.top, this.bottom] = [
      area.x,
      area.x + area.width,
      area.y,
      area.y + area.height,
    ];
  }

  get inputPerPixel(): number {
    return (this.inputs[1] - this.inputs[0]) / (this.right - this.left);
  }

  get scorePerPixel(): number {
    return (this.scores[1] - this.scores[0]) / (this.bottom - this.top);
  }

  x(input: number): number {
    return this.left + (input - this.inputs[0]) / this.inputPerPixel;
  }

  y(score: number): number {
    return Math.max(this.bottom - (score - this.scores[0]) / this.scorePerPixel, this.top - 4);
  }

  line(points: Point[]): string {
    const tenths = (pixels: number): number => Math.round(pixels * 10) / 10;
    const at = ({ x, y }: Point): string =>
      `${tenths(this.x(x))},${tenths(Math.min(this.y(y), this.bottom))}`;
    if (!this.drawn.has(points)) this.drawn.set(points, points.map(at).join(' '));
    return this.drawn.get(points)!;
  }

  /** The score axis and the situation hold still until the drag ends, or the lines would slide under the pointer. */
  drag(
    editor: Editor,
    down: ReactPointerEvent,
    onMove: (event: PointerEvent) => void,
    { onCancel, onEnd }: Parameters<typeof startDrag>[3] = {},
  ): void {
    if (down.button === 0) {
      chartStore(editor).setState({ heldScores: this.scores });
      tuningStore(editor).setState({ frozen: editor.playback.live.getState() });
    }
    startDrag(editor.document, down, onMove, {
      onCancel,
      onEnd() {
        chartStore(editor).setState({ heldScores: undefined });
        tuningStore(editor).setState({ frozen: undefined });
        onEnd?.();
      },
    });
  }
}

export interface MarkProps {
  tuning: Tuning;
  model: ChartModel;
  plot: Plot;
}

export function fitted(text: string, pixels: number): string {
  return shortened(text, Math.floor(pixels / CHARACTER_WIDTH));
}
