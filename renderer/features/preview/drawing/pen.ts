import { cornersOf, type Shape } from '../../../../runtime/senses/shapes.js';
import { subtract, type Vector2 } from '../../../../runtime/senses/vector.js';
import { resolveColors } from '../../../ui/colors.js';
import type { Camera } from './camera.js';
import type { LabelLayout } from './label-layout.js';

export interface DrawStyle {
  fill?: string | CanvasGradient;
  stroke?: string;
  width?: number;
  dash?: number[];
}

/** Text on a pill, over thin bars that are each filled by a share. */
export interface Label {
  id: string;
  at: Vector2;
  /** In pixels, from there to its edge. */
  gap: number;
  /** The side that it would rather be on, with y up. */
  way: Vector2;
  pill?: { text: string; color: string; background: string };
  meters?: { share: number; color: string }[];
  /** Small, and left out if there is no room close to its point. */
  isMinor?: boolean;
}

const FONT = '600 11px "Inter Variable", sans-serif';
const TAG_HEIGHT = 17;
const PILLS = {
  major: { font: FONT, height: TAG_HEIGHT, padding: 12, leeway: Infinity },
  minor: { font: '500 10px "Inter Variable", sans-serif', height: 13, padding: 6, leeway: 14 },
};
/** A shape that is smaller is drawn as a square. */
const SPECK_PIXELS = 5;
const METER = { width: 26, height: 4, pitch: 5 };

/** Draws in a scene's units, with line widths and text in pixels. */
export class Pen {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
    private readonly layout: LabelLayout,
  ) {}

  withOpacity(opacity: number, draw: () => void): void {
    this.context.globalAlpha = opacity;
    draw();
    this.context.globalAlpha = 1;
  }

  line(points: Vector2[], ink: DrawStyle, isClosed = false): void {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...this.camera.toScreen(point));
    if (isClosed) this.context.closePath();
    this.paint(ink);
  }

  circle(centre: Vector2, radius: number, ink: DrawStyle): void {
    this.context.beginPath();
    this.context.arc(...this.camera.toScreen(centre), radius * this.camera.zoom, 0, 2 * Math.PI);
    this.paint(ink);
  }

  /** Many in one style. Those out of view are left out, and so is any work that would not show. */
  shapes(shapes: readonly Shape[], ink: Required<DrawStyle> & { fill: string }): void {
    const { context, camera } = this;
    const { size, zoom } = camera;
    const [originX, originY] = camera.toScreen([0, 0]);
    context.fillStyle = resolveColors(ink.fill);
    context.strokeStyle = resolveColors(ink.stroke);
    context.lineWidth = ink.width;
    context.setLineDash(ink.dash);
    const isPlain = ink.fill === ink.stroke && ink.dash.length === 0;
    const rim = ink.width / 2;
    for (const shape of shapes) {
      const isRound = shape.shape === 'circle';
      const from = isRound ? shape.center : shape.from;
      const to = isRound ? shape.center : shape.to;
      const reach = (isRound ? shape.radius * zoom : 0) + rim;
      const left = originX + Math.min(from[0], to[0]) * zoom - reach;
      const right = originX + Math.max(from[0], to[0]) * zoom + reach;
      const top = originY - Math.max(from[1], to[1]) * zoom - reach;
      const bottom = originY - Math.min(from[1], to[1]) * zoom + reach;
      if (right < 0 || bottom < 0 || left > size.width || top > size.height) continue;
      const isSpeck = Math.max(right - left, bottom - top) < SPECK_PIXELS;
      const isBox = shape.shape === 'box' || (!isRound && (from[0] === to[0] || from[1] === to[1]));
      if (isSpeck || (isPlain && isBox)) {
        context.fillRect(left, top, right - left, bottom - top);
        continue;
      }
      context.beginPath();
      if (isRound) context.arc((left + right) / 2, (top + bottom) / 2, reach - rim, 0, 2 * Math.PI);
      else
        for (const [x, y] of cornersOf(shape))
          context.lineTo(originX + x * zoom, originY - y * zoom);
      if (shape.shape !== 'segment') {
        context.closePath();
        context.fill();
      }
      context.stroke();
    }
  }

  glow(centre: Vector2, radius: number, inner: string, outer: string): CanvasGradient {
    const [x, y] = this.camera.toScreen(centre);
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius * this.camera.zoom);
    gradient.addColorStop(0, resolveColors(inner));
    gradient.addColorStop(1, resolveColors(outer));
    return gradient;
  }

  /** A rounded bar, placed in pixels from a point. */
  bar(at: Vector2, [dx, dy]: Vector2, [width, height]: Vector2, fill: string): void {
    const [x, y] = this.camera.toScreen(at);
    this.context.beginPath();
    this.context.roundRect(x + dx, y + dy, width, height, height / 2);
    this.paint({ fill });
  }

  /** A mark whose size is in pixels. */
  dot(at: Vector2, pixels: number, ink: DrawStyle): void {
    this.circle(at, pixels / this.camera.zoom, ink);
  }

  /** Keeps labels off a point, by sizes in pixels. */
  reserve(at: Vector2, width: number, height = width): void {
    this.layout.reserve({ centre: this.camera.toScreen(at), width, height });
  }

  /** Text on a pill, some pixels below a point. */
  tag(at: Vector2, below: number, text: string, color: string, background: string): void {
    this.label({
      id: `${text} ${at.join()}`,
      at,
      gap: Math.abs(below) - TAG_HEIGHT / 2,
      way: [0, below < 0 ? 1 : -1],
      pill: { text, color, background },
    });
  }

  /** It moves aside from the earlier ones, and then has a line to its point. */
  label({ id, at, gap, way, pill, meters = [], isMinor }: Label): void {
    const { context, camera, layout } = this;
    const { font, padding, leeway, height: textHeight } = PILLS[isMinor ? 'minor' : 'major'];
    context.font = font;
    const pillWidth = pill ? context.measureText(pill.text).width + padding : 0;
    const pillHeight = pill ? textHeight : 0;
    const height = pillHeight + meters.length * METER.pitch;
    const [anchor, width] = [camera.toScreen(at), Math.max(pillWidth, METER.width)];
    const box =
      height > 0 &&
      layout.place({ id, anchor, gap, way: [way[0], -way[1]], width, height, leeway });
    if (!box) return;
    if (layout.movedAside.has(id)) this.lineBeneath(at, camera.toScene(box.centre));
    const [x, y] = subtract(box.centre, anchor);
    // The meters are on the side of the body.
    const pillTop = y < 0 ? y - height / 2 : y + height / 2 - pillHeight;
    meters.forEach(({ share, color }, index) => {
      const top = (y < 0 ? pillTop + pillHeight + 1 : y - height / 2) + index * METER.pitch;
      const corner = [x - METER.width / 2, top] as const;
      this.bar(at, corner, [METER.width, METER.height], 'var(--wire)');
      this.bar(at, corner, [METER.width * share, METER.height], color);
    });
    if (!pill) return;
    this.bar(at, [x - pillWidth / 2, pillTop], [pillWidth, pillHeight], pill.background);
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = resolveColors(pill.color);
    context.fillText(pill.text, box.centre[0], anchor[1] + pillTop + pillHeight / 2 + 0.5);
  }

  private lineBeneath(from: Vector2, to: Vector2): void {
    this.context.globalCompositeOperation = 'destination-over';
    this.line([from, to], { stroke: 'var(--muted)' });
    this.context.globalCompositeOperation = 'source-over';
  }

  private paint({ fill, stroke, width = 1, dash = [] }: DrawStyle): void {
    const { context } = this;
    if (fill) {
      context.fillStyle = typeof fill === 'string' ? resolveColors(fill) : fill;
      context.fill();
    }
    if (!stroke) return;
    context.strokeStyle = resolveColors(stroke);
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
  }
}
