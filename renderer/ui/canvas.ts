import type { Size } from './use-size.js';

/** Wipes a canvas, and readies it to be drawn on in CSS pixels, sharp on any screen. */
export function wiped(
  canvas: HTMLCanvasElement | null,
  size: Size,
): CanvasRenderingContext2D | undefined {
  const context = canvas?.getContext('2d');
  if (!canvas || !context || size.width === 0) return undefined;
  const [width, height] = [size.width, size.height].map((length) =>
    Math.round(length * devicePixelRatio),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
