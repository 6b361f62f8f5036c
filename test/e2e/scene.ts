import { Camera } from '../../renderer/features/preview/drawing/camera.js';

/** The sandbox's canvas while it fits a scene's bounds, in the scene's units. */
export async function sceneOf(editor, { bounds }) {
  const canvas = editor.page.getByLabel('The scene', { exact: true });
  await canvas.hover();
  const box = await canvas.boundingBox();
  const camera = Camera.fitting({ bounds }, box);
  const onPage = (point) => ({
    x: box.x + camera.toScreen(point)[0],
    y: box.y + camera.toScreen(point)[1],
  });
  const colorAt = (point) =>
    canvas.evaluate(
      (element, [x, y]) => [
        ...element.getContext('2d').getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1)
          .data,
      ],
      camera.toScreen(point),
    );
  return {
    canvas,
    onPage,
    drag: (from, to) => editor.drag(onPage(from), onPage(to)),
    click: (point, options?) => editor.page.mouse.click(onPage(point).x, onPage(point).y, options),
    pick: async (title) => {
      await editor.button('Add to the scene').click();
      await editor.page.getByRole('menuitem', { name: title, exact: true }).click();
    },
    colorAt,
    /** The view cone is the only yellow thing on the ground. */
    isLit: async (point) => {
      const [red, green, blue] = await colorAt(point);
      return Math.min(red, green) > blue + 20;
    },
  };
}
