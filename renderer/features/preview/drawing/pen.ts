import { clamp } from '../../../../runtime/brain/curves/math.js';
import type { Vector2 } from '../../../../runtime/senses/vector.js';
import { resolveColors } from '../../../ui/colors.js';
import type { Camera } from './camera.js';

export interface DrawStyle {
  fill?: string | CanvasGradient;
  stroke?: string;
  width?: number;
  dash?: number[];
}

const FONT = '600 11px "Inter Variable", sans-serif';
const TAG_HEIGHT = 17;
/** In rows from where it belongs. */
const TAG_TRIES = [0, 1, 2, -3, 3, -4];

/** Draws in a scene's units, with line widths and text in pixels. */
export class Pen {
  /** In pixels: what tags must keep clear of. */
  private readonly taken: { x: number; y: number; width: number }[] = [];

  constructor(
    private readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
  ) {}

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

  /** Keeps tags off a point. */
  reserve(at: Vector2, width: number): void {
    const [x, y] = this.camera.toScreen(at);
    this.taken.push({ x, y, width });
  }

  /** Text on a pill, some pixels below a point that is in view. It moves aside from the earlier ones. */
  tag(at: Vector2, below: number, text: string, color: string, background: string): void {
    const { context, camera } = this;
    const [x, y] = camera.toScreen(at);
    if (x < 0 || y < 0 || x > camera.size.width || y > camera.size.height) return;
    context.font = FONT;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    const width = context.measureText(text).width + 12;
    const places = TAG_TRIES.map((rows) => ({
      x: clamp(x, width / 2, camera.size.width - width / 2),
      y: clamp(
        y + below + Math.sign(below) * rows * (TAG_HEIGHT + 1),
        TAG_HEIGHT / 2,
        camera.size.height - TAG_HEIGHT / 2,
      ),
      width,
    }));
    const place = places.find((each) =>
      this.taken.every(
        (other) =>
          Math.abs(other.y - each.y) >= TAG_HEIGHT ||
          Math.abs(other.x - each.x) >= (other.width + width) / 2,
      ),
    );
    if (!place) return;
    this.taken.push(place);
    if (place !== places[0]) this.lineBeneath(at, camera.toScene([place.x, place.y]));
    this.bar(
      at,
      [place.x - x - width / 2, place.y - y - TAG_HEIGHT / 2],
      [width, TAG_HEIGHT],
      background,
    );
    context.fillStyle = resolveColors(color);
    context.fillText(text, place.x, place.y + 0.5);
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
