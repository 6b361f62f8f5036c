import { join } from 'node:path';
import { ROOT, test } from '../e2e/fixtures.js';
import { PICTURES } from './pictures.js';

/** With the menu bar, where that is part of the window. */
const WINDOW = { width: 1440, height: 887 };
/** A layer that is not quite opaque gets grey text edges, which look right on any screen. */
const PLAIN_TEXT_EDGES = 'body { opacity: 0.999 }';

/** The box round some panels, and round whatever has popped up from them. */
async function boxRound(editor, panels) {
  const parts = [...panels.map(editor.panel), ...(await editor.dialog().all())];
  const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
  const [x, y] = ['x', 'y'].map((side) => Math.min(...boxes.map((box) => box[side])));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
  return { x, y, width, height };
}

/** Views glide and workers answer late, so it shoots until two pictures in a row are alike. */
async function shootWhenStill(page, options) {
  let [before, now] = [undefined, await page.screenshot(options)];
  while (!before?.equals(now)) {
    await page.waitForTimeout(500);
    [before, now] = [now, await page.screenshot(options)];
  }
}

for (const [name, { arrange, panels }] of Object.entries(PICTURES))
  test(name, async ({ editor, folder }) => {
    await editor.app.evaluate(
      ({ BrowserWindow }, { width, height }) =>
        BrowserWindow.getAllWindows()[0].setContentSize(width, height),
      WINDOW,
    );
    const tidyUp = await arrange(editor, folder);
    await shootWhenStill(editor.page, {
      path: join(ROOT, 'docs/images', name),
      clip: panels && (await boxRound(editor, panels)),
      style: PLAIN_TEXT_EDGES,
      animations: 'disabled',
    });
    await tidyUp?.();
  });
