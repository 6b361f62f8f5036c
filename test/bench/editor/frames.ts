import { percentile } from '../measure.mjs';
import { atMost } from '../report.mjs';

const MEASURED_MS = 5000;
/** A mouse reports 125 times a second, whether or not the page keeps up. */
const MOUSE_MS = 8;

/** To one decimal, since the page's clock is coarse: two frames may read 33.4 ms, and one 16.6. */
export const againstFrame = (ms, base) => atMost(Number((ms / base).toFixed(1)), 2);

/** The 95th percentile of the time from one frame to the next, in milliseconds. */
export async function slowFrame({ page }) {
  const gaps = await page.evaluate(async (duration) => {
    const times = [];
    while (times.length < 2 || times.at(-1) - times[0] < duration)
      times.push(await new Promise((resolve) => requestAnimationFrame(resolve)));
    return times.slice(1).map((time, index) => time - times[index]);
  }, MEASURED_MS);
  return percentile(gaps, 0.95);
}

/**
 * The slow frame while the mouse is held down and swings to and fro by `reach` pixels. `check`
 * runs before it is let go, to make sure that the drag took hold.
 */
export async function slowFrameOfDrag(editor, from, reach, check) {
  await editor.app.evaluate(
    ({ BrowserWindow }, drag) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const start = performance.now();
      const send = (type) => {
        const swing = Math.sin((performance.now() - start) / 300);
        const [x, y] = ['x', 'y'].map((axis) =>
          Math.round(drag.from[axis] + swing * drag.reach[axis]),
        );
        const modifiers = ['leftbuttondown'];
        webContents.sendInputEvent({ type, x, y, button: 'left', clickCount: 1, modifiers });
      };
      send('mouseDown');
      const timer = setInterval(() => send('mouseMove'), drag.pause);
      globalThis.letGo = () => (clearInterval(timer), send('mouseUp'));
    },
    { from, reach, pause: MOUSE_MS },
  );
  try {
    const frame = await slowFrame(editor);
    await check();
    return frame;
  } finally {
    await editor.app.evaluate(() => globalThis.letGo());
  }
}
